// What adds up over a player's games: lifetime totals, and the best at each challenge, Daily and maze. Each game is one
// change, which can be made to a profile and again to a file that other copies have changed meanwhile.
import { dayBefore, dayOf, isDay } from '../core/days';
import { hash } from '../core/hash';
import { type GameId, GAMES, seatsOf } from '../games/catalogue';
import type { Result } from '../games/ranking';
import { goalProgress } from '../match/goal';
import type { Match } from '../match/match';
import type { Recording, Setup } from '../match/recording';
import type { Plan } from '../mazes/plan';

/** Only so many Dailies keep their best game whole, or the file would grow by a recording a day. */
const DAILY_RECORDINGS_KEPT = 14;

export interface Totals {
  readonly games: number;
  readonly ms: number;
  readonly foods: number;
  readonly longest: number;
  /** Days played in a row, up to `lastDay`. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly lastDay: string;
}

export interface Attempt extends Result {
  /** How far it got towards its goal, or else its score. */
  readonly progress: number;
}

export interface Standing {
  readonly tries: number;
  /** Of those, in a game of two. */
  readonly wins?: number;
  readonly draws?: number;
  readonly best: Attempt;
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

/** A Daily's standing is kept by its day. Practice has one apart, so that it never changes the day's result. */
export const practiceKey = (day: string): string => `${day}/practice`;
export const isDailyKey = (key: string): boolean => isDay(dayOf(key));

export const mazeKey = (plan: Plan): string => `maze-${hash(plan.join('')).toString(36)}`;

export function attemptOf(match: Match, seat = 0): Attempt {
  const { goal } = match.setup;
  const result = match.resultOf(seat);
  return { ...result, progress: goal ? goalProgress(goal, match.world.snakes[seat]) : result.score };
}

/** Negative if `a` is the better. Where there is a goal or a game must be won, the faster win is, or else the further loss. */
export function compareAttempts({ game, goal }: Pick<Setup, 'game' | 'goal'>, a: Attempt, b: Attempt): number {
  const { ranking } = GAMES[game];
  const [counts, otherCounts] = [a, b].map((attempt) => (goal ? attempt.outcome === 'won' : ranking.admits(attempt)));
  if (!counts || !otherCounts) return Number(otherCounts) - Number(counts) || b.progress - a.progress;
  return goal ? a.ms - b.ms : ranking.compare(a, b);
}

/** 0 once a whole day has been missed. */
export function liveStreak({ streak, lastDay }: Pick<Totals, 'streak' | 'lastDay'>, today: string): number {
  return lastDay >= dayBefore(today) ? streak : 0;
}

function addToTotals(totals: Totals | undefined, { attempt, foods, day }: Played): Totals {
  const before = totals ?? { games: 0, ms: 0, foods: 0, longest: 0, streak: 0, bestStreak: 0, lastDay: '' };
  const streak = day > before.lastDay ? liveStreak(before, day) + 1 : before.streak;
  return {
    ...before,
    games: before.games + 1,
    ms: before.ms + attempt.ms,
    foods: before.foods + foods,
    longest: Math.max(before.longest, attempt.length),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    lastDay: day > before.lastDay ? day : before.lastDay,
  };
}

function addToStanding(before: Standing | undefined, { attempt, recording }: Played): Standing {
  const isBest = !before || compareAttempts(recording.setup, attempt, before.best) < 0;
  const whole = recording.setup.goal && { recording };
  const verdicts = seatsOf(recording.setup.game) > 1 && {
    wins: (before?.wins ?? 0) + Number(attempt.outcome === 'won'),
    draws: (before?.draws ?? 0) + Number(attempt.outcome === 'drawn'),
  };
  return {
    ...(isBest ? { ...before, best: attempt, ...whole } : before),
    tries: (before?.tries ?? 0) + 1,
    ...verdicts,
  };
}

/** Just the entries that the game changes. */
export function changesFor({ totals, standings }: Records, played: Played): Records {
  const { key } = played;
  const game: GameId = played.recording.setup.game;
  const older = Object.keys(standings)
    .filter((day) => isDailyKey(day) && day !== key && standings[day]?.recording)
    .sort()
    .slice(0, -DAILY_RECORDINGS_KEPT);
  const withoutRecordings = older.map((day) => [day, { ...standings[day], recording: undefined } as Standing] as const);
  return {
    totals: { [game]: addToTotals(totals[game], played) },
    standings: {
      ...Object.fromEntries(withoutRecordings),
      ...(key && { [key]: addToStanding(standings[key], played) }),
    },
  };
}

export function withGame(records: Records, played: Played): Records {
  const { totals, standings } = changesFor(records, played);
  return { totals: { ...records.totals, ...totals }, standings: { ...records.standings, ...standings } };
}
