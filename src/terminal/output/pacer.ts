// Decides whether a frame may be sent now. Over SSH, buffers hide a slow link from the writer, so now and then a
// frame carries a status request, and frames are skipped while its answer is overdue.
export const STATUS_REQUEST = '\x1b[5n';
export const STATUS_OK = '\x1b[0n';

const FRAME_MS = 1000 / 60;
const PROBE_EVERY_MS = 250;
/** How far behind the link's best round trip the picture may fall. */
const LAG_MS = 200;
/** A terminal is waited for only once it has answered this many times. */
const ANSWERS_TO_TRUST = 2;
/** After this, an answer is taken as lost. */
const ANSWER_TIMEOUT_MS = 3000;
/** Answers that a stall has held back come together, so one that does not follow within this was lost. */
const NEXT_ANSWER_MS = 100;

/** A link is too slow for pixels if a whole picture takes this long, or so many answers in a row are overdue. */
export const WHOLE_PICTURE_BYTES = 10_000;
const SLOW_PICTURE_MS = 1500;
const SLOW_ANSWERS = 4;

export class Pacer {
  /** Whether the last answer showed a link that is too slow for pixels. */
  isSlow = false;

  /** When the last two frames were sent. Two may follow at once, so that a key's light does not delay the next step. */
  private framesAt = [-Infinity, -Infinity];
  private lateAnswers = 0;
  private lateAnswerAt = -Infinity;
  /** The oldest large frame not known to have arrived, and how many answers are due before that is known. */
  private large: { readonly at: number; answers: number } | undefined;
  /** When each request was sent whose answer is still waited for, oldest first. */
  private requestsAt: number[] = [];
  /** When a request was last sent with none before it. */
  private probeAt = -Infinity;
  private answers = 0;
  private unanswered = 0;
  private silentSince = Infinity;
  private askedAt = -Infinity;
  private answersExpire = -Infinity;
  private bestRoundTrip = Infinity;
  private busyUntil = -Infinity;

  get waitingSince(): number {
    return Math.max(this.requestsAt.at(0) ?? Infinity, this.busyUntil);
  }

  /** The earliest time for the next frame, unless an answer comes first. */
  nextFrameAt(now: number): number {
    const { waitingSince } = this;
    const overdue = this.answers >= ANSWERS_TO_TRUST && now - waitingSince > this.bestRoundTrip + LAG_MS;
    return Math.max(this.framesAt[0] + 2 * FRAME_MS, overdue ? waitingSince + ANSWER_TIMEOUT_MS : -Infinity);
  }

  /** Notes that a frame is being sent, and returns what to send with it. */
  sending(now: number, bytes = 0, needsAnswer = false): string {
    this.framesAt = [this.framesAt[1], now];
    if (this.answers > 0 && now - this.waitingSince >= ANSWER_TIMEOUT_MS) this.requestsAt = [];
    const isLarge = bytes >= WHOLE_PICTURE_BYTES;
    const isWaiting = this.requestsAt.length > 0;
    if (!isLarge && !needsAnswer && (isWaiting || now - this.probeAt < PROBE_EVERY_MS)) return '';
    if (!isWaiting) this.probeAt = now;
    this.requestsAt.push(now);
    this.unanswered++;
    this.askedAt = now;
    this.silentSince = Math.min(this.silentSince, now);
    this.answersExpire = now + ANSWER_TIMEOUT_MS;
    if (isLarge) this.large ??= { at: now, answers: this.unanswered };
    return STATUS_REQUEST;
  }

  /** The time until now went on a whole picture, so the wait for any answer says nothing of the link. */
  wasBusy(now: number): void {
    this.busyUntil = now;
  }

  /** For answers that will not come, as when the shell has read them. */
  forgetProbes(): void {
    this.silentSince = Infinity;
    this.requestsAt = [];
    this.unanswered = 0;
    this.large = undefined;
  }

  /** Restarts the timeout, since a terminal that was backed up has only now received the requests. */
  drained(now: number): void {
    this.answersExpire = now + ANSWER_TIMEOUT_MS;
  }

  /** Returns when its request was sent, unless that was given up for lost or cannot be timed. */
  answered(now: number): number | undefined {
    this.silentSince = Infinity;
    this.unanswered = Math.max(0, this.unanswered - 1);
    // A recent request keeps its full timeout.
    this.answersExpire = Math.max(now + NEXT_ANSWER_MS, this.askedAt + ANSWER_TIMEOUT_MS);
    this.isSlow = false;
    if (this.large && --this.large.answers === 0) {
      this.isSlow = now - this.large.at > this.bestRoundTrip + SLOW_PICTURE_MS;
      this.large = undefined;
    }
    const sentAt = this.requestsAt.shift();
    if (sentAt === undefined) return undefined;
    this.answers++;
    if (sentAt < this.busyUntil) return undefined;
    this.bestRoundTrip = Math.min(this.bestRoundTrip, now - sentAt);
    const isLate = now - sentAt > this.bestRoundTrip + LAG_MS;
    // A prompt answer to the last request shows that any earlier one was lost.
    if (this.requestsAt.length === 0 && !isLate && !this.large) this.unanswered = 0;
    if (!isLate) this.lateAnswers = 0;
    // All the requests that one hiccup has held up count as one.
    else if (sentAt >= this.lateAnswerAt) [this.lateAnswers, this.lateAnswerAt] = [this.lateAnswers + 1, now];
    this.isSlow ||= this.lateAnswers >= SLOW_ANSWERS;
    return sentAt;
  }

  /** How long a terminal that used to answer has kept the oldest request waiting. */
  silentFor(now: number): number {
    return this.answers >= ANSWERS_TO_TRUST ? Math.max(0, now - this.silentSince) : 0;
  }

  /** Until when an answer may still be on its way. */
  get answersDueBy(): number {
    return this.unanswered > 0 ? this.answersExpire : -Infinity;
  }
}
