// A goal ends a game early: won when a count is reached, lost when a limit is passed.
import { capitalise, formatClock, padded } from '../core/format';
import type { Snake } from '../games/world';

/** The numbers name them in a code, and never change. */
export const MEASURE_IDS = { score: 0, length: 1, foods: 2, creatures: 3, streak: 4, rounds: 5 } as const;
export const GOAL_MEASURES = Object.keys(MEASURE_IDS) as readonly Goal['measure'][];

export interface Goal {
  readonly measure: keyof typeof MEASURE_IDS;
  readonly target: number;
  readonly withinMs?: number;
  readonly maxContacts?: number;
}

export function goalProgress({ measure }: Goal, snake: Snake): number {
  return measure === 'length' ? snake.body.length : snake.tally[measure === 'rounds' ? 'score' : measure];
}

/** Such as "Score 40/100" and "0:12 of 0:45". The clock counts up, as medals do. It is left out if `time` is. */
export function describeProgress(goal: Goal, snake: Snake, time: number | undefined): string[] {
  const { measure, target, withinMs, maxContacts } = goal;
  const [clock, limit] = [time, withinMs].map((ms) => (ms === undefined ? undefined : formatClock(ms)));
  return [
    `${capitalise(measure)} ${padded(`${goalProgress(goal, snake)}/${target}`, `${target}/${target}`.length)}`,
    (clock && limit ? `${clock} of ${limit}` : limit ? `Limit ${limit}` : clock) ?? [],
    maxContacts === undefined ? [] : maxContacts === 0 ? 'No contact allowed' : `${maxContacts} contacts at most`,
  ].flat();
}

/** Such as "foods 10 within 1:00". */
export function describeGoal({ measure, target, withinMs, maxContacts }: Goal): string {
  const time = withinMs === undefined ? '' : ` within ${formatClock(withinMs)}`;
  return `${measure} ${target}${time}${maxContacts === undefined ? '' : ` with at most ${maxContacts} contacts`}`;
}
