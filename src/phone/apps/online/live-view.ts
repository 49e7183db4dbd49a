// What differs on the phone between the kinds of room that a host has.

import type { Counting } from '../../player';
import type { Verdict } from '../../screens/results';

export interface LiveView {
  /** These two stand above the LCD. */
  readonly title: string;
  readonly resultsTitle?: string;
  /** What a second key confirms, as in "Press Enter to leave". */
  readonly leaving: string;
  readonly noPause: string;
  /** How long the last board stands still. */
  readonly finalBoardMs: number;
  readonly counting: Counting;
  /** Whether matches follow each other, so that nobody asks for one and nobody is waited for. */
  readonly runsOn: boolean;
  /** `followed` is the name of the player that a watcher has chosen. */
  status(followed: string | undefined): string | undefined;
  /** Laid over the results while the visitor is still in the room. */
  news(): Partial<Verdict>;
  playAgain(): void;
}
