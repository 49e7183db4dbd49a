// The host's boards, as "ssh HOST scores" prints them.
import { Argument, Option } from 'commander';
import { today } from '../app/today';
import { dayOf } from '../core/days';
import { capitalise, formatStopwatch, listAlternatives } from '../core/format';
import { canDropInto, GAME_IDS, GAMES, isForTwo, isGameId, USUAL_FOR_TWO } from '../games/catalogue';
import { LEVEL } from '../games/levels';
import { seatLabel } from '../games/opponents';
import { picksOffered } from '../games/picks';
import { DAILIES_KEPT, hasLapsed } from '../host/boards/board-keys';
import { BOARD_ROWS, type Boards, type Placed } from '../host/boards/boards';
import { figureOfEntry, isProvisional, PROVISIONAL_NOTE } from '../host/boards/entries';
import { type BoardName, type BoardQuery, GAME_BY_LEVEL } from '../phone/network';
import { toJson } from './commands/scores';
import { UserError } from './errors';
import { dateOption, parseWord, wholeNumberOption } from './options';
import { tableLines } from './table';

const BOARD_NAMES: readonly BoardName[] = [...GAME_IDS, 'daily', 'ladder'];
/** When every board is printed as text. */
const SHORT_ROWS = 10;

function placedToJson({ rank, name, entry }: Placed): object {
  const { date, id } = entry.result;
  if (entry.kind === 'game') return { ...toJson(entry.game, entry.result, rank - 1), name };
  if (entry.kind === 'daily') {
    const { outcome, progress, score, length, ms, contacts } = entry.result;
    return { rank, name, outcome, progress, score, length, ms, contacts, date, id };
  }
  const { rating, wins, losses, draws, seat } = entry.result;
  return { rank, name, rating, provisional: isProvisional(entry.result), wins, losses, draws, seat, date, id };
}

function columnsOf({ entry }: Placed): Record<string, string | number> {
  if (entry.kind === 'daily') return { result: figureOfEntry(entry) };
  if (entry.kind === 'ladder') {
    const { wins, losses, draws, seat } = entry.result;
    return { rating: figureOfEntry(entry), won: wins, lost: losses, drawn: draws, as: seatLabel(seat) };
  }
  const { game, result } = entry;
  // Nobody picks anything in the live rounds of such a game.
  const picks = (canDropInto(game) ? [] : picksOffered(game)).map(({ key }) => [key, result[key]] as const);
  return {
    score: result.score,
    time: formatStopwatch(result.ms),
    ...Object.fromEntries(picks),
    date: dayOf(result.date),
  };
}

function titleOf(board: BoardName): string {
  if (!isGameId(board)) return capitalise(board);
  return isForTwo(board) ? `${GAMES[board].name}, against bots` : GAMES[board].name;
}

function boardText({ board, day, level, isThisWeek }: BoardQuery, list: readonly Placed[]): string {
  const title = [titleOf(board), day, level && `level ${level}`, isThisWeek && 'this week'].filter(Boolean).join(', ');
  if (list.length === 0) return `${title}\nNobody yet.\n`;
  const headings = ['#', 'Name', ...Object.keys(columnsOf(list[0])).map(capitalise), 'Recording'];
  const rows = list.map((placed) => ({
    cells: [placed.rank, placed.name, ...Object.values(columnsOf(placed)), placed.entry.result.id],
  }));
  const hasProvisional = list.some(({ entry }) => entry.kind === 'ladder' && isProvisional(entry.result));
  return `${[title, ...tableLines(headings, rows), ...(hasProvisional ? [`${PROVISIONAL_NOTE}.`] : [])].join('\n')}\n`;
}

export interface ScoresFlags {
  readonly json?: boolean;
  readonly week?: boolean;
  readonly level?: number;
  readonly rules?: number;
  readonly date?: string;
}

export const boardArgument = (): Argument =>
  new Argument('[board]', listAlternatives(BOARD_NAMES)).argParser((text) => parseWord('the board', BOARD_NAMES, text));

export const scoresOptions = (): Option[] => [
  new Option('--json', 'print JSON'),
  new Option('--week', 'only games since Monday, in UTC'),
  wholeNumberOption('--level <1-9>', "only Snake II's games at this level", 1, LEVEL.values.length),
  wholeNumberOption('--rules <n>', "Arena's rounds under earlier rules", 1, 99),
  dateOption("an earlier day's Daily"),
];

function boardsMeant(only: BoardName | undefined, { week, level, rules, date }: ScoresFlags): readonly BoardName[] {
  if (date !== undefined && only !== 'daily')
    throw new UserError(`--date is for the Daily, as in "scores daily --date ${date}"`);
  if (date !== undefined && (date > today() || hasLapsed({ kind: 'daily', day: date })))
    throw new UserError(
      `the host has the boards of today and the ${DAILIES_KEPT} days before it, in UTC, and not of ${date}`,
    );
  if (rules !== undefined && !(isGameId(only) && GAMES[only].ranking.isByRules))
    throw new UserError('--rules is for a game whose rules have boards of their own, as in "scores arena --rules 1"');
  if (level !== undefined && (only ?? GAME_BY_LEVEL) !== GAME_BY_LEVEL)
    throw new UserError(`only ${GAME_BY_LEVEL} has a board for each level`);
  if (week && only && !isGameId(only)) throw new UserError(`--week is for a game's board, not for ${only}`);
  if (level !== undefined) return [GAME_BY_LEVEL];
  if (week) return only ? [only] : GAME_IDS;
  // The game that is rated comes with its ladder.
  return only === USUAL_FOR_TWO ? [only, 'ladder'] : only ? [only] : BOARD_NAMES;
}

export function hostScores(boards: Boards, only: BoardName | undefined, flags: ScoresFlags): string {
  const queries = boardsMeant(only, flags).map((board) => ({
    board,
    day: flags.date,
    level: flags.level,
    rules: flags.rules,
    isThisWeek: flags.week,
  }));
  const top = (query: BoardQuery): Placed[] =>
    boards.top(query, only || flags.level || flags.json ? BOARD_ROWS : SHORT_ROWS);
  const shown = queries.filter((query) => only ?? top(query).length > 0);
  if (!flags.json) return shown.map((query) => boardText(query, top(query))).join('\n') || 'Nobody yet.\n';
  const lists = queries.map((query) => [query.board, top(query).map(placedToJson)]);
  return `${JSON.stringify(Object.fromEntries(lists), null, 2)}\n`;
}
