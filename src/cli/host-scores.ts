// The host's boards, as "ssh HOST scores" prints them.
import { dayOf } from '../core/days';
import { capitalise, formatStopwatch } from '../core/format';
import { GAME_IDS, GAMES, isGameId } from '../games/catalogue';
import { BOARD_ROWS, type Boards, figureOf, type Placed, playedAs } from '../host/boards';
import type { BoardName } from '../phone/network';
import { toJson } from './commands/scores';
import { tableLines } from './table';

export const BOARD_NAMES: readonly BoardName[] = [...GAME_IDS, 'daily', 'ladder'];
/** When every board is printed as text. */
const SHORT_ROWS = 10;

function placedToJson(board: BoardName, { rank, name, entry }: Placed): object {
  if (isGameId(board)) return { ...toJson(board, entry, rank - 1), name };
  const { score, length, ms, contacts, outcome, progress, rating, wins, losses, draws, seat, date, id } = entry;
  const figures =
    board === 'daily' ? { outcome, progress, score, length, ms, contacts } : { rating, wins, losses, draws, seat };
  return { rank, name, ...figures, date, id };
}

function columnsOf(board: BoardName, { entry }: Placed): Record<string, string | number> {
  if (board === 'ladder')
    return { rating: entry.rating, won: entry.wins, lost: entry.losses, drawn: entry.draws, as: playedAs(entry) };
  if (board === 'daily') return { result: figureOf(board, entry) };
  const choices = Object.fromEntries(GAMES[board].choices.map(({ key }) => [key, entry[key]]));
  return { score: entry.score, time: formatStopwatch(entry.ms), ...choices, date: dayOf(entry.date) };
}

function boardText(board: BoardName, list: readonly Placed[]): string {
  const title = board === 'duel' ? 'Duel, against bots' : isGameId(board) ? GAMES[board].name : capitalise(board);
  if (list.length === 0) return `${title}\nNobody yet.\n`;
  const headings = ['#', 'Name', ...Object.keys(columnsOf(board, list[0])).map(capitalise), 'Recording'];
  const rows = list.map((placed) => ({
    cells: [placed.rank, placed.name, ...Object.values(columnsOf(board, placed)), placed.entry.id],
  }));
  return `${[title, ...tableLines(headings, rows)].join('\n')}\n`;
}

/** Duel comes with its ladder. */
export function hostScores(boards: Boards, only: BoardName | undefined, isJson: boolean): string {
  const names: readonly BoardName[] = only === 'duel' ? ['duel', 'ladder'] : only ? [only] : BOARD_NAMES;
  const top = (board: BoardName): Placed[] => boards.list(board).slice(0, only || isJson ? BOARD_ROWS : SHORT_ROWS);
  if (!isJson) return names.map((board) => boardText(board, top(board))).join('\n');
  const lists = names.map((board) => [board, top(board).map((placed) => placedToJson(board, placed))]);
  return `${JSON.stringify(Object.fromEntries(lists), null, 2)}\n`;
}
