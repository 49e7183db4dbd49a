// Where snakes come back, and where food falls.
import { type Direction, DIRECTIONS, opposite } from '../../core/direction';
import type { Cell } from '../../core/grid';
import { face } from '../../core/steering';
import { wideBelow } from '../../core/wide-random';
import { type ArenaSnake, type ArenaWorld, GRID } from './world';

export const START_LENGTH = 4;
export const FOOD_STEPS = 60;
/** Under rules 1, beyond one for each snake. Since then there is one for every two, so that snakes meet over them. */
const SPARE_FOODS = 3;
const PLACES_TRIED = 16;
/** A new snake stands whole on the screen, and has some way to go before it reaches an edge. */
const EDGE = START_LENGTH;

function lineFrom(head: Cell, direction: Direction, length: number): Cell[] {
  const cells = [head];
  while (cells.length < length) cells.push(GRID.neighbour(cells[cells.length - 1], direction));
  return cells;
}

const takenCells = ({ snakes }: ArenaWorld): Cell[] => snakes.flatMap(({ body, wreck }) => [...body, ...wreck]);

/** Of some places picked at random, the one that is furthest from every snake. */
export function placeSnake(world: ArenaWorld, snake: ArenaSnake): void {
  const { random } = world;
  const taken = takenCells(world);
  const places = Array.from({ length: PLACES_TRIED }, () => {
    const [x, y] = [GRID.width, GRID.height].map((size) => EDGE + wideBelow(random, size - 2 * EDGE));
    const heading = DIRECTIONS[wideBelow(random, DIRECTIONS.length)];
    const body = lineFrom(GRID.cell(x, y), opposite(heading), START_LENGTH);
    const isOnFood = world.foods.some(({ cell }) => body.includes(cell));
    return {
      body,
      heading,
      room: isOnFood ? 0 : Math.min(GRID.size, ...taken.map((cell) => GRID.distance(cell, body[0]))),
    };
  });
  const best = places.reduce((a, b) => (b.room > a.room ? b : a));
  snake.body.splice(0, Infinity, ...best.body);
  snake.growth = 0;
  face(snake.steering, best.heading);
}

export function topUpFood(world: ArenaWorld): void {
  const { snakes, foods, random } = world;
  const present = snakes.filter(({ phase }) => phase !== 'out').length;
  const wanted = world.rules === 1 ? present + SPARE_FOODS : Math.ceil(present / 2) + 1;
  let count = foods.filter(({ isRemains }) => !isRemains).length;
  for (let tries = 0; count < wanted && tries < GRID.size; tries++) {
    const cell = wideBelow(random, GRID.size);
    // Two foods side by side would be drawn as one blot.
    if (takenCells(world).includes(cell) || foods.some((food) => GRID.distance(food.cell, cell) < 3)) continue;
    // Their times differ, so that the first ones do not all move at once.
    foods.push({ cell, stepsLeft: FOOD_STEPS + wideBelow(random, FOOD_STEPS / 3), isRemains: false });
    count++;
  }
}
