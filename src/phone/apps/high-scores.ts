// High scores on the LCD: a table for each game, whose entries can be watched or raced.
import { formatClock } from '../../core/format';
import { GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import { TINY } from '../../lcd/fonts/tiny';
import { canBeRaced } from '../../match/ghost';
import type { Recording } from '../../match/recording';
import { describeEntry, nameOf, newestEntry } from '../../progress/scores';
import type { Context, Parent } from '../context';
import type { Screen } from '../handset/screen';
import { type ListItem, listScreen, placeBelow } from '../screens/list';
import { pageScreen } from '../screens/pages';

const NAME_WIDTH = 32;

export function entryScreen(context: Context, recording: Recording | undefined, back: () => void): Screen {
  const { handset, links, environment } = context;
  if (!recording) return pageScreen({ title: 'No replay', text: 'Its recording is missing or damaged.' }, back);
  const items: ListItem[] = [{ label: 'Replay', choose: (here) => links.replay(recording, here) }];
  if (canBeRaced(recording.setup.game)) items.push({ label: 'Race it', choose: (here) => links.race(recording, here) });
  items.push({ label: 'Share', choose: () => environment.listen({ type: 'share', recording }) });
  const list = { title: GAMES[recording.setup.game].name, aside: formatClock(recording.result.ms), items, back };
  return listScreen(handset, () => list);
}

function tableScreen(context: Context, game: GameId, back: () => void): Screen {
  const { handset, player, environment } = context;
  const table = player.profile.scores[game] ?? [];
  const newest = newestEntry(table);
  if (!newest) return pageScreen({ title: GAMES[game].name, text: 'Nothing here yet. Play a game!' }, back);
  const items = table.map((entry, i) => ({
    label: `${i + 1}) ${GAMES[game].ranking.figure(entry)}${entry === newest ? '*' : ''}`,
    aside: TINY.cut(nameOf(entry), NAME_WIDTH) || `Len ${entry.length}`,
    note: describeEntry(game, entry, environment.localDay(entry.date)),
    choose: (here: () => void) => entryScreen(context, environment.findRecording(entry.id), here),
  }));
  return listScreen(
    handset,
    () => ({ title: `${GAMES[game].name} scores`, items, back }),
    placeBelow(table.indexOf(newest), 2),
  );
}

export function highScoresScreen(context: Context, parent: Parent): Screen {
  const item = (game: GameId): ListItem => ({
    label: GAMES[game].name,
    aside: GAMES[game].ranking.figure(context.player.profile.scores[game]?.at(0)),
    choose: (back) => tableScreen(context, game, back),
  });
  return listScreen(context.handset, () => ({ ...parent, title: 'High scores', items: GAME_IDS.map(item) }));
}
