// A game's result in one figure, and how far that is from the best.
import { formatStopwatch } from '../core/format';
import { GAMES } from '../games/catalogue';
import type { Goal } from '../match/goal';
import type { Attempt, Setup } from '../match/recording';
import { compareAttempts } from './records';

type Kind = Pick<Setup, 'game' | 'goal'>;

/** Such as "0:41.2" for a win, and "7/15" for how far a loss got. */
export function describeAttempt({ outcome, ms, progress }: Attempt, goal: Goal): string {
  return outcome === 'won' ? formatStopwatch(ms) : `${progress}/${goal.target}`;
}

/** Such as "226", "0:41.2" or "7/15". */
export function figureOf({ game, goal }: Kind, attempt: Attempt): string {
  const { ranking } = GAMES[game];
  if (goal) return describeAttempt(attempt, goal);
  return ranking.admits(attempt) ? ranking.figure(attempt) : String(attempt.score);
}

/** Nothing if the two cannot be measured against each other, as a loss and a win cannot. */
function distance({ game, goal }: Kind, a: Attempt, b: Attempt): string | undefined {
  const { measure } = GAMES[game].ranking;
  const wins = [a, b].filter(({ outcome }) => outcome === 'won').length;
  const isTimed = goal !== undefined || measure === 'ms';
  if (isTimed && wins === 2) return `${(Math.abs(a.ms - b.ms) / 1000).toFixed(1)} s`;
  return (isTimed ? wins === 0 : measure) ? String(Math.abs(a.progress - b.progress)) : undefined;
}

/** Such as " by 15". Where only one has met the goal, it is what the other still lacked. */
function marginOf(kind: Kind, attempt: Attempt, rival: Attempt): string {
  const lacking = kind.goal && `${kind.goal.target - Math.min(attempt.progress, rival.progress)}`;
  const gap = distance(kind, attempt, rival) ?? lacking;
  return gap && Number.parseFloat(gap) > 0 ? ` by ${gap}` : '';
}

export function describeRace(kind: Kind, attempt: Attempt, rival: Attempt): string {
  const order = compareAttempts(kind, attempt, rival);
  return order === 0 ? 'A dead heat' : `${order < 0 ? 'You' : 'Rival'} won${marginOf(kind, attempt, rival)}`;
}

/** To the friend who sent the game that was raced. */
export function answerRace(kind: Kind, attempt: Attempt, rival: Attempt, [subject, object] = ['I', 'me']): string {
  const [order, theirs] = [compareAttempts(kind, attempt, rival), figureOf(kind, rival)];
  if (order === 0) return `${subject} tied with your ${theirs}`;
  return (
    (order < 0 ? `${subject} beat your ${theirs}` : `Your ${theirs} beat ${object}`) + marginOf(kind, attempt, rival)
  );
}

/** `best` is the best before this game. */
export function describeDistance(kind: Kind, attempt: Attempt, best: Attempt | undefined): string {
  if (!best) return attempt.progress > 0 && GAMES[kind.game].ranking.admits(attempt) ? 'Your best so far' : '';
  const [order, gap] = [compareAttempts(kind, attempt, best), distance(kind, attempt, best)];
  if (order === 0) return 'Equals your best';
  if (order < 0) return gap ? `New best by ${gap}` : 'A new best';
  return gap ? `${gap} behind best` : `Your best: ${figureOf(kind, best)}`;
}
