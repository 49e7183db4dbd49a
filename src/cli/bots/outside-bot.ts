// A bot that runs outside this process: a module, a program or a server.
import type { Direction } from '../../core/direction';
import type { Board } from '../../games/board';
import { MAX_SEAT_NAME } from '../../match/recording';
import { FAILURE, UserError } from '../errors';

/** It leaves room to number a second bot of the same name. */
export const MAX_BOT_NAME = MAX_SEAT_NAME - '(64)'.length;
/** How long a bot has to start. */
export const LOAD_MS = 5000;

/** A bot has failed once so many of its answers in a row are late, lost or hold no move. */
export const MISSES_IN_A_ROW = 5;
/** What Battlesnake's engine usually allows. */
export const USUAL_THINK_MS = 500;

/** What a bot did wrong. The message completes the sentence "the bot ...". */
export class BotFault extends Error {
  constructor(
    message: string,
    /** Its stack, or its last output. */
    readonly details = '',
  ) {
    super(message);
  }
}

export interface BotOptions {
  /** An answer that takes longer is late, and is not used. */
  readonly moveMs: number;
  /** A process that is silent for this long has failed. By default it is `moveMs`. */
  readonly hangMs?: number;
  /** Takes what it prints. */
  readonly log?: (text: string) => void;
}

/** What came of asking for a move. */
export interface Reply {
  /** Nothing after a miss. */
  readonly direction?: Direction;
  /** Why the answer is of no use. It completes the sentence "the bot ...". */
  readonly miss?: string;
  /** How long it was waited for. Nothing if that includes starting up. */
  readonly ms?: number;
}

/** Calls reach the bot in order, and reject with a BotFault. */
export interface OutsideBot {
  /** As it was given. */
  readonly source: string;
  /** Short enough for the LCD. */
  readonly name: string;
  /** Whether it has shown that it runs, which a program does only with its first answer. */
  readonly hasStarted: boolean;
  /** `thinkMs` is the time for a move that a server is told. */
  start(board: Board, seat: number, thinkMs: number): Promise<void>;
  move(board: Board, seat: number): Promise<Reply>;
  end(board: Board, seat: number): Promise<void>;
  /** Settles once nothing of it is left. It rejects if the bot has printed more answers than it was asked for. */
  stop(): Promise<void>;
}

export const noAnswer = (ms: number): string => `gave no answer within ${ms / 1000} s`;

/** `when` is such as "seed 3, step 41". */
export function blame(source: string, error: BotFault, when?: string, exitCode = FAILURE): UserError {
  return new UserError(`the bot ${source} ${error.message}${when ? ` (${when})` : ''}`, exitCode, error.details);
}
