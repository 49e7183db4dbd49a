// The host's boards on the LCD, whose entries can be watched or raced.
import { GAME_IDS, type GameId, GAMES } from '../../../games/catalogue';
import type { Context } from '../../context';
import type { Screen } from '../../handset/screen';
import type { BoardName, Network } from '../../network';
import { type ListItem, listScreen, placeBelow } from '../../screens/list';
import { pageScreen } from '../../screens/pages';
import { entryScreen } from '../high-scores';

/** It opens at the visitor's own row. */
export function boardScreen(context: Context, network: Network, board: BoardName, back: () => void): Screen {
  const rows = network.board(board);
  if (rows.length === 0) {
    const text = board === 'ladder' ? 'A duel between two players with keys starts it.' : 'Play, and be the first!';
    return pageScreen({ title: 'Nobody yet', text }, back);
  }
  const items = rows.map(({ rank, name, figure, details, recordingId }) => ({
    label: `${rank} ${name}`,
    aside: figure,
    caption: details,
    choose: (here: () => void) => entryScreen(context, network.findRecording(recordingId), here),
  }));
  const own = rows.findIndex(({ name }) => name === network.name);
  return listScreen(context.handset, () => ({ items, back }), placeBelow(Math.max(0, own), 2));
}

export function boardsScreen(context: Context, network: Network, back: () => void): Screen {
  const item = (board: GameId | 'daily'): ListItem => ({
    label: board === 'daily' ? 'Daily' : GAMES[board].name,
    aside: network.board(board).at(0)?.figure,
    choose: (here) => boardScreen(context, network, board, here),
  });
  const boards = [...GAME_IDS, 'daily' as const];
  return listScreen(context.handset, () => ({ caption: "The host's best", items: boards.map(item), back }));
}
