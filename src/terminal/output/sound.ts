// The buzzer: the terminal's bell, or a speaker with the bell to fall back on.
import type { ToneEvent } from '../../phone/handset/buzzer';
import type { Settings } from '../../settings/settings';

export type Tone = Pick<ToneEvent, 'hz' | 'ms'>;

/** Resolves to whether the note was played. */
export type Speaker = (hz: number, ms: number) => Promise<boolean>;

/** Some terminals stall on a flood of bells. */
const BELL_GAP_MS = 100;
/** Where the bell is a flash, more than three in a second can bring on a seizure. The span allows for a link's jitter. */
const MAX_BELLS = 3;
const BELL_SPAN_MS = 1100;

export class Sound {
  private bellWanted = false;
  private rungAt: number[] = [];

  constructor(
    public mode: Settings['sound'],
    public muted: boolean,
    private readonly speaker?: Speaker,
    /** Called when the bell is wanted for a note that the speaker has failed to play. */
    private readonly onFallback?: () => void,
  ) {}

  play({ hz, ms }: Tone): void {
    if (this.muted || this.mode !== 'speaker' || !this.speaker) return this.ring();
    void this.speaker(hz, ms).then((played) => {
      if (played) return;
      this.bellWanted = true;
      this.onFallback?.();
    });
  }

  /** For a tune that must not ring the bell for each note. */
  playOnSpeaker({ hz, ms }: Tone): void {
    if (!this.muted && this.mode === 'speaker') void this.speaker?.(hz, ms);
  }

  ring(): void {
    this.bellWanted ||= !this.muted && this.mode !== 'off';
  }

  /** What to send with this frame. Bells go only with frames, so they cannot pile up on a slow link. */
  takeBell(now: number): string {
    if (!this.bellWanted) return '';
    this.bellWanted = false;
    this.rungAt = this.rungAt.filter((at) => now - at < BELL_SPAN_MS);
    if (this.rungAt.length >= MAX_BELLS || this.rungAt.some((at) => now - at < BELL_GAP_MS)) return '';
    this.rungAt.push(now);
    return '\x07';
  }
}
