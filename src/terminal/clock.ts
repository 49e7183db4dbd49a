// The phone's time. It follows real time, but stands still through a stall.
const STALL_MS = 1000;
/** A game under way never sleeps this long. Only menus do, and there a stall does no harm. */
const BUSY_SLEEP_MS = 900;

export const monotonicMs = (): number => performance.now();

export class Clock {
  private origin: number;
  private last: { steady: number; wall: number };
  private busy = false;
  private isHeld = false;

  /** The steady clock stops while a laptop sleeps, so the wall clock is watched too. */
  constructor(
    private readonly steady: () => number = monotonicMs,
    private readonly wall: () => number = Date.now,
  ) {
    this.origin = steady();
    this.last = { steady: this.origin, wall: wall() };
  }

  /** With `stoodStill`, the time since the last reading does not count. */
  read(stoodStill = false): { now: number; stalled: boolean } {
    const reading = { steady: this.steady(), wall: this.wall() };
    const elapsed = reading.steady - this.last.steady;
    const stalled = this.busy && !stoodStill && Math.max(elapsed, reading.wall - this.last.wall) > STALL_MS;
    if (stalled || stoodStill || this.isHeld) this.origin += elapsed;
    this.isHeld = false;
    this.last = reading;
    return { now: Math.floor(reading.steady - this.origin), stalled };
  }

  /** Stands still until the next reading. */
  hold(): void {
    if (!this.isHeld) this.read();
    this.isHeld = true;
    this.busy = false;
  }

  /** Notes that the next reading is due at the phone's time `at`, and returns how long that is from now. */
  sleepUntil(at: number): number {
    const delay = at - (this.steady() - this.origin);
    this.busy = delay < BUSY_SLEEP_MS;
    return delay;
  }
}
