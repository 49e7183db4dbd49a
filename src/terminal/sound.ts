// The buzzer: the terminal's bell, or the speaker with the bell to fall back on.
import type { ToneEvent } from '../phone/buzzer';
import type { Preferences } from '../phone/preferences';
import type * as SpeakerModule from './speaker';

/** Some terminals stall on a flood of bells. */
const BELL_GAP_MS = 100;

export class Sound {
  private lastBellAt = -Infinity;
  private speaker: SpeakerModule.Speaker | undefined;

  constructor(
    public mode: Preferences['sound'],
    public muted: boolean,
    private readonly ringBell: () => void,
  ) {}

  play({ at, hz, ms }: ToneEvent): void {
    if (this.muted || this.mode === 'off') return;
    if (this.mode === 'bell') return this.bell(at);
    this.speaker ??= new (require('./speaker') as typeof SpeakerModule).Speaker();
    void this.speaker.play(hz, ms).then((played) => {
      if (!played) this.bell(at);
    });
  }

  private bell(at: number): void {
    if (Math.abs(at - this.lastBellAt) < BELL_GAP_MS) return;
    this.lastBellAt = at;
    this.ringBell();
  }
}
