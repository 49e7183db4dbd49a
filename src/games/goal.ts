// A goal ends a game early: won when a count is reached, lost when a limit is passed.
import { formatClock } from '../core/format';
import type { Round } from './game';

export const GOAL_MEASURES = ['score', 'length', 'foods', 'creatures', 'streak'] as const;

export interface Goal {
  readonly measure: (typeof GOAL_MEASURES)[number];
  readonly target: number;
  readonly withinMs?: number;
  readonly maxContacts?: number;
}

export function goalProgress({ measure }: Goal, round: Round): number {
  return measure === 'length' ? round.body.length : round.tally[measure];
}

/** Such as "score 40/100 0:12", with the time that is left. */
export function describeProgress(goal: Goal, round: Round, time: number): string {
  const count = `${goal.measure} ${goalProgress(goal, round)}/${goal.target}`;
  return goal.withinMs === undefined ? count : `${count} ${formatClock(goal.withinMs - time + 999)}`;
}
