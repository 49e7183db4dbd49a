// Micro's rules: the whole LCD as one field.
import { Grid, NOWHERE } from '../../core/grid';
import { face, requestTurn } from '../../core/steering';
import { LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import { type Maze, startOf } from '../../mazes/start';
import type { Rules } from '../game';
import { stepMsAt } from '../levels';
import { CELL_PIXELS, crawl, foodScenery, randomFreeCell, type WalledWorld } from '../walled';
import { createSnake } from '../world';

/** The enclosure and the gap inside it, a pixel each. */
export const MARGIN = 2;
const START_LENGTH = 4;

const cellsAcross = (pixels: number): number => Math.floor((pixels - 2 * MARGIN) / CELL_PIXELS);
export const GRID = new Grid(cellsAcross(LCD_WIDTH), cellsAcross(LCD_HEIGHT));
const OPEN_FIELD: Maze = {
  walls: [],
  sealed: [],
  body: [GRID.cell(GRID.width / 2, GRID.height / 2)],
  heading: 'right',
};

export interface MicroWorld extends WalledWorld {
  readonly level: number;
  steered: boolean;
}

export const MICRO_RULES: Rules<MicroWorld> = {
  grid: GRID,

  start({ choices, seed, turnQueue, plan }) {
    const level = Number(choices.level);
    const { walls, sealed, body, heading } = plan ? startOf(plan) : OPEN_FIELD;
    const snakes = [createSnake(Array<number>(START_LENGTH).fill(body[0]), heading, turnQueue)];
    const world: MicroWorld = {
      random: { state: seed },
      snakes,
      dueAt: stepMsAt(level),
      food: NOWHERE,
      walls,
      sealed,
      level,
      steered: false,
    };
    world.food = randomFreeCell(GRID, world);
    return world;
  },

  steer(world, seat, direction) {
    const { steering } = world.snakes[seat];
    if (world.steered) return requestTurn(steering, direction);
    // The snake starts coiled in one cell, so its first move may be in any direction.
    face(steering, direction);
    world.steered = true;
    return true;
  },

  resume(world, time) {
    world.dueAt = time + stepMsAt(world.level);
  },

  step(world, emit) {
    if (crawl(GRID, world, world.level) === 'ate') emit({ type: 'food' });
    world.dueAt += stepMsAt(world.level);
  },

  scenery: ({ food, level, walls }) => ({ ...foodScenery(food, level), walls }),
};
