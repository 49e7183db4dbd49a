// Arena's rules. Nothing in them depends on which seat a snake has.
import { blocks } from '../../core/body';
import type { Cell } from '../../core/grid';
import { FormatError } from '../../core/schema';
import { requestTurn, takeTurn } from '../../core/steering';
import { wideBelow } from '../../core/wide-random';
import type { Emit, Rules } from '../game';
import { stepMsAt } from '../levels';
import { advanceSnake, createSnake } from '../world';
import { FOOD_STEPS, placeSnake, START_LENGTH, topUpFood } from './placement';
import { type ArenaSnake, type ArenaWorld, GRID, type Phase } from './world';

const ROUND_MS = 120_000;
const RESUME_MS = 1200;
export const FOOD_POINTS = 1;
export const HIT_POINTS = 5;
/** Shorter than the field is high, so that no snake can be a fence from edge to edge. */
export const MAX_LENGTH = 16;
/** A crashed snake leaves a food for each so many cells that it has grown, so crashing never makes food. */
const CELLS_PER_REMAINS = 2;

/** How long each phase lasts, and what follows it. `crashed` outlasts the allowance for lag, so a crash that is taken back has never been drawn. */
const TIMING: Partial<Record<Phase, { readonly ms: number; readonly next: Phase }>> = {
  crashed: { ms: 400, next: 'gone' },
  gone: { ms: 400, next: 'waiting' },
  waiting: { ms: 1200, next: 'safe' },
  safe: { ms: 1500, next: 'live' },
};

const roundSteps = (stepMs: number): number => Math.round(ROUND_MS / stepMs);

function enter(world: ArenaWorld, snake: ArenaSnake, phase: Phase): void {
  snake.phase = phase;
  snake.phaseSteps = Math.ceil((TIMING[phase]?.ms ?? 0) / world.stepMs);
  if (phase === 'waiting') placeSnake(world, snake);
  if (phase === 'crashed') snake.wreck = snake.body.splice(0);
  if (phase !== 'gone') return;
  const count = Math.ceil((snake.wreck.length - START_LENGTH) / CELLS_PER_REMAINS);
  const cells = snake.wreck.splice(0).filter((_, i) => i % CELLS_PER_REMAINS === 1);
  for (const cell of cells.slice(0, count))
    if (!world.foods.some((food) => food.cell === cell))
      world.foods.push({ cell, stepsLeft: FOOD_STEPS, isRemains: true });
}

/** Nothing if a live snake's way is clear. Only the body of one other snake has a `scorer`. */
function crashOf({ snakes }: ArenaWorld, wanted: readonly Cell[], seat: number): { scorer?: number } | undefined {
  const others = [...snakes.keys()].filter((other) => other !== seat && snakes[other].phase === 'live');
  const isHit = (other: number): boolean => blocks(snakes[other].body, wanted[seat], snakes[other].growth > 0);
  const isSwap = (other: number): boolean =>
    wanted[other] === snakes[seat].body[0] && wanted[seat] === snakes[other].body[0];
  if (isHit(seat) || others.some(isSwap)) return {};
  const hit = others.filter(isHit);
  if (hit.length === 1) return { scorer: hit[0] };
  return hit.length > 1 || others.some((other) => wanted[other] === wanted[seat]) ? {} : undefined;
}

/** Safe snakes can share a cell, and then all of them eat. */
function eat(world: ArenaWorld, movers: readonly number[], emit: Emit): void {
  const eaters = movers.filter((seat) => world.foods.some(({ cell }) => cell === world.snakes[seat].body[0]));
  const eaten = eaters.map((seat) => world.snakes[seat].body[0]);
  world.foods = world.foods.filter((food) => --food.stepsLeft > 0 && !eaten.includes(food.cell));
  for (const seat of eaters) {
    const snake = world.snakes[seat];
    if (snake.body.length + snake.growth < MAX_LENGTH) snake.growth++;
    snake.tally.foods++;
    snake.tally.score += FOOD_POINTS;
    emit({ type: 'food', seat });
  }
}

function moveAll(world: ArenaWorld, emit: Emit): void {
  const { snakes } = world;
  const movers = [...snakes.keys()].filter((seat) => snakes[seat].phase === 'safe' || snakes[seat].phase === 'live');
  const wanted: Cell[] = [];
  for (const seat of movers) wanted[seat] = GRID.neighbour(snakes[seat].body[0], takeTurn(snakes[seat].steering));
  const crashes = snakes.map(({ phase }, seat) => (phase === 'live' ? crashOf(world, wanted, seat) : undefined));
  for (const seat of movers) {
    const crash = crashes[seat];
    if (!crash) {
      advanceSnake(snakes[seat], wanted[seat]);
      continue;
    }
    enter(world, snakes[seat], 'crashed');
    snakes[seat].crashes++;
    emit({ type: 'crash', seat });
    const { scorer } = crash;
    if (scorer === undefined) continue;
    snakes[scorer].hits++;
    snakes[scorer].tally.score += HIT_POINTS;
    emit({ type: 'hit', seat: scorer });
  }
  eat(world, movers, emit);
}

/** From a seat picked at random, since those that are placed first have the choice of the field. */
function inFairOrder({ snakes, random }: ArenaWorld): ArenaSnake[] {
  const first = wideBelow(random, snakes.length);
  return [...snakes.slice(first), ...snakes.slice(0, first)];
}

function finish({ snakes }: ArenaWorld): void {
  const present = snakes.filter(({ phase }) => phase !== 'out');
  const best = present.filter(({ tally }) => present.every((other) => other.tally.score <= tally.score));
  for (const snake of snakes) snake.outcome = !best.includes(snake) ? 'lost' : best.length === 1 ? 'won' : 'drawn';
}

const freshSnake = (turnQueue: boolean): ArenaSnake => ({
  ...createSnake([], 'right', turnQueue),
  phase: 'out',
  phaseSteps: 0,
  wreck: [],
  hits: 0,
  crashes: 0,
});

export const ARENA_RULES: Rules<ArenaWorld> = {
  grid: GRID,

  start({ choices, seed, turnQueue }) {
    const stepMs = stepMsAt(Number(choices.level));
    const world: ArenaWorld = {
      random: { state: seed },
      snakes: Array.from({ length: Number(choices.seats) }, () => freshSnake(turnQueue)),
      dueAt: stepMs,
      stepMs,
      stepsLeft: roundSteps(stepMs),
      foods: [],
      isResuming: false,
    };
    for (const snake of inFairOrder(world)) enter(world, snake, 'waiting');
    topUpFood(world);
    return world;
  },

  steer({ snakes }, seat, direction) {
    return snakes[seat].body.length > 0 && requestTurn(snakes[seat].steering, direction);
  },

  resume(world, time) {
    world.dueAt = time + RESUME_MS;
    world.isResuming = true;
  },

  join(world, seat) {
    if (world.snakes[seat].phase !== 'out') return false;
    enter(world, world.snakes[seat], 'waiting');
    return true;
  },

  leave({ snakes }, seat) {
    if (snakes[seat].phase === 'out') return false;
    Object.assign(snakes[seat], freshSnake(false));
    return true;
  },

  step(world, emit) {
    const due = inFairOrder(world).filter((snake) => snake.phaseSteps > 0 && --snake.phaseSteps === 0);
    moveAll(world, emit);
    for (const snake of due) enter(world, snake, TIMING[snake.phase]?.next ?? snake.phase);
    topUpFood(world);
    world.isResuming = false;
    world.dueAt += world.stepMs;
    if (--world.stepsLeft === 0) finish(world);
  },

  restore(world, foods, { stepsLeft, snakes }) {
    world.stepsLeft = stepsLeft;
    world.foods = foods.map(({ cell, stepsLeft = FOOD_STEPS, isRemains = false }) => ({ cell, stepsLeft, isRemains }));
    world.snakes.forEach((snake, seat) => {
      const { phase = 'live', phaseSteps = 0, wreck = [], turn } = snakes[seat];
      if (snake.body.length > 0 !== ['waiting', 'safe', 'live'].includes(phase))
        throw new FormatError(`board.snakes.${seat} has cells that do not suit its phase`);
      Object.assign(snake, { phase, phaseSteps, wreck: [...wreck] });
      if (turn) requestTurn(snake.steering, turn);
    });
  },

  scenery: ({ foods, stepMs, stepsLeft, snakes }) => ({
    foods: foods.map((food) => ({ ...food, points: FOOD_POINTS })),
    round: {
      round: 1,
      step: roundSteps(stepMs) - stepsLeft + 1,
      stepsLeft,
      drawsInARow: 0,
      snakes: snakes.map(({ phase, phaseSteps, wreck, steering }) => ({
        roundsWon: 0,
        blocked: false,
        phase,
        phaseSteps,
        wreck,
        ...(steering.waiting && { turn: steering.waiting }),
      })),
    },
  }),
};
