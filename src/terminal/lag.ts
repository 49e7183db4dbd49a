// Works out which moment of the game the player is looking at. A terminal answers a status request when it reaches it,
// in the same stream as its keys. So a key that comes between the answers to two frames was pressed while the first showed.
import { KEY_TRAVEL_MS } from '../phone/handset/keypad';
import { MAX_LAG_MS, NOTICEABLE_LAG_MS, type Settings } from '../settings/settings';

/** A link that answers within this has no delay worth more requests. */
const PROMPT_MS = 20;
/** A frame leaves a few ms after its step, and a key that was pressed before it showed must still travel to that step. */
const BEFORE_FRAME_MS = KEY_TRAVEL_MS + 5;
/** On a link that always takes longer than the allowance, only so much more counts as a hiccup. */
const HICCUP_MS = 100;
const SAMPLES = 9;
/** The first answers are slow on any link, since the program and the terminal are busy starting. */
const FIRST_SAMPLES = 3;
const SHOWN_STEP_MS = 10;

export class Lag {
  /** The latest round trips, oldest first. */
  private samples: number[] = [];
  private last: { readonly sentAt: number; readonly roundTrip: number } | undefined;
  private shownMs: number | undefined;

  /** `waitingSince` gives the time at which the oldest unanswered request was sent, or else Infinity. */
  constructor(
    private readonly setting: () => Settings['lag'],
    private readonly waitingSince: () => number,
  ) {}

  /** As measured, to show. It is rounded, and holds still through jitter. */
  get roundTripMs(): number | undefined {
    return this.shownMs;
  }

  /** In words, where it is long enough to feel. */
  get description(): string | undefined {
    const [lag, ms = 0] = [this.setting(), this.shownMs];
    if (typeof lag === 'number') return lag > NOTICEABLE_LAG_MS ? `Lag set to ${lag} ms` : undefined;
    return ms > NOTICEABLE_LAG_MS ? `Lag ${ms} ms` : undefined;
  }

  /** There is no `sentAt` for an answer that cannot be timed. */
  answered(sentAt: number | undefined, now: number): void {
    if (sentAt === undefined) return;
    this.last = { sentAt, roundTrip: now - sentAt };
    this.samples = [...this.samples, now - sentAt].slice(-SAMPLES);
    if (this.samples.length < FIRST_SAMPLES) return;
    // One prompt answer shows that the slow ones were the terminal's drawing, and not the link.
    const best = Math.min(...this.samples);
    const ms = best > NOTICEABLE_LAG_MS ? this.usualRoundTrip : best;
    if (this.shownMs === undefined || Math.abs(ms - this.shownMs) >= Math.max(SHOWN_STEP_MS, ms / 10))
      this.shownMs = SHOWN_STEP_MS * Math.round(ms / SHOWN_STEP_MS);
  }

  /** Whether every frame of a game needs a request behind it. */
  isMeasured(now: number): boolean {
    if (this.setting() !== 'auto' || !this.last) return false;
    return Math.max(this.last.roundTrip, now - this.waitingSince()) > PROMPT_MS;
  }

  /** Whether the link has held things up for longer than can be rewound. */
  isStalled(now: number): boolean {
    if (!this.isMeasured(now)) return false;
    const waitedMs = now - this.waitingSince() + BEFORE_FRAME_MS;
    return waitedMs > MAX_LAG_MS && waitedMs > this.usualRoundTrip + HICCUP_MS;
  }

  /** How old the picture was that the player saw, for a key that arrives now. It may be more than the allowance. */
  at(now: number): number {
    const [lag, { last }] = [this.setting(), this];
    if (typeof lag === 'number') return lag;
    if (!last || !this.isMeasured(now)) return 0;
    const seenAt = Math.min(now - last.roundTrip, this.waitingSince() - BEFORE_FRAME_MS);
    return Math.round(now - Math.max(last.sentAt, seenAt));
  }

  private get usualRoundTrip(): number {
    return this.samples.toSorted((a, b) => a - b)[this.samples.length >> 1];
  }
}
