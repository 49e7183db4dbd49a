// The host's boards on the LCD, whose entries can be watched or raced.
import { GAME_IDS, type GameId, GAMES } from '../../../games/catalogue';
import { LEVEL } from '../../../games/levels';
import type { Context } from '../../context';
import type { Screen } from '../../handset/screen';
import { type BoardQuery, GAME_BY_LEVEL, type Network } from '../../network';
import { type ListItem, listScreen, placeBelow } from '../../screens/list';
import { pageScreen } from '../../screens/pages';
import { entryScreen } from '../high-scores';

function titleOf({ board, isThisWeek, level, rules }: BoardQuery): string {
  if (rules) return `Under rules ${rules}`;
  if (board === 'daily' || board === 'ladder') return board;
  return `${GAMES[board].name}, ${isThisWeek ? 'this week' : level ? `level ${level}` : 'all time'}`;
}

/** It opens at the visitor's own row. */
export function boardScreen(context: Context, network: Network, query: BoardQuery): Screen {
  const rows = network.board(query);
  if (rows.length === 0) {
    const text = query.board === 'ladder' ? 'A duel of two players with keys starts it.' : 'Play, and be the first!';
    return pageScreen({ title: 'Nobody yet', text }, context.handset.back);
  }
  const items = rows.map(({ rank, name, figure, details, recordingId }) => ({
    label: `${rank} ${name}`,
    aside: figure,
    note: details,
    choose: () => entryScreen(context, network.findRecording(recordingId)),
  }));
  const own = rows.findIndex(({ name }) => name === network.name);
  return listScreen(context.handset, () => ({ title: titleOf(query), items }), placeBelow(Math.max(0, own), 2));
}

const bestOn = (network: Network, query: BoardQuery): string | undefined => network.board(query, 1).at(0)?.figure;

function gameBoardsScreen(context: Context, network: Network, board: GameId): Screen {
  const item = (label: string, query: BoardQuery): ListItem => ({
    label,
    aside: bestOn(network, query),
    choose: () => boardScreen(context, network, query),
  });
  const levels = board === GAME_BY_LEVEL ? LEVEL.values.toReversed() : [];
  const { ranking, latestRules = 1 } = GAMES[board];
  const oldRules = Array.from({ length: ranking.isByRules ? latestRules - 1 : 0 }, (_, i) => i + 1);
  const items = (): ListItem[] => [
    item('All time', { board }),
    item('This week', { board, isThisWeek: true }),
    ...levels.map((level) => item(`Level ${level}`, { board, level })),
    ...oldRules
      .filter((rules) => bestOn(network, { board, rules }))
      .map((rules) => item(`Rules ${rules}`, { board, rules })),
  ];
  return listScreen(context.handset, () => ({
    title: GAMES[board].name,
    note: 'The best of each player',
    items: items(),
  }));
}

export function boardsScreen(context: Context, network: Network): Screen {
  const item = (board: GameId | 'daily'): ListItem => ({
    label: board === 'daily' ? 'Daily' : GAMES[board].name,
    aside: bestOn(network, { board }),
    choose: () =>
      board === 'daily' ? boardScreen(context, network, { board }) : gameBoardsScreen(context, network, board),
  });
  const boards = [...GAME_IDS, 'daily' as const];
  return listScreen(context.handset, () => ({ title: "The host's best", note: 'Its boards', items: boards.map(item) }));
}
