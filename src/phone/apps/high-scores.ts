// High scores on the LCD: a table for each game, whose entries can be watched or raced.
import { formatClock } from '../../core/format';
import { TINY } from '../../lcd/fonts/tiny';
import { GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import { canBeRaced } from '../../match/ghost';
import { nameOf, newestEntry, type ScoreEntry } from '../../progress/scores';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListPlace, listScreen } from '../screens/list';
import { pageScreen } from '../screens/pages';
import { FixedGame } from './fixed-game';
import { raceFixture } from './race';
import { ReplayScreen } from './replay';

const NAME_WIDTH = 32;

/** Such as "2026-12-25 Lv9 M2". */
function entryCaption({ surroundings }: Phone, game: GameId, entry: ScoreEntry): string {
  const { choices, ranking } = GAMES[game];
  // An opponent stands in the row itself.
  const details = choices
    .filter(({ isOptional }) => !isOptional)
    .map(({ key, abbreviation = `${key} ` }) =>
      typeof entry[key] === 'string' ? `${entry[key]} ${key}` : `${abbreviation}${entry[key]}`,
    );
  if (ranking.tieBreak) details.push(`${ranking.tieBreak} ${entry[ranking.tieBreak]}`);
  return [surroundings.localDay(entry.date), ...details].join(' ');
}

function entryScreen(phone: Phone, entry: ScoreEntry, back: () => void): Screen {
  const { handset, surroundings } = phone;
  const recording = surroundings.findRecording(entry.id);
  if (!recording) return pageScreen({ title: 'No replay', text: 'Its recording cannot be found or read.' }, back);
  const returnHere = (): void => {
    handset.app = undefined;
    handset.answer(entryScreen(phone, entry, back));
  };
  const items = [
    { label: 'Replay', choose: () => handset.answer(new ReplayScreen(handset, recording, returnHere)) },
    { label: 'Race it', choose: () => handset.answer(new FixedGame(phone, raceFixture(recording), returnHere).open()) },
  ];
  return listScreen(handset, {
    caption: `Length ${entry.length} in ${formatClock(entry.ms)}`,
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
      caption: entryCaption(phone, game, entry),
      choose: (place: ListPlace) => handset.answer(entryScreen(phone, entry, () => handset.answer(list(place)))),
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
