// A bot at a match that runs on a clock. Its turns are inputs like any other, so a recording does not need it.
import type { Direction } from '../core/direction';
import { type Board, boardOf } from './board';
import type { Match } from './match';

/** Is given a duel's board, and the seat whose snake it steers. */
export type Bot = (board: Board, seat: number) => Direction;

export class BotSeat {
  private answeredFor: number | undefined;

  constructor(
    private readonly match: Match,
    private readonly bot: Bot,
    private readonly seat = 1,
  ) {}

  /** Call after every step. The bot is asked once for each move. */
  move(): void {
    const { match, seat } = this;
    if (match.isOver || match.game.isInInterval?.(match.world) || match.nextMoveAt === this.answeredFor) return;
    this.answeredFor = match.nextMoveAt;
    match.steer(this.bot(boardOf(match), seat), seat);
  }
}
