// What a session lays over a show's scene: the help, a page of text, a message in place of the status, the lag, and a lit key.
import { type AnyKey, handsetKey } from '../phone/handset/keys';
import { monotonicMs } from './clock';
import type { Picture } from './output/renderer';
import { isSteered, type Scene } from './show';

const KEY_LIGHT_MS = 160;

export class Overlays {
  isHelpShown = false;
  /** The first that fits takes the place of the phone. */
  texts: readonly string[] | undefined;
  private flash: { text: string; until: number } | undefined;
  private lit: { key: AnyKey; until: number } | undefined;

  constructor(private readonly canSuspend: boolean) {}

  /** When one of them ends. */
  get dueAt(): number {
    return Math.min(this.flash?.until ?? Infinity, this.lit?.until ?? Infinity);
  }

  /** Replaces the status for a while. With no text, it ends that. */
  showFlash(text: string | undefined, ms: number): void {
    this.flash = text === undefined ? undefined : { text, until: monotonicMs() + ms };
  }

  lightKey(key: AnyKey): void {
    this.lit = { key, until: monotonicMs() + KEY_LIGHT_MS };
  }

  expire(now: number): void {
    if (this.flash && now >= this.flash.until) this.flash = undefined;
    if (this.lit && now >= this.lit.until) this.lit = undefined;
  }

  layOver(scene: Scene, lag: string | undefined): Picture {
    const { kind, frame, fit, backlight, title, status, more, hints, isFirstGame, preview, isHolding } = scene;
    // A host starts the next round by itself.
    if (isSteered(kind)) this.texts = undefined;
    // The fields are named one by one, since a spread of the scene costs a twentieth of a frame.
    return {
      kind,
      frame,
      fit,
      backlight,
      title,
      more,
      hints,
      texts: this.texts,
      isFirstGame,
      preview,
      isHolding,
      status: this.flash?.text ?? status,
      // A live match already shows each player's lag.
      roundTrip: kind === 'live' ? undefined : lag,
      litKey: this.lit && handsetKey(this.lit.key, isSteered(kind)),
      help: this.isHelpShown,
      canSuspend: this.canSuspend,
      notice: undefined,
    };
  }
}
