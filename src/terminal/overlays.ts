// What a session lays over a show's scene: the help, a page of text, a message in place of the status, the lag, and a lit key.
import { joinPhrases } from '../core/format';
import { type AnyKey, handsetKey } from '../phone/handset/keys';
import { monotonicMs } from './clock';
import type { Picture } from './output/renderer';
import { isLive, type Scene } from './show';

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
    const isSteered = Boolean(scene.motion?.isSteered);
    // A host starts the next round by itself.
    if (isSteered) this.texts = undefined;
    // The scene is not copied, since that costs a twentieth of a frame.
    return Object.assign(scene, {
      // A live match already shows each player's lag, so it is not shown again here.
      status: joinPhrases(this.flash?.text ?? scene.status, !isLive(scene) && lag),
      texts: this.texts,
      litKey: this.lit && handsetKey(this.lit.key, isSteered),
      help: this.isHelpShown,
      canSuspend: this.canSuspend,
    });
  }
}
