// The rules that Arcade and Micro share: the border and the body kill, and one food at a time adds a cell.
import { Body } from '../core/body';
import type { Direction } from '../core/direction';
import { type Cell, type Grid, NOWHERE } from '../core/grid';
import { Steering } from '../core/steering';
import type { Lcd } from '../lcd/lcd';
import { emptyTally, type Outcome, type Round, type RoundContext, type Scenery } from './game';

export const CELL_PIXELS = 2;

export interface WalledLayout {
  readonly grid: Grid;
  /** Tail first. */
  readonly snake: readonly Cell[];
  readonly heading: Direction;
  /** A random free cell if left out. */
  readonly food?: Cell;
}

export abstract class WalledRound implements Round {
  readonly grid: Grid;
  readonly body: Body;
  readonly steering: Steering;
  readonly tally = emptyTally();
  readonly growth = 0;
  outcome: Outcome = 'unfinished';
  food: Cell;

  abstract readonly dueAt: number;
  /** What the food on the board would score. */
  protected abstract readonly foodPoints: number;

  constructor(
    protected readonly context: RoundContext,
    layout: WalledLayout,
  ) {
    this.grid = layout.grid;
    this.body = new Body(layout.grid, layout.snake);
    this.steering = new Steering(layout.heading, context.turnQueue);
    this.food = layout.food ?? this.randomFreeCell();
  }

  abstract step(): void;

  steer(direction: Direction): boolean {
    return this.steering.request(direction);
  }

  scenery(): Scenery {
    return { foods: this.food === NOWHERE ? [] : [{ cell: this.food, points: this.foodPoints }] };
  }

  /** Moves one cell, scoring and replacing the food if it is there. */
  protected crawl(): 'crashed' | 'moved' | 'ate' {
    const next = this.grid.neighbour(this.body.head, this.steering.takeTurn());
    if (next === NOWHERE || this.body.blocks(next, false)) {
      this.outcome = 'lost';
      return 'crashed';
    }
    const eats = next === this.food;
    this.body.moveTo(next, eats);
    this.tally.steps++;
    if (!eats) return 'moved';

    this.tally.score += this.foodPoints;
    this.tally.foods++;
    this.food = this.randomFreeCell();
    if (this.food === NOWHERE) this.outcome = 'won';
    return 'ate';
  }

  private randomFreeCell(): Cell {
    const free = this.grid.cellsWhere((cell) => !this.body.covers(cell));
    return free.length > 0 ? this.context.random.pick(free) : NOWHERE;
  }
}

/** Draws the snake and the food as 2 × 2 blocks, with the first cell at (left, top). */
export function drawWalledField(lcd: Lcd, round: WalledRound, left: number, top: number, snakeShown: boolean): void {
  const { grid, food } = round;
  const cells = snakeShown ? round.body.cells() : [];
  if (food !== NOWHERE) cells.push(food);
  for (const cell of cells) {
    lcd.fill(left + CELL_PIXELS * grid.x(cell), top + CELL_PIXELS * grid.y(cell), CELL_PIXELS, CELL_PIXELS);
  }
}
