// A player's result on one board: how it is stored, ranked and shown.
import { dayOf } from '../../core/days';
import type { ReadEntry } from '../../core/entries';
import { check, objectWith, wholeNumber } from '../../core/schema';
import { type GameId, GAMES } from '../../games/catalogue';
import { seatLabel } from '../../games/opponents';
import { type Result, rulesOf } from '../../games/ranking';
import type { Attempt } from '../../match/recording';
import { readPicks } from '../../match/recording-format';
import { GAME_BY_LEVEL } from '../../phone/network';
import { describeAttempt } from '../../progress/comparison';
import { dailyChallenge } from '../../progress/daily';
import { compareAtGoal } from '../../progress/records';
import { describeEntry, type ScoreEntry, type Stamp } from '../../progress/scores';
import { entrySchema } from '../../storage/scores-file';
import { type DailyKey, type GameKey, type LadderKey, readKey } from './board-keys';

/** The result is that of the player's latest rated match, in which they had `seat`. */
export interface LadderResult extends Stamp, Result {
  readonly seat: number;
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export type Entry =
  | (LadderKey & { readonly result: LadderResult })
  | (DailyKey & { readonly result: Stamp & Attempt })
  | (GameKey & { readonly result: ScoreEntry });

const PROVISIONAL_DUELS = 5;
export const PROVISIONAL_NOTE = `? means fewer than ${PROVISIONAL_DUELS} duels`;

const count = wholeNumber();
const ladderSchema = objectWith({ seat: wholeNumber(1), rating: count, wins: count, losses: count, draws: count });
const dailySchema = objectWith({ progress: count });

export const readEntry: ReadEntry<Entry> = (stored, name) => {
  const [key, place] = [readKey(name), `entries.${name}`];
  const result = check(stored, entrySchema, place);
  if (key.kind === 'game') return { ...key, result: { ...result, ...readPicks(key.game, result, place) } };
  if (key.kind === 'daily') return { ...key, result: { ...result, ...check(stored, dailySchema, place) } };
  return { ...key, result: { ...result, ...check(stored, ladderSchema, place) } };
};

/** One for each board that a game counts for, the widest first. `thisWeek` is a Monday. */
export function entriesFor(game: GameId, result: ScoreEntry, thisWeek: string): Entry[] {
  const levels = game === GAME_BY_LEVEL && typeof result.level === 'number' ? [undefined, result.level] : [undefined];
  const weeks = Date.parse(result.date) >= Date.parse(thisWeek) ? [undefined, thisWeek] : [undefined];
  return levels.flatMap((level) =>
    weeks.map((week) => ({ kind: 'game', game, rules: rulesOf(result), level, week, result })),
  );
}

/** For two of one board. Negative if `a` is the better. */
export function compareEntries(a: Entry, b: Entry): number {
  if (a.kind === 'ladder' && b.kind === 'ladder') return b.result.rating - a.result.rating;
  if (a.kind === 'daily' && b.kind === 'daily') return compareAtGoal(a.result, b.result);
  if (a.kind === 'game' && b.kind === 'game') return GAMES[a.game].ranking.compare(a.result, b.result);
  throw new Error('entries of two kinds cannot be compared');
}

export const isProvisional = ({ wins, losses, draws }: LadderResult): boolean =>
  wins + losses + draws < PROVISIONAL_DUELS;

export function figureOfEntry(entry: Entry): string {
  if (entry.kind === 'ladder') return `${entry.result.rating}${isProvisional(entry.result) ? '?' : ''}`;
  if (entry.kind === 'daily') return describeAttempt(entry.result, dailyChallenge(entry.day).setup.goal);
  return GAMES[entry.game].ranking.figure(entry.result);
}

export function detailsOfEntry(entry: Entry): string {
  if (entry.kind === 'daily') return `Daily ${entry.day}`;
  if (entry.kind === 'game') return describeEntry(entry.game, entry.result, dayOf(entry.result.date));
  const { wins, losses, seat } = entry.result;
  return `${wins}-${losses}, last as ${seatLabel(seat)}${isProvisional(entry.result) ? `. ${PROVISIONAL_NOTE}` : ''}`;
}
