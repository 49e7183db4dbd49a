// High scores on the LCD: a table for each game, whose entries can be watched or raced.
import { formatClock } from '../../core/format';
import { GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import { TINY } from '../../lcd/fonts/tiny';
import { canBeRaced } from '../../match/ghost';
import type { Recording } from '../../match/recording';
import { describeEntry, nameOf, newestEntry } from '../../progress/scores';
import type { Context, Parent } from '../context';
import type { Screen } from '../handset/screen';
import { type ListPlace, listScreen } from '../screens/list';
import { pageScreen } from '../screens/pages';
import { fixedGameScreen } from './fixed-game';
import { raceAgainst } from './race';
import { ReplayScreen } from './replay';

const NAME_WIDTH = 32;

export function entryScreen(context: Context, recording: Recording | undefined, back: () => void): Screen {
  const { handset } = context;
  if (!recording) return pageScreen({ title: 'No replay', text: 'Its recording cannot be found or read.' }, back);
  const returnHere = (): void => {
    handset.owner = undefined;
    handset.answer(entryScreen(context, recording, back));
  };
  const items = [
    { label: 'Replay', choose: () => handset.answer(new ReplayScreen(handset, recording, returnHere)) },
    { label: 'Race it', choose: () => handset.answer(fixedGameScreen(context, raceAgainst(recording), returnHere)) },
  ];
  return listScreen(handset, {
    caption: `Length ${recording.result.length} in ${formatClock(recording.result.ms)}`,
    softKey: 'Select',
    items: canBeRaced(recording.setup.game) ? items : items.slice(0, 1),
    back,
  });
}

function tableScreen(context: Context, game: GameId, back: () => void): Screen {
  const { handset } = context;
  const table = context.player.profile.scores[game] ?? [];
  const newest = newestEntry(table);
  if (!newest) return pageScreen({ title: GAMES[game].name, text: 'Nothing here yet. Play a game!' }, back);
  const list = (from: ListPlace): Screen => {
    const items = table.map((entry, i) => ({
      label: `${i + 1}) ${GAMES[game].ranking.figure(entry)}${entry === newest ? '*' : ''}`,
      aside: TINY.cut(nameOf(entry), NAME_WIDTH) || `Len ${entry.length}`,
      caption: describeEntry(game, entry, context.environment.localDay(entry.date)),
      choose: (place: ListPlace) =>
        handset.answer(
          entryScreen(context, context.environment.findRecording(entry.id), () => handset.answer(list(place))),
        ),
    }));
    return listScreen(handset, { softKey: 'Select', items, back }, from);
  };
  const selected = table.indexOf(newest);
  return list({ selected, top: Math.max(0, selected - 2) });
}

export function highScoresScreen(context: Context, parent: Parent, from?: ListPlace): Screen {
  const { handset } = context;
  const { profile } = context.player;
  const items = GAME_IDS.map((game) => ({
    label: GAMES[game].name,
    aside: GAMES[game].ranking.figure(profile.scores[game]?.at(0)),
    choose(place: ListPlace): void {
      handset.answer(tableScreen(context, game, () => handset.answer(highScoresScreen(context, parent, place))));
    },
  }));
  return listScreen(handset, { ...parent, softKey: 'Select', items }, from);
}
