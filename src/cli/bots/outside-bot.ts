// A bot that runs outside this process: a module, a program or a server.
import type { Direction } from '../../core/direction';
import type { Board } from '../../games/board';
import { FAILURE, UserError } from '../errors';

/** How long a bot has to start. */
export const LOAD_MS = 5000;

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
  /** A bot that takes longer over a move has failed. */
  readonly moveMs: number;
  /** Takes what it prints. */
  readonly log?: (text: string) => void;
}

/** Calls reach the bot in order, and reject with a BotFault. */
export interface OutsideBot {
  /** As it was given. */
  readonly source: string;
  /** Short enough for the LCD. */
  readonly name: string;
  /** `stepMs` is the time that it has for a move if it is not to be late. */
  start(board: Board, seat: number, stepMs: number): Promise<void>;
  move(board: Board, seat: number): Promise<Direction>;
  end(board: Board, seat: number): Promise<void>;
  /** Settles once nothing of it is left. It rejects if the bot has printed more answers than it was asked for. */
  stop(): Promise<void>;
}

export const hangs = (ms: number): string => `hangs: it gave no answer within ${ms / 1000} s`;

/** `when` is such as "seed 3, step 41". */
export function blame(source: string, error: unknown, when?: string, exitCode = FAILURE): unknown {
  if (!(error instanceof BotFault)) return error;
  return new UserError(`the bot ${source} ${error.message}${when ? ` (${when})` : ''}`, exitCode, error.details);
}
