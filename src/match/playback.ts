// Plays a recording's inputs into a fresh match. This is how a saved game is restored and a recording is watched.
import { Match, type View } from './match';
import type { Recording } from './recording';

/** A copy of the match is kept this often in ms of play, so that a seek never plays more than that again. */
const CHECKPOINT_MS = 120_000;

interface Checkpoint {
  readonly match: Match;
  readonly nextKey: number;
}

export class Playback {
  match: Match;
  /** Ms of play reached. */
  position = 0;
  private nextKey = 0;
  /** One for each multiple of `CHECKPOINT_MS` that has been reached. */
  private readonly checkpoints: Checkpoint[] = [];

  constructor(readonly recording: Recording) {
    this.match = Match.start(recording.setup);
    this.seek(0);
  }

  get finished(): boolean {
    return this.match.isOver || this.position >= this.recording.result.ms;
  }

  /** As the player who kept the recording saw it. */
  get view(): View {
    const { seat, names } = this.recording;
    return { names, ...(seat !== undefined && { ownSeats: [seat] }) };
  }

  /** When the next step or key falls, or the recording ends. */
  get nextAt(): number {
    if (this.finished) return Infinity;
    return Math.min(this.match.dueAt, this.recording.keys.at(this.nextKey)?.[0] ?? Infinity, this.recording.result.ms);
  }

  /** A seek to any time before this is quick. A later one must first play all the way there. */
  get knownUntil(): number {
    return this.checkpoints.length * CHECKPOINT_MS;
  }

  /** `match` is replaced, unless this goes forward by a short way. */
  seek(to: number): void {
    const { checkpoints } = this;
    const target = Math.min(Math.max(0, to), this.recording.result.ms);
    const nearest = Math.min(Math.floor(target / CHECKPOINT_MS), checkpoints.length - 1);
    if (target < this.position || nearest * CHECKPOINT_MS > this.position + CHECKPOINT_MS) {
      this.match = checkpoints[nearest].match.clone();
      this.nextKey = checkpoints[nearest].nextKey;
    }
    while (this.knownUntil <= target) {
      this.playTo(this.knownUntil);
      checkpoints.push({ match: this.match.clone(), nextKey: this.nextKey });
    }
    this.playTo(target);
  }

  /** Plays on through the game's next step. */
  stepOn(): void {
    for (let isStep = false; !isStep && !this.finished; this.seek(this.nextAt))
      isStep = this.nextAt === this.match.dueAt;
  }

  stepBack(): void {
    this.seek(this.position - 1);
    this.seek(this.match.steppedAt);
  }

  private playTo(time: number): void {
    const { keys } = this.recording;
    for (; this.nextKey < keys.length && keys[this.nextKey][0] <= time; this.nextKey++) {
      const [at, input, seat] = keys[this.nextKey];
      this.match.advance(at);
      this.match.input(input, seat);
    }
    this.match.advance(time);
    this.position = time;
  }
}

/** The match as it stands at the end of the recording. */
export function playThrough(recording: Recording): Match {
  const playback = new Playback(recording);
  playback.seek(recording.result.ms);
  return playback.match;
}
