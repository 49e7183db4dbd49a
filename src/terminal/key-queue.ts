// Keys that wait their turn. On a host, a burst of keys in a menu is spread out, since each may ask for some work.
import { KEY_TRAVEL_MS } from '../phone/handset/keypad';
import type { Command } from './input/key-map';

/** A notch of the wheel. */
const KEYS_AT_ONCE = 3;

export interface TimedKey {
  readonly command: Command;
  /** How old the picture was that the player saw. */
  readonly lagMs: number;
}

export class KeyQueue {
  private readonly keys: TimedKey[] = [];
  /** By then the phone has acted on the keys that were taken last. */
  private nextAt = 0;

  get dueAt(): number {
    return this.keys.length > 0 ? this.nextAt : Infinity;
  }

  add(keys: readonly TimedKey[]): void {
    this.keys.push(...keys);
  }

  takeAll(): TimedKey[] {
    return this.keys.splice(0);
  }

  takeFew(now: number): TimedKey[] {
    if (now < this.dueAt) return [];
    this.nextAt = now + KEY_TRAVEL_MS;
    return this.keys.splice(0, KEYS_AT_ONCE);
  }
}
