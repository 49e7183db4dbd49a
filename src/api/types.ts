// The public API's own types. Everything here is promised to keep working.
import type { Direction } from '../core/direction';
import type { ChoiceOptions, GameId } from '../games/catalogue';
import type { WorldEvent } from '../games/game';
import type { BotName } from '../games/opponents';
import type { Result } from '../games/ranking';
import type { MatchBoard } from '../match/board';
import type { StoredRecording } from '../match/recording-format';
import type { ToneEvent } from '../phone/handset/buzzer';
import type { Key } from '../phone/handset/keys';

/** Data that JSON can hold, which every later release will open. Its other fields are private. */
export interface PublicMemory {
  readonly version: number;
}

export type SeatBots = readonly (BotName | null)[];

/** The game's own choices are options too: `level` and `maze` for Snake II, `level` for Micro, `pace` for Arcade, `level`, `maze` and `rounds` for Duel, and `level` and `seats` for Arena. */
export interface MatchOptions extends ChoiceOptions {
  /** Snake II unless given. A phone opens this game's menu instead of the splash. */
  readonly game?: GameId;
  /** The generator's state: 0 to 65520, but not 45988. It replaces the one in a phone's `memory`. */
  readonly seed?: number;
  /** A board of Duel or Arena to play on from. Only `seed`, `bots` and `turnQueue` go with it. */
  readonly board?: MatchBoard;
  /** By seat, the built-in bot that steers it, or null for a seat that you steer. */
  readonly bots?: SeatBots;
  /** The version of the rules; the latest unless given. Duel has rules 2, under which food that is not eaten moves. */
  readonly rules?: number;
  /** Off by default, as on the phone. */
  readonly turnQueue?: boolean;
}

export interface CloneOptions {
  /** A new state for the generator, so that the copy does not foresee the food. It then has no recording. */
  readonly seed?: number;
  /** In place of the match's own. */
  readonly bots?: SeatBots;
}

export interface PhoneOptions extends Omit<MatchOptions, 'board' | 'bots'> {
  /** What `memory()` returned earlier, perhaps by way of JSON. */
  readonly memory?: PublicMemory;
  /** The date and time at time 0, which dates high scores and picks the Daily. */
  readonly date?: Date;
}

/** Later releases may add types, so ignore those that you do not know. */
export type MatchEvent =
  | (WorldEvent & { readonly at: number; readonly game: GameId })
  | { readonly type: 'over'; readonly at: number; readonly game: GameId; readonly result: Result };

export type PublicEvent = MatchEvent | ToneEvent | { readonly type: 'exit'; readonly at: number };

/** Is given the board, and the seat whose snake it steers. */
export type PublicBot = (board: MatchBoard, seat: number) => Direction;

/** As a file holds it, once it has been through `JSON.stringify`. */
export interface PublicRecording extends StoredRecording {
  readonly format: 'snake3310-recording';
  readonly version: number;
}

/** One game, played a step at a time. */
export interface PublicMatch {
  /** With more than one snake, as seat 0 sees it. */
  readonly outcome: Result['outcome'];
  /** Once a game for more than one is over, the seat that won it, or null for a draw. */
  readonly winner: number | null | undefined;
  /** A copy, made at each reading. */
  readonly board: MatchBoard;
  /** By seat, the built-in bot that steers it, or null. */
  readonly bots: SeatBots;
  /** Takes effect at the next step, by the same rules as a key. */
  steer(direction: Direction, seat?: number): void;
  /** Halts Monster's snake, or sets it off again. It does nothing in the other games. */
  halt(): void;
  /** Runs the next step, and returns its events. */
  step(): MatchEvent[];
  /** 84 × 48 bytes, row by row, 1 for dark. */
  frame(): Uint8Array;
  /** A copy that goes its own way from here. */
  clone(options?: CloneOptions): PublicMatch;
  /** The game so far, in the form that `snake3310 verify` and `replay` take. */
  recording(): PublicRecording;
}

/** A phone with no clock of its own. Times are whole milliseconds since it was switched on. */
export interface PublicPhone {
  readonly now: number;
  /** The next time at which anything happens by itself, or Infinity. */
  readonly nextChangeAt: number;
  readonly backlight: boolean;
  /** Whether Snake II has been left. */
  readonly closed: boolean;
  /** The open game's board: under way, paused or just ended. */
  readonly board: MatchBoard | undefined;
  /** Runs the clock to the time `to`, and returns the events since the last call. */
  advance(to: number): PublicEvent[];
  /** A key goes down now. It takes effect 18 ms later. */
  press(key: Key, heldMs?: number): void;
  /** 84 × 48 bytes, row by row, 1 for dark. */
  frame(): Uint8Array;
  /** Enters Snake II again at the splash. A game under way is paused first. */
  reopen(): void;
  /** What to pass as `memory` next time. A game under way is saved as paused. */
  memory(): PublicMemory;
}
