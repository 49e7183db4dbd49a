// Arcade's rules: ever faster, with streaks and power-ups.
import { Grid } from '../../core/grid';
import { below } from '../../core/random';
import type { Emit, Rules } from '../game';
import { crawl, foodScenery, type WalledWorld } from '../walled';
import { createSnake } from '../world';

export const GRID = new Grid(20, 20);

export const STEPS_TO_REACH_FOOD = 40;
const FOOD_POINTS = 10;
const POWER_UP_ODDS = 10;
const BOOST = 1.25;

export interface ArcadeWorld extends WalledWorld {
  readonly pace: number;
  foodIsPowerUp: boolean;
  boosted: boolean;
  /** Until the food counts as missed. */
  stepsLeft: number;
  /** Kept unrounded, so that rounding never adds up to a drift. */
  exactDueAt: number;
}

function foodPoints({ snakes, foodIsPowerUp }: ArcadeWorld): number {
  return (FOOD_POINTS + snakes[0].tally.streak) * (foodIsPowerUp ? 2 : 1);
}

export function cellsPerSecond({ snakes, boosted, pace }: ArcadeWorld): number {
  return (10 + 0.5 * snakes[0].body.length) * (boosted ? BOOST : 1) * pace;
}

function scheduleStep(world: ArcadeWorld): void {
  world.exactDueAt += 1000 / cellsPerSecond(world);
  world.dueAt = Math.round(world.exactDueAt);
}

function afterEating(world: ArcadeWorld, emit: Emit): void {
  const { tally } = world.snakes[0];
  world.boosted = world.foodIsPowerUp;
  if (world.boosted) tally.powerUps++;
  tally.streak++;
  world.stepsLeft = STEPS_TO_REACH_FOOD;
  world.foodIsPowerUp = below(world.random, POWER_UP_ODDS) === 0;
  emit({ type: world.boosted ? 'power-up' : 'food' });
}

export const ARCADE_RULES: Rules<ArcadeWorld> = {
  grid: GRID,

  start({ choices, seed, turnQueue }) {
    const world: ArcadeWorld = {
      random: { state: seed },
      snakes: [createSnake([GRID.cell(10, 10)], 'right', turnQueue)],
      dueAt: 0,
      exactDueAt: 0,
      food: GRID.cell(5, 5),
      pace: choices.pace === 'half' ? 0.5 : 1,
      foodIsPowerUp: false,
      boosted: false,
      stepsLeft: STEPS_TO_REACH_FOOD,
    };
    scheduleStep(world);
    return world;
  },

  step(world, emit) {
    const move = crawl(GRID, world, foodPoints(world));
    if (move === 'ate') {
      afterEating(world, emit);
    } else if (move === 'moved' && world.stepsLeft > 0 && --world.stepsLeft === 0) {
      world.snakes[0].tally.streak = 0;
      emit({ type: 'miss' });
    }
    scheduleStep(world);
  },

  scenery(world) {
    const { food, snakes, stepsLeft, foodIsPowerUp, boosted } = world;
    return {
      foods: foodScenery(food, foodPoints(world)).foods,
      solo: { streak: snakes[0].tally.streak, streakStepsLeft: stepsLeft, foodIsPowerUp, boosted },
    };
  },
};
