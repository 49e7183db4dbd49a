// What runs in a session: the phone, a replay or the demo.
import type { AnyKey, KeysFor } from '../phone/handset/keys';
import type { Motion, Screen } from '../phone/handset/screen';

/** What there is to see at one moment. */
export interface Scene extends Pick<Screen, 'fit' | 'motion' | 'hints' | 'needsHints' | 'ownKeys' | 'preview'> {
  /** Valid only until the next scene of any show is asked for. */
  readonly frame: Uint8Array;
  readonly backlight: boolean;
  readonly title: string;
  /** Shown beside the title, such as the score. */
  readonly status?: string;
  /** Whether it stands still until it is known that no key is on its way. */
  readonly isHolding?: boolean;
}

/** Whether the player steers in a game that cannot wait for them. */
export const isLive = ({ motion }: Pick<Scene, 'motion'>): boolean =>
  motion !== undefined && motion.isSteered && !motion.canPause;

export interface Show {
  readonly nextChangeAt: number;
  /** Whether keys are wanted as text, for two players, or all alike. */
  readonly keysFor?: KeysFor;
  /** Of what it shows now. */
  readonly motion?: Motion;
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
