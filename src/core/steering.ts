// How keys become turns: the phone's one waiting turn, and our optional queue of one more.
import { type Direction, isAcross, opposite } from './direction';

export class Steering {
  private waiting: Direction | undefined;
  private queued: Direction | undefined;

  constructor(
    public heading: Direction,
    public queueOn: boolean,
    private readonly mayReverse = false,
  ) {}

  /** The way that the next step will go. */
  get intended(): Direction {
    return this.waiting ?? this.heading;
  }

  /** Returns whether the request changed anything. */
  request(direction: Direction): boolean {
    if (this.queueOn && this.waiting && isAcross(this.waiting, direction)) {
      const changed = this.queued !== direction;
      this.queued = direction;
      return changed;
    }
    if (direction === this.intended) return false;
    if (direction === opposite(this.heading) && !this.mayReverse) return false;
    this.waiting = direction === this.heading ? undefined : direction;
    this.queued = undefined;
    return true;
  }

  /** Takes the waiting turn, if there is one, and returns the heading. */
  takeTurn(): Direction {
    this.heading = this.intended;
    this.waiting = this.queued;
    this.queued = undefined;
    return this.heading;
  }

  /** Sets the heading outright and forgets any turn, for a snake that stands still. */
  face(direction: Direction): void {
    this.heading = direction;
    this.waiting = this.queued = undefined;
  }
}
