// A token bucket: it fills at a steady rate, up to the size of a burst.
import { monotonicMs } from '../terminal/clock';

export class RateLimiter {
  private left: number;
  private at = monotonicMs();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.left = burst;
  }

  /** Returns whether there was that much. If not, nothing is taken. */
  spend(amount: number): boolean {
    const now = monotonicMs();
    this.left = Math.min(this.burst, this.left + ((now - this.at) * this.perSecond) / 1000);
    this.at = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}
