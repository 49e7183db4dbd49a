// A token bucket: it fills at a steady rate, up to the size of a burst.
import { monotonicMs } from '../../terminal/clock';

export class RateLimiter {
  private left: number;
  private at = monotonicMs();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.left = burst;
  }

  get isFull(): boolean {
    return this.refill() === this.burst;
  }

  /** How long it takes until any debt is paid off. */
  get waitMs(): number {
    return Math.max(0, (-1000 * this.refill()) / this.perSecond);
  }

  /** Returns whether there was that much. If not, nothing is taken. */
  spend(amount: number): boolean {
    if (amount > this.refill()) return false;
    this.left -= amount;
    return true;
  }

  /** For what has been used already. It may leave a debt, of at most `longestWaitMs`. */
  charge(amount: number, longestWaitMs: number): void {
    this.left = Math.max(this.refill() - amount, (-longestWaitMs * this.perSecond) / 1000);
  }

  private refill(): number {
    const now = monotonicMs();
    this.left = Math.min(this.burst, this.left + ((now - this.at) * this.perSecond) / 1000);
    this.at = now;
    return this.left;
  }
}
