// What adds up over a player's games: lifetime totals, and the best at each challenge, Daily and maze. Each game is one
// change, which can be made to a profile and again to a file that other copies have changed meanwhile.
import { DAY_MS, dayOf, isDay } from '../core/days';
import { hash } from '../core/hash';
import { type GameId, GAMES, seatsOf } from '../games/catalogue';
import { goalProgress } from '../match/goal';
import type { Match } from '../match/match';
import type { Attempt, Recording, Setup } from '../match/recording';
import type { Plan } from '../mazes/plan';

/** So many Dailies keep their best game whole, and as many for practice, or the file would grow by a recording a day. */
const DAILY_RECORDINGS_KEPT = 15;

/** Days played in a row, up to `lastDay`. */
interface DayRun {
  readonly streak: number;
  readonly lastDay: string;
}

export interface Totals extends DayRun {
  readonly games: number;
  readonly ms: number;
  readonly foods: number;
  readonly longest: number;
  readonly bestStreak: number;
  /** The run before this one. It is taken up again if this one turns out to come from a wrong clock. */
  readonly otherRun?: DayRun;
}

export interface Standing {
  readonly tries: number;
  /** How many of the tries were won and drawn, in a game for two. */
  readonly wins?: number;
  readonly draws?: number;
  readonly best: Attempt;
  /** The latest result that a try raced against. */
  readonly rival?: Attempt;
  /** The best game, to race against. */
  readonly recording?: Recording;
}

export interface Records {
  readonly totals: Readonly<Partial<Record<string, Totals>>>;
  /** By a Daily's day or `practiceKey`, a challenge's slot, `mazeKey` or `duelKey`. */
  readonly standings: Readonly<Partial<Record<string, Standing>>>;
}

export interface Played {
  readonly recording: Recording;
  readonly attempt: Attempt;
  readonly foods: number;
  /** The player's own calendar day. */
  readonly day: string;
  /** The standing that it counts towards, if any. */
  readonly key?: string;
}

/** Where another ending of the same paused game has been counted. This one can still be a best. */
interface Counted {
  readonly isInTotals?: boolean;
  readonly isInStanding?: boolean;
}

/** A Daily's standing is kept by its day. Practice has one apart, so that it never changes the day's result. */
export const practiceKey = (day: string): string => `${day}/practice`;
export const isDailyKey = (key: string): boolean => isDay(dayOf(key));

export const mazeKey = (plan: Plan): string => `maze-${hash(plan.join('')).toString(36)}`;

export function attemptOf(match: Match, seat = 0): Attempt {
  const { goal } = match.setup;
  const result = match.resultOf(seat);
  return { ...result, progress: goal ? goalProgress(goal, match.world.snakes[seat]) : result.score };
}

/** Negative if `a` is the better: a win before a loss, the faster of two wins, and the further of two losses. */
export function compareAtGoal(a: Attempt, b: Attempt): number {
  const [isWon, isOtherWon] = [a.outcome === 'won', b.outcome === 'won'];
  return isWon && isOtherWon ? a.ms - b.ms : Number(isOtherWon) - Number(isWon) || b.progress - a.progress;
}

/** Negative if `a` is the better. Of two that the game would not rank, the one that got further is. */
export function compareAttempts({ game, goal }: Pick<Setup, 'game' | 'goal'>, a: Attempt, b: Attempt): number {
  if (goal) return compareAtGoal(a, b);
  const { ranking } = GAMES[game];
  const [counts, otherCounts] = [ranking.admits(a), ranking.admits(b)];
  return counts && otherCounts
    ? ranking.compare(a, b)
    : Number(otherCounts) - Number(counts) || b.progress - a.progress;
}

/** A run is over once a whole day has been missed. It may end tomorrow, for a player who has flown west. */
const isLive = ({ lastDay }: DayRun, today: string): boolean =>
  Math.abs(Date.parse(lastDay) - Date.parse(today)) <= DAY_MS;

export function liveStreak(run: DayRun & Pick<Totals, 'otherRun'>, today: string): number {
  return [run, run.otherRun].find((each) => each && isLive(each, today))?.streak ?? 0;
}

function addToRuns({ streak, lastDay, otherRun }: Totals, day: string): DayRun & Pick<Totals, 'otherRun'> {
  const run = { streak, lastDay };
  const extended = (live: DayRun): DayRun => (day > live.lastDay ? { streak: live.streak + 1, lastDay: day } : live);
  if (isLive(run, day)) return extended(run);
  const next = otherRun && isLive(otherRun, day) ? extended(otherRun) : { streak: 1, lastDay: day };
  return streak === 0 ? next : { ...next, otherRun: run };
}

function addToTotals(totals: Totals | undefined, { attempt, foods, day }: Played, isRepeat = false): Totals {
  const before = totals ?? { games: 0, ms: 0, foods: 0, longest: 0, streak: 0, bestStreak: 0, lastDay: '' };
  const runs = addToRuns(before, day);
  return {
    ...before,
    ...(!isRepeat && { games: before.games + 1, ms: before.ms + attempt.ms, foods: before.foods + foods }),
    ...runs,
    longest: Math.max(before.longest, attempt.length),
    bestStreak: Math.max(before.bestStreak, runs.streak),
  };
}

function addToStanding(before: Standing | undefined, { attempt, recording }: Played, isRepeat = false): Standing {
  const isBest = !before || compareAttempts(recording.setup, attempt, before.best) < 0;
  const whole = recording.setup.goal && { recording };
  const { rival } = recording;
  const standing = { ...(isBest ? { tries: 0, ...before, best: attempt, ...whole } : before), ...(rival && { rival }) };
  if (isRepeat && before) return standing;
  const verdicts = seatsOf(recording.setup.game) > 1 && {
    wins: (standing.wins ?? 0) + Number(attempt.outcome === 'won'),
    draws: (standing.draws ?? 0) + Number(attempt.outcome === 'drawn'),
  };
  return { ...standing, tries: standing.tries + 1, ...verdicts };
}

/** The Dailies whose best game makes room for this one's. Practice pushes out only practice. */
function pushedOutBy(key: string, standings: Records['standings']): string[] {
  if (!isDailyKey(key)) return [];
  const isAlike = (other: string): boolean => isDailyKey(other) && isDay(other) === isDay(key);
  return Object.keys(standings)
    .filter((other) => other !== key && standings[other]?.recording && isAlike(other))
    .sort()
    .slice(0, 1 - DAILY_RECORDINGS_KEPT);
}

/** Just the entries that the game changes. */
export function changesFor({ totals, standings }: Records, played: Played, counted: Counted = {}): Records {
  const { key } = played;
  const game: GameId = played.recording.setup.game;
  const older = key === undefined ? [] : pushedOutBy(key, standings);
  const withoutRecordings = older.map((day) => [day, { ...standings[day], recording: undefined } as Standing] as const);
  return {
    totals: { [game]: addToTotals(totals[game], played, counted.isInTotals) },
    standings: {
      ...Object.fromEntries(withoutRecordings),
      ...(key && { [key]: addToStanding(standings[key], played, counted.isInStanding) }),
    },
  };
}

/** In place, since ten years of Dailies are slow to copy. */
export function assignRecords(records: Records, { totals, standings }: Records): void {
  Object.assign(records.totals, totals);
  Object.assign(records.standings, standings);
}
