// Who fills the seats of a match. It is no rule of the game: every seat's turns are recorded alike.
import type { Direction } from '../core/direction';
import { capitalise } from '../core/format';
import type { Board } from '../games/board';
import { botOf, type GameId } from '../games/catalogue';
import type { BotName } from '../games/opponents';
import type { Setup } from './recording';

/** A program steers, or gives its seat up. */
export type Answer = Direction | 'resign' | 'leave';

export interface Seat {
  readonly name: string;
  /** Whether someone at this phone steers it. */
  readonly isAtKeyboard?: boolean;
  /** For a program. It is called once for each move, and may answer at once or later. */
  readonly ask?: (board: Board, seat: number, answer: (move: Answer) => void) => void;
  /** Before its first move, and again whenever a paused match is continued. */
  readonly onStart?: (board: Board, seat: number, setup: Setup) => void;
  readonly onEnd?: (board: Board, seat: number) => void;
  /** What the players should know of it just now, such as that it was late. */
  readonly status?: () => string | undefined;
}

/** One of the game's own bots. */
export function botSeat(game: GameId, bot: BotName, name = capitalise(bot)): Seat {
  const play = botOf(game, bot);
  return { name, ask: (board, seat, answer) => answer(play(board, seat)) };
}
