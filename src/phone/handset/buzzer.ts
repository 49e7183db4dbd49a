// The notes still to be played.
import type { Melody } from '../../games/game';

/** A note on the buzzer, reported when it starts. */
export interface ToneEvent {
  readonly type: 'tone';
  readonly at: number;
  readonly hz: number;
  readonly ms: number;
}

export class Buzzer {
  private notes: ToneEvent[] = [];

  get dueAt(): number {
    return this.notes.at(0)?.at ?? Infinity;
  }

  play(melody: Melody | undefined, now: number): void {
    for (const [start, hz, ms] of melody ?? []) this.notes.push({ type: 'tone', at: now + start, hz, ms });
    this.notes.sort((a, b) => a.at - b.at);
  }

  take(): ToneEvent | undefined {
    return this.notes.shift();
  }

  silence(): void {
    this.notes = [];
  }
}
