// Plays a run's inputs into a fresh match. This is how a saved game is restored and a recording is watched.
import { Match } from './match';
import type { Run } from './run';

export class Playback {
  match: Match;
  /** Ms of play reached. */
  position = 0;
  private nextKey = 0;

  constructor(readonly run: Run) {
    this.match = new Match(run.setup);
    this.seek(0);
  }

  get finished(): boolean {
    return this.match.isOver || this.position >= this.run.result.ms;
  }

  /** When the next step or key falls, or the run ends. */
  get nextAt(): number {
    if (this.finished) return Infinity;
    return Math.min(this.match.dueAt, this.run.keys.at(this.nextKey)?.[0] ?? Infinity, this.run.result.ms);
  }

  /** Going back starts again with a new match, which costs a few ms for an hour of play. */
  seek(to: number): void {
    const { keys, result, setup } = this.run;
    const target = Math.min(Math.max(0, to), result.ms);
    if (target < this.position) {
      this.match = new Match(setup);
      this.nextKey = 0;
    }
    for (; this.nextKey < keys.length && keys[this.nextKey][0] <= target; this.nextKey++) {
      const [time, input] = keys[this.nextKey];
      this.match.advance(time);
      this.match.input(input);
    }
    this.match.advance(target);
    this.position = target;
  }
}

/** The match as it stands at the end of the run. */
export function playThrough(run: Run): Match {
  const playback = new Playback(run);
  playback.seek(run.result.ms);
  return playback.match;
}
