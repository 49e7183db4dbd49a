// Monster's field, and where everything starts on it.
import { DIRECTIONS } from '../../core/direction';
import { type Cell, Grid, NOWHERE } from '../../core/grid';
import { pick, type Random } from '../../core/random';

/** Cells of 4 pixels. A digit is a pixel taller, but larger cells leave too little room to run. */
export const GRID = new Grid(20, 10);
const FOOD_COUNT = 9;

export const SNAKE_START = [3, 2, 1].map((x) => GRID.cell(x, GRID.height - 2));
export const MONSTER_START = GRID.cell(GRID.width - 2, 1);

function withinOne(a: Cell, b: Cell): boolean {
  return Math.abs(GRID.x(a) - GRID.x(b)) <= 1 && Math.abs(GRID.y(a) - GRID.y(b)) <= 1;
}

const isAtBorder = (cell: Cell): boolean => DIRECTIONS.some((direction) => GRID.neighbour(cell, direction) === NOWHERE);

/** The cells of foods 1, 2, 3 and so on. Digits keep clear of each other and of the border, to be easy to read. */
export function placeNumbers(random: Random): Cell[] {
  const foods: Cell[] = [];
  while (foods.length < FOOD_COUNT) {
    const taken = [...SNAKE_START, MONSTER_START, ...foods];
    const suits = (cell: Cell): boolean => !isAtBorder(cell) && !taken.some((other) => withinOne(cell, other));
    foods.push(pick(random, GRID.cellsWhere(suits)));
  }
  return foods;
}
