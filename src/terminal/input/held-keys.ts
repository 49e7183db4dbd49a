// Tells a held key from a tapped one. A terminal sends no key-up, only the same key again: once after a long
// delay, and then in quick succession.
import type { Command } from './key-map';

/** No finger taps as fast as this. */
const FAST_REPEAT_MS = 50;
/** Slower systems repeat at up to this gap, which counts only from the third press in a row. */
const SLOW_REPEAT_MS = 110;
/** Where the delay before the first repeat lies on common systems. */
const FIRST_REPEAT_MS = { from: 200, to: 700 };

/** A held direction does no harm in play, and scrolls a list. */
const mayRepeat = (command: Command): boolean => /^(steer-|second-|wheel-|type-|erase$|quit$)/.test(command);

/** These keys steer. Repeating one is harmless but delaying one is not, so they are never held back. */
const isUrgent = (command: Command): boolean => /^([1-46-9]$|corner-)/.test(command);

export class HeldKeys {
  private last: { command: Command; at: number; presses: number; held: boolean } | undefined;
  /** Either a second tap or the first repeat. What follows it tells which. */
  private undecided: Command | undefined;

  /** When `release` must be called. */
  get dueAt(): number {
    return this.undecided && this.last ? this.last.at + FAST_REPEAT_MS : Infinity;
  }

  release(): Command[] {
    const released = this.undecided ? [this.undecided] : [];
    this.undecided = undefined;
    return released;
  }

  /** Returns the commands to act on now. */
  press(command: Command, now: number, inSameRead: boolean): Command[] {
    const gap = now - (this.last?.at ?? -Infinity);
    const previous =
      this.last?.command === command && gap <= FIRST_REPEAT_MS.to && !mayRepeat(command) ? this.last : undefined;
    // Keys that a slow link has bunched into one read say nothing about how fast they were pressed.
    const held =
      previous !== undefined &&
      (inSameRead ? previous.held : gap < (previous.presses > 1 ? SLOW_REPEAT_MS : FAST_REPEAT_MS));
    this.last = { command, at: now, presses: (previous?.presses ?? 0) + 1, held };

    const earlier = this.release();
    if (held) return [];
    if (previous && gap >= FIRST_REPEAT_MS.from && !isUrgent(command)) this.undecided = command;
    return this.undecided ? earlier : [...earlier, command];
  }
}
