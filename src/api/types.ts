// The public API's own types. Everything here is promised to keep working.
import type { Board } from '../games/board';
import type { GameId } from '../games/catalogue';
import type { Result, RoundEvent } from '../games/game';
import type { ToneEvent } from '../phone/buzzer';
import type { Key } from '../phone/keys';

/** Data that JSON can hold, which every later release will open. Its other fields are private. */
export interface Memory {
  readonly version: number;
}

export interface PhoneOptions {
  /** What `memory()` returned earlier, perhaps by way of JSON. */
  readonly memory?: Memory;
  /** The generator's state: 0 to 65520, but not 45988. It replaces the one in `memory`. */
  readonly seed?: number;
  /** Off by default, as on the phone. */
  readonly turnQueue?: boolean;
  /** Opens this game's menu instead of Snake II's splash. */
  readonly game?: GameId;
  /** 1 to 9, for Snake II and Micro. Like `maze` and `pace`, it is as if chosen in the menu of the game that opens. */
  readonly level?: number;
  /** 0 to 5, for Snake II. */
  readonly maze?: number;
  /** For Arcade. */
  readonly pace?: 'full' | 'half';
  /** The date and time at time 0, which dates high scores and picks the Daily. */
  readonly date?: Date;
}

/** Later releases may add types, so ignore those that you do not know. */
export type PhoneEvent =
  | ToneEvent
  | (RoundEvent & { readonly at: number; readonly game: GameId })
  | { readonly type: 'over'; readonly at: number; readonly game: GameId; readonly result: Result }
  | { readonly type: 'exit'; readonly at: number };

/** A phone with no clock of its own. Times are whole milliseconds since it was switched on. */
export interface Phone {
  readonly now: number;
  /** The next time at which anything happens by itself, or Infinity. */
  readonly nextChangeAt: number;
  readonly backlight: boolean;
  /** Whether Snake II has been left. */
  readonly closed: boolean;
  /** The open game's board: under way, paused or just ended. */
  readonly board: Board | undefined;
  /** Runs the clock to the time `to`, and returns the events since the last call. */
  advance(to: number): PhoneEvent[];
  /** A key goes down now. It takes effect 18 ms later. */
  press(key: Key, heldMs?: number): void;
  /** 84 × 48 bytes, row by row, 1 for dark. */
  frame(): Uint8Array;
  /** Enters Snake II again at the splash. A game under way is paused first. */
  reopen(): void;
  /** What to pass as `memory` next time. A game under way is saved as paused. */
  memory(): Memory;
}
