// Snake II's rules, as the 3310's firmware has them.
import { blocks, tailOf } from '../../core/body';
import type { Direction } from '../../core/direction';
import { type Cell, NOWHERE } from '../../core/grid';
import { takeTurn } from '../../core/steering';
import { startOf } from '../../mazes/start';
import type { Emit, Rules } from '../game';
import { stepMsAt } from '../levels';
import { GRID, numberedMaze } from '../numbered-mazes';
import { advanceSnake, createSnake, FOODS_PER_CREATURE, type Snake, type World } from '../world';
import { type Creature, creatureCovers, type IsFree, placeCreature, placeFood } from './placement';

const SECOND_TRY_MS = 98;

export interface Snake2World extends World {
  readonly level: number;
  readonly walls: readonly Cell[];
  /** Floor that cannot be reached. */
  readonly sealed: readonly Cell[];
  /** The cells where something was swallowed, oldest first, each until the tail has passed. */
  readonly bulges: Cell[];
  food: Cell;
  creature: Creature | null;
  /** The way that the head last moved. A blocked snake's heading may differ. */
  facing: Direction;
  blocked: boolean;
  foodsTowardsCreature: number;
}

function freeCells({ walls, sealed }: Pick<Snake2World, 'walls' | 'sealed'>, { body }: Snake): IsFree {
  return (cell) => !walls.includes(cell) && !sealed.includes(cell) && !body.includes(cell);
}

function swallow({ bulges }: Snake2World, cell: Cell): void {
  if (!bulges.includes(cell)) bulges.push(cell);
}

function meetCreature(world: Snake2World, { body, tally }: Snake, creature: Creature, emit: Emit): void {
  if (!creatureCovers(creature, body[0])) {
    if (--creature.countdown === 0) world.creature = null;
    return;
  }
  world.creature = null;
  swallow(world, body[0]);
  tally.score += 5 * world.level + 5 + 2 * creature.countdown;
  tally.creatures++;
  emit({ type: 'creature', kind: creature.kind, countdown: creature.countdown });
}

function eatFood(world: Snake2World, snake: Snake, emit: Emit): void {
  swallow(world, snake.body[0]);
  snake.growth++;
  snake.tally.score += world.level;
  snake.tally.foods++;

  const isFree = freeCells(world, snake);
  const bringsCreature = !world.creature && ++world.foodsTowardsCreature % FOODS_PER_CREATURE === 0;
  world.food = placeFood(world.random, isFree, world.creature);
  if (creatureCovers(world.creature, world.food)) world.creature = null;
  if (bringsCreature) world.creature = placeCreature(world.random, isFree, world.food);
  emit({ type: 'food' });
}

export const SNAKE2_RULES: Rules<Snake2World> = {
  grid: GRID,

  start({ choices, seed, turnQueue, plan }) {
    const level = Number(choices.level);
    const { walls, sealed, body, heading } = plan ? startOf(plan) : numberedMaze(Number(choices.maze));
    const random = { state: seed };
    const snake = createSnake(body, heading, turnQueue);
    return {
      random,
      snakes: [snake],
      dueAt: stepMsAt(level),
      level,
      walls,
      sealed,
      bulges: [],
      food: placeFood(random, freeCells({ walls, sealed }, snake), null),
      creature: null,
      facing: heading,
      blocked: false,
      foodsTowardsCreature: 0,
    };
  },

  resume(world, time) {
    world.dueAt = time + stepMsAt(world.level);
  },

  step(world, emit) {
    const snake = world.snakes[0];
    const heading = takeTurn(snake.steering);
    const next = GRID.neighbour(snake.body[0], heading);
    if (world.walls.includes(next) || blocks(snake.body, next, snake.growth > 0)) {
      if (world.blocked) snake.outcome = 'lost';
      world.blocked = true;
      world.dueAt += SECOND_TRY_MS;
      return;
    }
    if (world.blocked) emit({ type: 'second-try' });
    world.blocked = false;
    world.dueAt += stepMsAt(world.level);
    world.facing = heading;

    if (snake.growth === 0 && world.bulges[0] === tailOf(snake.body)) world.bulges.shift();
    advanceSnake(snake, next);
    if (world.creature) meetCreature(world, snake, world.creature, emit);
    if (next === world.food) eatFood(world, snake, emit);
    if (snake.body.length + world.walls.length + world.sealed.length === GRID.size) snake.outcome = 'won';
  },

  scenery: ({ food, level, walls, creature, blocked, foodsTowardsCreature }) => ({
    foods: food === NOWHERE ? [] : [{ cell: food, points: level }],
    walls,
    creature: creature ? { cells: [creature.cell, creature.cell + 1], countdown: creature.countdown } : undefined,
    solo: { blocked, foodsToCreature: FOODS_PER_CREATURE - (foodsTowardsCreature % FOODS_PER_CREATURE) },
  }),
};
