// How keys become turns: the phone's one waiting turn, and our optional queue of one more.
import { type Direction, isAcross, opposite } from './direction';

export interface Steering {
  heading: Direction;
  waiting: Direction | null;
  queued: Direction | null;
  queueOn: boolean;
}

export function createSteering(heading: Direction, queueOn: boolean): Steering {
  return { heading, waiting: null, queued: null, queueOn };
}

/** The way that the next step will go. */
export const intended = ({ waiting, heading }: Steering): Direction => waiting ?? heading;

/** Returns whether the request changed anything. */
export function requestTurn(steering: Steering, direction: Direction, mayReverse = false): boolean {
  const { heading, waiting } = steering;
  if (steering.queueOn && waiting && isAcross(waiting, direction)) {
    const changed = steering.queued !== direction;
    steering.queued = direction;
    return changed;
  }
  if (direction === intended(steering)) return false;
  if (direction === opposite(heading) && !mayReverse) return false;
  steering.waiting = direction === heading ? null : direction;
  steering.queued = null;
  return true;
}

/** Takes the waiting turn, if there is one, and returns the heading. */
export function takeTurn(steering: Steering): Direction {
  steering.heading = intended(steering);
  steering.waiting = steering.queued;
  steering.queued = null;
  return steering.heading;
}

/** Sets the heading outright and forgets any turn, for a snake that stands still. */
export function face(steering: Steering, direction: Direction): void {
  steering.heading = direction;
  steering.waiting = steering.queued = null;
}
