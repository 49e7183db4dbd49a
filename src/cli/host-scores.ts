// The host's boards, as "ssh HOST scores" prints them.
import { dayOf } from '../core/days';
import { capitalise, formatStopwatch } from '../core/format';
import { GAME_IDS, GAMES, isGameId } from '../games/catalogue';
import { BOARD_ROWS, type Boards, figureOf, type Placed, playedAs } from '../host/boards';
import { isProvisional } from '../host/ratings';
import { type BoardName, type BoardQuery, GAME_BY_LEVEL } from '../phone/network';
import { UserError } from './errors';
import { toJson } from './commands/scores';
import { tableLines } from './table';

export const BOARD_NAMES: readonly BoardName[] = [...GAME_IDS, 'daily', 'ladder'];
/** When every board is printed as text. */
const SHORT_ROWS = 10;

function placedToJson(board: BoardName, { rank, name, entry }: Placed): object {
  if (isGameId(board)) return { ...toJson(board, entry, rank - 1), name };
  const { score, length, ms, contacts, outcome, progress, rating, wins, losses, draws, seat, date, id } = entry;
  const figures =
    board === 'daily'
      ? { outcome, progress, score, length, ms, contacts }
      : { rating, provisional: isProvisional(entry), wins, losses, draws, seat };
  return { rank, name, ...figures, date, id };
}

function columnsOf(board: BoardName, { entry }: Placed): Record<string, string | number> {
  if (board === 'ladder')
    return {
      rating: figureOf(board, entry),
      won: entry.wins,
      lost: entry.losses,
      drawn: entry.draws,
      as: playedAs(entry),
    };
  if (board === 'daily') return { result: figureOf(board, entry) };
  const choices = GAMES[board].isDropIn
    ? {}
    : Object.fromEntries(GAMES[board].choices.map(({ key }) => [key, entry[key]]));
  return { score: entry.score, time: formatStopwatch(entry.ms), ...choices, date: dayOf(entry.date) };
}

function boardText({ board, level, isThisWeek }: BoardQuery, list: readonly Placed[]): string {
  const name = board === 'duel' ? 'Duel, against bots' : isGameId(board) ? GAMES[board].name : capitalise(board);
  const title = [name, level && `level ${level}`, isThisWeek && 'this week'].filter(Boolean).join(', ');
  if (list.length === 0) return `${title}\nNobody yet.\n`;
  const headings = ['#', 'Name', ...Object.keys(columnsOf(board, list[0])).map(capitalise), 'Recording'];
  const rows = list.map((placed) => ({
    cells: [placed.rank, placed.name, ...Object.values(columnsOf(board, placed)), placed.entry.id],
  }));
  return `${[title, ...tableLines(headings, rows)].join('\n')}\n`;
}

export interface ScoresFlags {
  readonly json?: boolean;
  readonly week?: boolean;
  readonly level?: number;
}

function boardsMeant(only: BoardName | undefined, { week, level }: ScoresFlags): readonly BoardName[] {
  if (level !== undefined && (only ?? GAME_BY_LEVEL) !== GAME_BY_LEVEL)
    throw new UserError(`only ${GAME_BY_LEVEL} has a board for each level`);
  if (week && only && !isGameId(only)) throw new UserError(`--week is for a game's board, not for ${only}`);
  if (level !== undefined) return [GAME_BY_LEVEL];
  if (week) return only ? [only] : GAME_IDS;
  // Duel comes with its ladder.
  return only === 'duel' ? ['duel', 'ladder'] : only ? [only] : BOARD_NAMES;
}

export function hostScores(boards: Boards, only: BoardName | undefined, flags: ScoresFlags): string {
  const queries = boardsMeant(only, flags).map((board) => ({ board, level: flags.level, isThisWeek: flags.week }));
  const top = (query: BoardQuery): Placed[] =>
    boards.top(query, only || flags.level || flags.json ? BOARD_ROWS : SHORT_ROWS);
  if (!flags.json) return queries.map((query) => boardText(query, top(query))).join('\n');
  const lists = queries.map((query) => [query.board, top(query).map((placed) => placedToJson(query.board, placed))]);
  return `${JSON.stringify(Object.fromEntries(lists), null, 2)}\n`;
}
