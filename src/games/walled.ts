// The rules that Arcade and Micro share: the border and the body kill, and one food at a time adds a cell.
import { blocks, type Body, moveTo } from '../core/body';
import { type Cell, type Grid, NOWHERE } from '../core/grid';
import { pick, type Random } from '../core/random';
import { takeTurn } from '../core/steering';
import type { Scenery } from './game';
import type { World } from './world';

export const CELL_PIXELS = 2;

export interface WalledWorld extends World {
  food: Cell;
}

export function randomFreeCell(grid: Grid, body: Body, random: Random): Cell {
  const taken = new Set(body);
  const free = grid.cellsWhere((cell) => !taken.has(cell));
  return free.length > 0 ? pick(random, free) : NOWHERE;
}

/** Moves one cell, scoring `points` and replacing the food if it is there. */
export function crawl(grid: Grid, world: WalledWorld, points: number): 'crashed' | 'moved' | 'ate' {
  const { body, steering, tally } = world.snakes[0];
  const next = grid.neighbour(body[0], takeTurn(steering));
  if (next === NOWHERE || blocks(body, next, false)) {
    world.outcome = 'lost';
    return 'crashed';
  }
  const eats = next === world.food;
  moveTo(body, next, eats);
  tally.steps++;
  if (!eats) return 'moved';

  tally.score += points;
  tally.foods++;
  world.food = randomFreeCell(grid, body, world.random);
  if (world.food === NOWHERE) world.outcome = 'won';
  return 'ate';
}

export function foodScenery(food: Cell, points: number): Scenery {
  return { foods: food === NOWHERE ? [] : [{ cell: food, points }] };
}
