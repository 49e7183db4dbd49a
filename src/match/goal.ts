// A goal ends a game early: won when a count is reached, lost when a limit is passed.
import { formatClock } from '../core/format';
import type { Snake } from '../games/world';

export const GOAL_MEASURES = ['score', 'length', 'foods', 'creatures', 'streak', 'rounds'] as const;

export interface Goal {
  readonly measure: (typeof GOAL_MEASURES)[number];
  readonly target: number;
  readonly withinMs?: number;
  readonly maxContacts?: number;
}

export function goalProgress({ measure }: Goal, snake: Snake): number {
  return measure === 'length' ? snake.body.length : snake.tally[measure === 'rounds' ? 'score' : measure];
}

/** Such as "score 40/100 0:12", with the time that is left. */
export function describeProgress(goal: Goal, snake: Snake, time: number): string {
  const count = `${goal.measure} ${goalProgress(goal, snake)}/${goal.target}`;
  return goal.withinMs === undefined ? count : `${count} ${formatClock(goal.withinMs - time + 999)}`;
}

/** Such as "foods 10 within 1:00". */
export function describeGoal({ measure, target, withinMs, maxContacts }: Goal): string {
  const time = withinMs === undefined ? '' : ` within ${formatClock(withinMs)}`;
  return `${measure} ${target}${time}${maxContacts === undefined ? '' : ` with at most ${maxContacts} contacts`}`;
}
