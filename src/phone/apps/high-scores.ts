// High scores on the LCD: a table for each game, whose entries can be watched or raced.
import { formatClock } from '../../core/format';
import { TINY } from '../../lcd/fonts/tiny';
import { GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import { canBeRaced } from '../../match/ghost';
import type { Recording } from '../../match/recording';
import { describeEntry, nameOf, newestEntry } from '../../progress/scores';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListPlace, listScreen } from '../screens/list';
import { pageScreen } from '../screens/pages';
import { FixedGame } from './fixed-game';
import { raceFixture } from './race';
import { ReplayScreen } from './replay';

const NAME_WIDTH = 32;

export function entryScreen(phone: Phone, recording: Recording | undefined, back: () => void): Screen {
  const { handset } = phone;
  if (!recording) return pageScreen({ title: 'No replay', text: 'Its recording cannot be found or read.' }, back);
  const returnHere = (): void => {
    handset.app = undefined;
    handset.answer(entryScreen(phone, recording, back));
  };
  const items = [
    { label: 'Replay', choose: () => handset.answer(new ReplayScreen(handset, recording, returnHere)) },
    { label: 'Race it', choose: () => handset.answer(new FixedGame(phone, raceFixture(recording), returnHere).open()) },
  ];
  return listScreen(handset, {
    caption: `Length ${recording.result.length} in ${formatClock(recording.result.ms)}`,
    softKey: 'Select',
    items: canBeRaced(recording.setup.game) ? items : items.slice(0, 1),
    back,
  });
}

function tableScreen(phone: Phone, game: GameId, back: () => void): Screen {
  const { handset } = phone;
  const table = phone.profile.scores[game] ?? [];
  const newest = newestEntry(table);
  if (!newest) return pageScreen({ title: GAMES[game].name, text: 'Nothing here yet. Play a game!' }, back);
  const list = (from: ListPlace): Screen => {
    const items = table.map((entry, i) => ({
      label: `${i + 1}) ${GAMES[game].ranking.figure(entry)}${entry === newest ? '*' : ''}`,
      aside: TINY.cut(nameOf(entry), NAME_WIDTH) || `Len ${entry.length}`,
      caption: describeEntry(game, entry, phone.surroundings.localDay(entry.date)),
      choose: (place: ListPlace) =>
        handset.answer(
          entryScreen(phone, phone.surroundings.findRecording(entry.id), () => handset.answer(list(place))),
        ),
    }));
    return listScreen(handset, { softKey: 'Select', items, back }, from);
  };
  const selected = table.indexOf(newest);
  return list({ selected, top: Math.max(0, selected - 2) });
}

export function highScoresScreen(phone: Phone, entrance: Entrance, from?: ListPlace): Screen {
  const { handset, profile } = phone;
  const items = GAME_IDS.map((game) => ({
    label: GAMES[game].name,
    aside: GAMES[game].ranking.figure(profile.scores[game]?.at(0)),
    choose(place: ListPlace): void {
      handset.answer(tableScreen(phone, game, () => handset.answer(highScoresScreen(phone, entrance, place))));
    },
  }));
  return listScreen(handset, { ...entrance, softKey: 'Select', items }, from);
}
