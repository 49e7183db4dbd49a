// What a session is given beside its terminal and its show.
import type { Settings } from '../settings/settings';
import type { Speaker } from './output/sound';

/** What only a terminal on this machine has. */
export interface LocalOptions {
  readonly speaker?: Speaker;
  /** Called for Ctrl-Z. */
  readonly suspend?: () => void;
  /** For a terminal that does not report its focus. Called at each frame of a game that can be paused. */
  readonly checkIfLeft?: (onLeft: () => void) => void;
}

/** What only a session that shares a host with others has. */
export interface RemoteOptions {
  /** A terminal that stops answering for this long may have lost its link, so the game is paused. */
  readonly silenceMs?: number;
  readonly throttle?: Throttle;
  /** Told once, at the first key, unless the terminal has reported its focus by then. */
  readonly focusAdvice?: string;
}

/** Shares out a host's time. `isMoving` is for the ordinary steps of a game that is played or watched live. */
export interface Throttle {
  /** How long the session must wait before its next turn of work. */
  waitMs(isMoving: boolean): number;
  charge(ms: number, isMoving: boolean): void;
}

export interface SessionOptions extends LocalOptions, RemoteOptions {
  /** Read again at `restyle`. */
  readonly settings: Settings;
  /** The renderer that a flag asked for. */
  readonly forcedRenderer?: Settings['renderer'];
  readonly muted: boolean;
}
