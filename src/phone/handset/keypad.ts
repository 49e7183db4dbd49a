// Keys on their way to the screen, and the repeat of a held scroll key.
import { type AnyKey, isScrollKey } from './keys';

export const KEY_TRAVEL_MS = 18;
const FIRST_REPEAT_MS = 808;
const REPEAT_MS = 496;
/** A key that is never let go would leave no end to the work of advancing. */
const LONGEST_HOLD_MS = 3_600_000;

export interface Arrival {
  readonly key: AnyKey;
  readonly at: number;
  readonly isRepeat: boolean;
  /** How long before `at` it should have acted. */
  readonly lagMs?: number;
}

export class Keypad {
  private readonly travelling: Arrival[] = [];
  private held: { key: AnyKey; repeatAt: number; until: number } | undefined;

  get dueAt(): number {
    return this.travelling.at(0)?.at ?? this.held?.repeatAt ?? Infinity;
  }

  /** The most of any key on its way. */
  get lagMs(): number {
    return this.travelling.reduce((most, { lagMs = 0 }) => Math.max(most, lagMs), 0);
  }

  press(key: AnyKey, now: number, heldMs: number, lagMs: number): void {
    // A key that comes late has spent its travel time on the link, and the sooner it acts the less is redrawn.
    const actsAt = now - lagMs + KEY_TRAVEL_MS;
    const at = Math.max(actsAt, now, this.travelling.at(-1)?.at ?? now);
    this.travelling.push({ key, at, isRepeat: false, lagMs: at - actsAt });
    const repeats = isScrollKey(key) && heldMs > FIRST_REPEAT_MS;
    this.held = repeats
      ? { key, repeatAt: at + FIRST_REPEAT_MS, until: at + Math.min(heldMs, LONGEST_HOLD_MS) }
      : undefined;
  }

  /** The arrival that is due next. */
  take(): Arrival | undefined {
    const { held } = this;
    if (this.travelling.length > 0 || !held) return this.travelling.shift();
    const arrival = { key: held.key, at: held.repeatAt, isRepeat: true };
    held.repeatAt += REPEAT_MS;
    if (held.repeatAt >= held.until) this.held = undefined;
    return arrival;
  }

  /** Lets go of a held key, and yields the keys still on their way. */
  *flush(): Generator<Arrival> {
    this.held = undefined;
    for (let arrival = this.take(); arrival; arrival = this.take()) yield arrival;
  }
}
