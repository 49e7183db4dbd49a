// Plays a recording's inputs into a fresh match. This is how a saved game is restored and a recording is watched.
import { Match } from './match';
import type { Recording } from './recording';

export class Playback {
  match: Match;
  /** Ms of play reached. */
  position = 0;
  private nextKey = 0;

  constructor(readonly recording: Recording) {
    this.match = Match.start(recording.setup);
    this.seek(0);
  }

  get finished(): boolean {
    return this.match.isOver || this.position >= this.recording.result.ms;
  }

  /** When the next step or key falls, or the recording ends. */
  get nextAt(): number {
    if (this.finished) return Infinity;
    return Math.min(this.match.dueAt, this.recording.keys.at(this.nextKey)?.[0] ?? Infinity, this.recording.result.ms);
  }

  /** Going back starts again with a new match, which costs a few ms for an hour of play. */
  seek(to: number): void {
    const { keys, result, setup } = this.recording;
    const target = Math.min(Math.max(0, to), result.ms);
    if (target < this.position) {
      this.match = Match.start(setup);
      this.nextKey = 0;
    }
    for (; this.nextKey < keys.length && keys[this.nextKey][0] <= target; this.nextKey++) {
      const [time, input, seat] = keys[this.nextKey];
      this.match.advance(time);
      this.match.input(input, seat);
    }
    this.match.advance(target);
    this.position = target;
  }
}

/** The match as it stands at the end of the recording. */
export function playThrough(recording: Recording): Match {
  const playback = new Playback(recording);
  playback.seek(recording.result.ms);
  return playback.match;
}
