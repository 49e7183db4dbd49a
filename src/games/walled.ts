// The rules that Arcade and Micro share: the border and the body kill, and one food at a time adds a cell.
import { blocks, moveTo } from '../core/body';
import { type Cell, type Grid, NOWHERE } from '../core/grid';
import { pick } from '../core/random';
import { takeTurn } from '../core/steering';
import type { Scenery } from './game';
import type { World } from './world';

export const CELL_PIXELS = 2;

export interface WalledWorld extends World {
  food: Cell;
  /** The walls, and the floor that cannot be reached. Only a player's maze has them. */
  readonly walls?: readonly Cell[];
  readonly sealed?: readonly Cell[];
}

export function randomFreeCell(grid: Grid, { snakes, walls = [], sealed = [], random }: WalledWorld): Cell {
  const taken = new Set([...snakes[0].body, ...walls, ...sealed]);
  const free = grid.cellsWhere((cell) => !taken.has(cell));
  return free.length > 0 ? pick(random, free) : NOWHERE;
}

/** Moves one cell, scoring `points` and replacing the food if it is there. */
export function crawl(grid: Grid, world: WalledWorld, points: number): 'crashed' | 'moved' | 'ate' {
  const { body, steering, tally } = world.snakes[0];
  const next = grid.neighbour(body[0], takeTurn(steering));
  if (next === NOWHERE || world.walls?.includes(next) || blocks(body, next, false)) {
    world.snakes[0].outcome = 'lost';
    return 'crashed';
  }
  const eats = next === world.food;
  moveTo(body, next, eats);
  tally.steps++;
  if (!eats) return 'moved';

  tally.score += points;
  tally.foods++;
  world.food = randomFreeCell(grid, world);
  if (world.food === NOWHERE) world.snakes[0].outcome = 'won';
  return 'ate';
}

export function foodScenery(food: Cell, points: number): Scenery {
  return { foods: food === NOWHERE ? [] : [{ cell: food, points }] };
}
