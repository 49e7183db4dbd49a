// A player for any field with one food. It takes the shortest way to a creature or the food if its tail can still be
// reached from there, and otherwise follows its tail.
import type { Direction } from '../core/direction';
import type { Point } from '../core/grid';
import type { Board } from '../games/board';
import { BotField } from '../games/bot-field';
import { giveUp, MAX_STUCK_STEPS } from './give-up';

/** After following its tail for this many steps per cell of its length, it takes an unsafe way. */
const MAX_WAIT_PER_CELL = 6;

export class Forager {
  private readonly field: BotField;
  private waited = 0;

  constructor(board: Board) {
    this.field = new BotField(board);
  }

  /** Call once after every step. Returns nothing if there is no way left. */
  next(board: Board): Direction | undefined {
    const { field } = this;
    const snake = board.snake.map((point) => field.cell(point));
    const [head] = snake;
    // A snake too short to have a neck still may not turn round.
    const taken = field.mark(
      snake,
      field.neighbours(head).filter((cell) => field.directionTo(cell, head) === board.heading && board.steps > 0),
    );
    const wayTo = (point: Point): number[] | undefined =>
      taken[field.cell(point)] ? undefined : field.shortestPath(head, field.cell(point), taken);
    const { cells = [], countdown = 0 } = board.creature ?? {};
    const way = cells.map(wayTo).find((path) => path && path.length <= countdown) ?? board.foods.map(wayTo).at(0);
    const isSafe = way && this.reachesTail([...way.toReversed(), ...snake].slice(0, snake.length + board.growth + 1));
    if (!isSafe) this.waited++;
    if (way && (isSafe || this.waited > Math.min(MAX_STUCK_STEPS, MAX_WAIT_PER_CELL * snake.length))) {
      if (way.length === 1) this.waited = 0;
      return field.directionTo(head, way[0]);
    }
    if (this.waited > MAX_STUCK_STEPS && board.foods.length > 0)
      return giveUp(field, snake, field.cell(board.foods[0]), board.heading);
    const free = field.neighbours(head).filter((cell) => !taken[cell]);
    const next = free.find((cell) => this.reachesTail([cell, ...snake.slice(0, -1)])) ?? free.at(0);
    return next === undefined ? undefined : field.directionTo(head, next);
  }

  private reachesTail(snake: readonly number[]): boolean {
    return (
      snake.length <= 2 ||
      (this.field.shortestPath(snake[0], snake[snake.length - 1], this.field.mark(snake))?.length ?? 0) > 1
    );
  }
}
