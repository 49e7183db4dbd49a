// High scores on the LCD: a table for each game, whose entries can be watched or raced.
import { formatClock } from '../../core/format';
import { canBeRaced, GAME_IDS, type GameId, GAMES } from '../../games/catalogue';
import { TINY } from '../../lcd/fonts/tiny';
import type { Recording } from '../../match/recording';
import { describeEntry, isUnderOldRules, nameOf, newestEntry, placeIn } from '../../progress/scores';
import type { Context } from '../context';
import type { Handset } from '../handset/handset';
import type { Screen } from '../handset/screen';
import { type ListItem, listScreen, placeBelow } from '../screens/list';
import { pageScreen } from '../screens/pages';

const NAME_WIDTH = 32;

export const noReplayScreen = ({ back }: Handset): Screen =>
  pageScreen({ title: 'No replay', text: 'Its recording is missing or damaged.' }, back);

export function entryScreen(context: Context, recording: Recording | undefined): Screen {
  const { handset, links, environment } = context;
  if (!recording) return noReplayScreen(handset);
  const items: ListItem[] = [{ label: 'Replay', note: 'Watch this game', choose: () => links.replay(recording) }];
  if (canBeRaced(recording.setup.game))
    items.push({ label: 'Race it', note: 'Play against its snake', choose: () => links.race(recording) });
  items.push({
    label: 'Share',
    note: 'Get a text to send',
    choose: () => environment.listen({ type: 'share', recording }),
  });
  const list = { title: GAMES[recording.setup.game].name, aside: formatClock(recording.result.ms), items };
  return listScreen(handset, () => list);
}

function tableScreen(context: Context, game: GameId): Screen {
  const { handset, player, environment } = context;
  const table = player.profile.scores[game] ?? [];
  const newest = newestEntry(table);
  if (!newest) return pageScreen({ title: GAMES[game].name, text: 'Nothing here yet. Play a game!' }, handset.back);
  const items = table.map((entry) => ({
    label: `${placeIn(table, entry)}) ${GAMES[game].ranking.figure(entry)}${entry === newest ? '*' : ''}`,
    aside: isUnderOldRules(game, entry) ? 'Old rules' : TINY.cut(nameOf(entry), NAME_WIDTH) || `Len ${entry.length}`,
    note: describeEntry(game, entry, environment.localDay(entry.date)),
    choose: () => entryScreen(context, environment.findRecording(entry.id)),
  }));
  return listScreen(
    handset,
    () => ({ title: `${GAMES[game].name} scores`, items }),
    placeBelow(table.indexOf(newest), 2),
  );
}

export function highScoresScreen(context: Context): Screen {
  const item = (game: GameId): ListItem => ({
    label: GAMES[game].name,
    aside: GAMES[game].ranking.figure(context.player.profile.scores[game]?.at(0)),
    choose: () => tableScreen(context, game),
  });
  return listScreen(context.handset, () => ({
    title: 'High scores',
    note: 'Your ten best',
    items: GAME_IDS.map(item),
  }));
}
