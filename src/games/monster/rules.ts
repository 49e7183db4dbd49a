// Monster's rules: the snake and its hunter each move on a clock of their own.
import { type Cell, NOWHERE } from '../../core/grid';
import { below, type Random } from '../../core/random';
import { face, intended, requestTurn, takeTurn } from '../../core/steering';
import type { Emit, Rules } from '../game';
import { advanceSnake, createSnake, type Snake, type World } from '../world';
import { GRID, MONSTER_START, placeNumbers, SNAKE_START } from './field';

const STEP_MS = 350;
const GROWING_STEP_MS = 530;
const MONSTER_FASTEST_MS = 400;
const MONSTER_SLOWEST_MS = 720;
const CONTACT_GAP_MS = 1000;
const CLOCK_TICK_MS = 1000;

/** The snake's streak counts the foods eaten in order from 1. */
export interface MonsterWorld extends World {
  /** Those that are left. Each is worth its number. */
  foods: readonly { readonly cell: Cell; readonly points: number }[];
  monster: Cell;
  halted: boolean;
  snakeMovedAt: number;
  /** Null while the snake is halted or stands at the border. */
  snakeDueAt: number | null;
  monsterDueAt: number;
  clockDueAt: number;
  touching: boolean;
  /** When the monster last stopped touching the snake. */
  partedAt: number;
}

const stepMs = ({ growth }: Snake): number => (growth > 0 ? GROWING_STEP_MS : STEP_MS);

function monsterInterval(random: Random): number {
  return MONSTER_FASTEST_MS + below(random, MONSTER_SLOWEST_MS - MONSTER_FASTEST_MS + 1);
}

function reschedule(world: MonsterWorld): void {
  world.dueAt = Math.min(world.snakeDueAt ?? Infinity, world.monsterDueAt, world.clockDueAt);
}

/** The snake moves at once if a whole step's time has passed since its last move, and never sooner than that. */
function setOff(world: MonsterWorld, time: number): void {
  world.halted = false;
  world.snakeDueAt = Math.max(time + 1, world.snakeMovedAt + stepMs(world.snakes[0]));
}

function eat(world: MonsterWorld, snake: Snake, emit: Emit): void {
  const { tally, body } = snake;
  const food = world.foods.find(({ cell }) => cell === body[0]);
  if (!food) return;
  world.foods = world.foods.filter((other) => other !== food);
  snake.growth += food.points;
  tally.score += food.points;
  if (++tally.foods === food.points && tally.streak === food.points - 1) tally.streak = food.points;
  emit({ type: 'food' });
}

function moveSnake(world: MonsterWorld, time: number, emit: Emit): void {
  const [snake] = world.snakes;
  const heading = takeTurn(snake.steering);
  const next = GRID.neighbour(snake.body[0], heading);
  if (next === NOWHERE) {
    world.snakeDueAt = intended(snake.steering) === heading ? null : time + 1;
    return;
  }
  advanceSnake(snake, next);
  eat(world, snake, emit);
  world.snakeMovedAt = time;
  world.snakeDueAt = time + stepMs(snake);
}

function moveMonster(world: MonsterWorld): void {
  const [head] = world.snakes[0].body;
  const dx = GRID.x(head) - GRID.x(world.monster);
  const dy = GRID.y(head) - GRID.y(world.monster);
  world.monster += Math.abs(dx) >= Math.abs(dy) ? Math.sign(dx) : Math.sign(dy) * GRID.width;
  world.monsterDueAt += monsterInterval(world.random);
}

function countContact(world: MonsterWorld, time: number, emit: Emit): void {
  const { body, tally } = world.snakes[0];
  const touching = body.includes(world.monster);
  if (touching === world.touching) return;
  world.touching = touching;
  if (!touching) {
    world.partedAt = time;
  } else if (time - world.partedAt >= CONTACT_GAP_MS) {
    tally.contacts++;
    emit({ type: 'contact' });
  }
}

export const MONSTER_RULES: Rules<MonsterWorld> = {
  grid: GRID,

  start({ seed, turnQueue }) {
    const random = { state: seed };
    const foods = placeNumbers(random).map((cell, i) => ({ cell, points: i + 1 }));
    return {
      random,
      snakes: [createSnake(SNAKE_START, 'right', turnQueue)],
      dueAt: STEP_MS,
      foods,
      monster: MONSTER_START,
      halted: false,
      snakeMovedAt: 0,
      snakeDueAt: STEP_MS,
      monsterDueAt: monsterInterval(random),
      clockDueAt: CLOCK_TICK_MS,
      touching: false,
      partedAt: -CONTACT_GAP_MS,
    };
  },

  steer(world, seat, direction, time) {
    const { steering } = world.snakes[seat];
    if (world.snakeDueAt !== null) return requestTurn(steering, direction, true);
    face(steering, direction);
    setOff(world, time);
    reschedule(world);
    return true;
  },

  halt(world, _, time) {
    if (world.halted) {
      setOff(world, time);
    } else {
      world.halted = true;
      world.snakeDueAt = null;
    }
    reschedule(world);
    return true;
  },

  step(world, emit) {
    const time = world.dueAt;
    if (time === world.snakeDueAt) moveSnake(world, time, emit);
    else if (time === world.monsterDueAt) moveMonster(world);
    else world.clockDueAt += CLOCK_TICK_MS;
    reschedule(world);

    if (world.monster === world.snakes[0].body[0]) world.snakes[0].outcome = 'lost';
    else if (world.foods.length === 0) world.snakes[0].outcome = 'won';
    else countContact(world, time, emit);
  },

  nextMoveAt: ({ snakeDueAt, monsterDueAt }) => snakeDueAt ?? monsterDueAt,

  scenery: ({ foods, monster }) => ({ foods, monster }),
};
