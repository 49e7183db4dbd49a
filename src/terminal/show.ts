// What runs in a session: the phone, a replay or the demo.
import type { SpareRows } from '../lcd/lcd';
import type { AnyKey, KeysFor } from '../phone/handset/keys';
import type { ScreenKind } from '../phone/handset/screen';

export type SceneKind = ScreenKind | 'demo';

/** What there is to see at one moment. */
export interface Scene {
  readonly kind: SceneKind;
  /** Valid only until the next scene of any show is asked for. */
  readonly frame: Uint8Array;
  readonly spareRows: SpareRows;
  /** Pixel rows at the top whose blank columns may be closed up. */
  readonly headerRows?: number;
  readonly backlight: boolean;
  readonly title: string;
  /** Shown beside the title, such as the score. */
  readonly status?: string;
}

export interface Show {
  readonly nextChangeAt: number;
  /** Whether keys are wanted as text, or for two players. */
  readonly keysFor?: KeysFor;
  advance(to: number): void;
  press(key: AnyKey): void;
  /** Pauses at once, if anything is under way. */
  interrupt(): void;
  scene(): Scene;
  /** Called on every way out. */
  save(): Promise<void>;
  rememberMuted?(muted: boolean): void;
}
