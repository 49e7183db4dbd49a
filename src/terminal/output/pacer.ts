// Decides whether a frame may be sent now. Over SSH, buffers hide a slow link from the writer, so now and then a
// frame carries a status request, and frames are skipped while its answer is overdue.
export const STATUS_REQUEST = '\x1b[5n';
export const STATUS_OK = '\x1b[0n';

const FRAME_MS = 1000 / 60;
const PROBE_EVERY_MS = 250;
/** How far behind the link's best round trip the picture may fall. */
const LAG_MS = 200;
/** A terminal that has never answered is not waited for. */
const ANSWERS_TO_TRUST = 2;
/** After this, an answer is taken as lost. */
const GIVE_UP_MS = 3000;
/** Answers that a stall has held back come together, so one that does not follow within this was lost. */
const NEXT_ANSWER_MS = 100;

export class Pacer {
  private frameAt = -Infinity;
  private probeAt = -Infinity;
  private awaiting = false;
  private answers = 0;
  private unanswered = 0;
  private answersExpire = -Infinity;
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
    if (this.answers > 0 && now - this.probeAt >= GIVE_UP_MS) this.awaiting = false;
    if (this.awaiting || now - this.probeAt < PROBE_EVERY_MS) return '';
    this.awaiting = true;
    this.probeAt = now;
    this.unanswered++;
    this.answersExpire = now + GIVE_UP_MS;
    return STATUS_REQUEST;
  }

  /** For answers that will not come, as when the shell has read them. */
  forgetProbes(): void {
    this.awaiting = false;
    this.unanswered = 0;
  }

  /** A terminal that was not reading has only now been asked. */
  drained(now: number): void {
    this.answersExpire = now + GIVE_UP_MS;
  }

  answered(now: number): void {
    this.unanswered = Math.max(0, this.unanswered - 1);
    this.answersExpire = now + NEXT_ANSWER_MS;
    if (!this.awaiting) return;
    this.awaiting = false;
    this.answers++;
    this.bestRoundTrip = Math.min(this.bestRoundTrip, now - this.probeAt);
  }

  /** Until when an answer may still be on its way. */
  get answersDueBy(): number {
    return this.unanswered > 0 ? this.answersExpire : -Infinity;
  }
}
