// What runs in a session: the phone, a replay or the demo.
import type { Fit } from '../lcd/fit';
import type { AnyKey, KeysFor } from '../phone/handset/keys';
import type { Preview, ScreenKind } from '../phone/handset/screen';

export type SceneKind = ScreenKind | 'demo';

/** Whether a snake is moving that the player steers. */
export const isSteered = (kind: SceneKind): boolean => kind === 'play' || kind === 'shared' || kind === 'live';

/** What there is to see at one moment. */
export interface Scene {
  readonly kind: SceneKind;
  /** Valid only until the next scene of any show is asked for. */
  readonly frame: Uint8Array;
  readonly fit: Fit;
  readonly backlight: boolean;
  readonly title: string;
  /** Shown beside the title, such as the score. */
  readonly status?: string;
  /** Where the "more" key leads, if anywhere. */
  readonly more?: string;
  readonly hints?: readonly string[];
  /** Whether the player may not know the keys yet. */
  readonly isFirstGame?: boolean;
  readonly preview?: Preview;
  /** Whether it stands still until it is known that no key is on its way. */
  readonly isHolding?: boolean;
}

export interface Show {
  readonly nextChangeAt: number;
  /** Whether keys are wanted as text, or for two players. */
  readonly keysFor?: KeysFor;
  /** Keys may still come for the last `lagMs` before `to`. */
  advance(to: number, lagMs: number): void;
  /** The player pressed it in answer to the picture of `lagMs` ago. */
  press(key: AnyKey, lagMs: number): void;
  /** Pauses at once, if anything is under way. */
  interrupt(): void;
  scene(): Scene;
  /** Called on every way out. */
  save(): Promise<void>;
  rememberMuted?(muted: boolean): void;
}
