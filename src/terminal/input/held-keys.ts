// Tells a held key from a tapped one. Most terminals send no key-up, only the same key again: once after a long
// delay, and then in quick succession.
import type { Token } from './key-decoder';
import type { Command } from './key-map';

/** Systems repeat a key every 25 to 110 ms. */
const REPEAT_MS = 120;
/** They start after 200 to 700 ms. */
const FIRST_REPEAT_MS = { from: 180, to: 700 };
/** No finger taps a key again as soon as this, though a slow link may put two taps in one read. */
const FASTEST_TAP_MS = 40;
/** A finger may tap as fast as a key repeats, but not for long. */
const MOST_QUICK_TAPS = 3;

/** A held direction does no harm in play, and scrolls a list. */
export const mayRepeat = (command: Command): boolean => /^(steer-|second-|wheel-|type-|erase$|quit$)/.test(command);

export interface Press {
  readonly key: Token;
  readonly command: Command;
  readonly at: number;
  /** How often the key came in this read. A slow link bunches repeats. */
  readonly copies: number;
  /** Whether it steers a snake, and so cannot wait. */
  readonly isUrgent: boolean;
}

/** Presses of one key in quick succession. */
interface KeyRun {
  readonly key: Token;
  /** What the key meant when it went down. It may have led to a screen where it means something else. */
  readonly command: Command;
  /** With more presses than this, the key is held. */
  readonly mostTaps: number;
  presses: number;
  lastAt: number;
}

const isHeld = (run: KeyRun): boolean => run.presses > run.mostTaps;

function nextRun(last: KeyRun | undefined, { key, command, at, copies }: Press): KeyRun {
  const fresh = { key, command, mostTaps: MOST_QUICK_TAPS, presses: 0, lastAt: at };
  if (last?.key !== key) return fresh;
  const gap = at - last.lastAt;
  if (gap <= REPEAT_MS) return last;
  if (gap > FIRST_REPEAT_MS.to + copies * REPEAT_MS) return fresh;
  if (copies > 1) return { ...fresh, command: last.command, mostTaps: 0 };
  return gap >= FIRST_REPEAT_MS.from || isHeld(last) ? { ...fresh, command: last.command, mostTaps: 1 } : fresh;
}

export class HeldKeys {
  private run: KeyRun | undefined;
  /** Either taps or the first repeats. What follows them tells which. */
  private waiting: Press[] = [];

  /** When `release` must be called. */
  get dueAt(): number {
    return (this.waiting.at(0)?.at ?? Infinity) + REPEAT_MS;
  }

  /** The presses that have proved to be taps by now. */
  release(now: number): Command[] {
    const due = this.waiting.filter(({ at }) => at + REPEAT_MS <= now);
    return this.waiting.splice(0, due.length).map(({ command }) => command);
  }

  /** Returns the commands to act on now. */
  press(press: Press): Command[] {
    const run = nextRun(this.run, press);
    const earlier = this.release(run === this.run ? -Infinity : Infinity);
    const gap = press.at - run.lastAt;
    const isUrgent = press.isUrgent && (gap === 0 || gap >= FASTEST_TAP_MS);
    this.run = run;
    run.presses++;
    run.lastAt = press.at;
    if (mayRepeat(press.command) && press.command === run.command) return [...earlier, press.command];
    if (isHeld(run)) this.waiting = [];
    else if (isUrgent || (run.presses === 1 && run.mostTaps > 1)) return [...earlier, press.command];
    else this.waiting.push(press);
    return earlier;
  }
}
