// Decides whether a frame may be sent now. Over SSH, buffers hide a slow link from the writer, so now and then a
// frame carries a status request, and frames are skipped while its answer is overdue.
export const STATUS_REQUEST = '\x1b[5n';

const FRAME_MS = 1000 / 60;
const PROBE_EVERY_MS = 250;
/** How far behind the link's best round trip the picture may fall. */
const LAG_MS = 200;
/** A terminal that has never answered is not waited for. */
const ANSWERS_TO_TRUST = 2;
/** After this, an answer is taken as lost. */
const GIVE_UP_MS = 3000;
const FIRST_ANSWER_MS = 400;

export class Pacer {
  private frameAt = -Infinity;
  private probeAt = -Infinity;
  private awaiting = false;
  private answers = 0;
  private bestRoundTrip = Infinity;

  /** The earliest time for the next frame, unless an answer comes first. */
  nextFrameAt(now: number): number {
    const overdue =
      this.awaiting && this.answers >= ANSWERS_TO_TRUST && now - this.probeAt > this.bestRoundTrip + LAG_MS;
    return Math.max(this.frameAt + FRAME_MS, overdue ? this.probeAt + GIVE_UP_MS : -Infinity);
  }

  /** Notes that a frame is being sent, and returns what to send with it. */
  sending(now: number): string {
    this.frameAt = now;
    if (this.answers > 0 && now - this.probeAt >= GIVE_UP_MS) this.forgetProbe();
    if (this.awaiting || now - this.probeAt < PROBE_EVERY_MS) return '';
    this.awaiting = true;
    this.probeAt = now;
    return STATUS_REQUEST;
  }

  /** For an answer that will not come, as when the shell has read it. */
  forgetProbe(): void {
    this.awaiting = false;
  }

  answered(now: number): void {
    if (!this.awaiting) return;
    this.awaiting = false;
    this.answers++;
    this.bestRoundTrip = Math.min(this.bestRoundTrip, now - this.probeAt);
  }

  /** Whether an answer is likely to be on its way, which must not be left for the shell to read. */
  expectsAnswer(now: number): boolean {
    return this.awaiting && now - this.probeAt < (this.answers > 0 ? GIVE_UP_MS : FIRST_ANSWER_MS);
  }
}
