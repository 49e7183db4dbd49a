// When a session may work, and on which keys. On a host, sessions share the time, and a burst of keys in a menu is spread
// out, since each may ask for some work. A session with no throttle never waits.
import { KEY_TRAVEL_MS } from '../phone/handset/keypad';
import { monotonicMs } from './clock';
import type { Command } from './input/key-map';
import type { Throttle } from './session-options';

/** A notch of the wheel. */
const KEYS_AT_ONCE = 3;

export interface TimedKey {
  readonly command: Command;
  /** How old the picture was that the player saw. */
  readonly lagMs: number;
}

export class Scheduler {
  private readonly keys: TimedKey[] = [];
  /** By then the phone has acted on the keys that were taken last. */
  private nextKeysAt = 0;

  constructor(private readonly throttle: Throttle | undefined) {}

  get isThrottled(): boolean {
    return this.throttle !== undefined;
  }

  /** When the keys that wait may be taken. */
  get dueAt(): number {
    return this.keys.length > 0 ? this.nextKeysAt : Infinity;
  }

  add(keys: readonly TimedKey[]): void {
    this.keys.push(...keys);
  }

  /** Does the work and charges for it, or else returns how long it must wait. */
  take(isMoving: boolean, work: (keys: readonly TimedKey[], now: number) => void): number {
    const waitMs = this.throttle?.waitMs(isMoving) ?? 0;
    if (waitMs > 0) return waitMs;
    const now = monotonicMs();
    work(this.throttle && !isMoving ? this.takeFewKeys(now) : this.keys.splice(0), now);
    this.throttle?.charge(monotonicMs() - now, isMoving);
    return 0;
  }

  private takeFewKeys(now: number): TimedKey[] {
    if (now < this.dueAt) return [];
    this.nextKeysAt = now + KEY_TRAVEL_MS;
    return this.keys.splice(0, KEYS_AT_ONCE);
  }
}
