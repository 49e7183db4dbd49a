// Who fills the seats of a match. It is no rule of the game: every seat's turns are recorded alike.
import type { Direction } from '../core/direction';
import type { Board } from './board';
import type { Setup } from './recording';

/** Is given the board, and the seat whose snake it steers. */
export type Bot = (board: Board, seat: number) => Direction;

export interface Seat {
  readonly name: string;
  /** Whether someone at this phone steers it. */
  readonly isAtKeyboard?: boolean;
  /** For a program. It is called once for each move, and may answer at once or later. */
  readonly ask?: (board: Board, seat: number, answer: (direction: Direction) => void) => void;
  /** Before its first move, and again whenever a paused match is continued. */
  readonly onStart?: (board: Board, seat: number, setup: Setup) => void;
  readonly onEnd?: (board: Board, seat: number) => void;
  /** What the players should know of it just now, such as that it was late. */
  readonly status?: () => string | undefined;
}

export const botSeat = (name: string, bot: Bot): Seat => ({
  name,
  ask: (board, seat, answer) => answer(bot(board, seat)),
});
