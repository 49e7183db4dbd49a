// The host's boards on the LCD, whose entries can be watched or raced.
import { GAME_IDS, GAMES } from '../../../games/catalogue';
import type { Context } from '../../context';
import type { Screen } from '../../handset/screen';
import type { BoardName, Network } from '../../network';
import { type ListPlace, listScreen } from '../../screens/list';
import { pageScreen } from '../../screens/pages';
import { entryScreen } from '../high-scores';

/** It opens at the visitor's own row. */
export function boardScreen(context: Context, network: Network, board: BoardName, back: () => void): Screen {
  const { handset } = context;
  const rows = network.board(board);
  if (rows.length === 0) {
    const text = board === 'ladder' ? 'A duel between two players with keys starts it.' : 'Play, and be the first!';
    return pageScreen({ title: 'Nobody yet', text }, back);
  }
  const list = (from: ListPlace): Screen => {
    const items = rows.map(({ rank, name, figure, details, recordingId }) => ({
      label: `${rank} ${name}`,
      aside: figure,
      caption: details,
      choose: (place: ListPlace) =>
        handset.answer(entryScreen(context, network.findRecording(recordingId), () => handset.answer(list(place)))),
    }));
    return listScreen(handset, { softKey: 'Select', items, back }, from);
  };
  const selected = Math.max(
    0,
    rows.findIndex(({ name }) => name === network.name),
  );
  return list({ selected, top: Math.max(0, selected - 2) });
}

export function boardsScreen(context: Context, network: Network, back: () => void, from?: ListPlace): Screen {
  const { handset } = context;
  const items = [...GAME_IDS, 'daily' as const].map((board) => ({
    label: board === 'daily' ? 'Daily' : GAMES[board].name,
    aside: network.board(board).at(0)?.figure,
    choose: (place: ListPlace) =>
      handset.answer(
        boardScreen(context, network, board, () => handset.answer(boardsScreen(context, network, back, place))),
      ),
  }));
  return listScreen(handset, { caption: "The host's best", softKey: 'Select', items, back }, from);
}
