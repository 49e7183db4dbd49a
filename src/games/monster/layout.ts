// Monster's field, and how a game is laid out on it.
import { DIRECTIONS } from '../../core/direction';
import { type Cell, Grid, NOWHERE } from '../../core/grid';
import type { Random } from '../../core/random';

/** Cells of 4 pixels. A digit is a pixel taller, but larger cells leave too little room to run. */
export const GRID = new Grid(20, 10);
const FOOD_COUNT = 9;

export interface Layout {
  /** Tail first. */
  readonly snake: readonly Cell[];
  readonly monster: Cell;
  /** The cells of foods 1, 2, 3 and so on. */
  readonly foods: readonly Cell[];
}

function withinOne(a: Cell, b: Cell): boolean {
  return Math.abs(GRID.x(a) - GRID.x(b)) <= 1 && Math.abs(GRID.y(a) - GRID.y(b)) <= 1;
}

const isAtBorder = (cell: Cell): boolean => DIRECTIONS.some((direction) => GRID.neighbour(cell, direction) === NOWHERE);

/** Digits keep clear of each other and of the border, where they would be hard to read. */
export function randomLayout(random: Random): Layout {
  const snake = [0, 1, 2].map((x) => GRID.cell(x + 1, GRID.height - 2));
  const monster = GRID.cell(GRID.width - 2, 1);
  const foods: Cell[] = [];
  while (foods.length < FOOD_COUNT) {
    const taken = [...snake, monster, ...foods];
    const suits = (cell: Cell): boolean => !isAtBorder(cell) && !taken.some((other) => withinOne(cell, other));
    foods.push(random.pick(GRID.cellsWhere(suits)));
  }
  return { snake, monster, foods };
}
