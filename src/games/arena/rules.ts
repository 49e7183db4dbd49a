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
import { FOOD_POINTS, hitPoints } from './points';
import { type ArenaSnake, type ArenaWorld, type Crash, GRID, type Phase } from './world';

const ROUND_MS = 120_000;
const RESUME_MS = 1200;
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
  if (phase === 'safe') snake.crash = null;
  if (phase === 'crashed') snake.wreck = snake.body.splice(0);
  if (phase !== 'gone') return;
  const count = Math.ceil((snake.wreck.length - START_LENGTH) / CELLS_PER_REMAINS);
  const cells = snake.wreck.splice(0).filter((_, i) => i % CELLS_PER_REMAINS === 1);
  for (const cell of cells.slice(0, count))
    if (!world.foods.some((food) => food.cell === cell))
      world.foods.push({ cell, stepsLeft: FOOD_STEPS, isRemains: true });
}

/** Nothing if a live snake's way is clear. */
function crashOf({ snakes }: ArenaWorld, wanted: readonly Cell[], seat: number): Pick<Crash, 'into'> | undefined {
  const others = [...snakes.keys()].filter((other) => other !== seat && snakes[other].phase === 'live');
  const isHit = (other: number): boolean => blocks(snakes[other].body, wanted[seat], snakes[other].growth > 0);
  const isSwap = (other: number): boolean =>
    wanted[other] === snakes[seat].body[0] && wanted[seat] === snakes[other].body[0];
  if (isHit(seat)) return { into: seat };
  if (others.some(isSwap)) return { into: null };
  const hit = others.filter(isHit);
  if (hit.length === 1) return { into: hit[0] };
  return hit.length > 1 || others.some((other) => wanted[other] === wanted[seat]) ? { into: null } : undefined;
}

function crashInto(world: ArenaWorld, seat: number, cell: Cell, into: number | null, emit: Emit): void {
  const victim = world.snakes[seat];
  const scorer = into === null || into === seat ? undefined : world.snakes[into];
  const points = scorer ? hitPoints(world.rules, victim.body.length, scorer.earnedFrom[seat]) : 0;
  enter(world, victim, 'crashed');
  victim.crashes++;
  victim.crash = { cell, into, points };
  emit({ type: 'crash', seat });
  if (!scorer) return;
  scorer.hits++;
  scorer.tally.score += points;
  scorer.earnedFrom[seat] += points;
  emit({ type: 'hit', seat: world.snakes.indexOf(scorer) });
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
    if (crash) crashInto(world, seat, wanted[seat], crash.into, emit);
    else advanceSnake(snakes[seat], wanted[seat]);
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

const freshSnake = (seats: number, turnQueue: boolean): ArenaSnake => ({
  ...createSnake([], 'right', turnQueue),
  phase: 'out',
  phaseSteps: 0,
  wreck: [],
  hits: 0,
  crashes: 0,
  earnedFrom: Array<number>(seats).fill(0),
  crash: null,
});

export const ARENA_RULES: Rules<ArenaWorld> = {
  grid: GRID,

  start({ choices, seed, turnQueue, rules = 1 }) {
    const stepMs = stepMsAt(Number(choices.level));
    const world: ArenaWorld = {
      random: { state: seed },
      snakes: Array.from({ length: Number(choices.seats) }, () => freshSnake(Number(choices.seats), turnQueue)),
      rules,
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
    Object.assign(snakes[seat], freshSnake(snakes.length, false));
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
      const { phase = 'live', phaseSteps = 0, wreck = [], turn, earnedFrom = [] } = snakes[seat];
      if (snake.body.length > 0 !== ['waiting', 'safe', 'live'].includes(phase))
        throw new FormatError(`board.snakes.${seat} has cells that do not suit its phase`);
      Object.assign(snake, {
        phase,
        phaseSteps,
        wreck: [...wreck],
        earnedFrom: snakes.map((_, i) => earnedFrom[i] ?? 0),
      });
      if (turn) requestTurn(snake.steering, turn);
    });
  },

  scenery: ({ foods, stepMs, stepsLeft, snakes }) => ({
    foods: foods.map(({ cell, stepsLeft, isRemains }) => ({ cell, points: FOOD_POINTS, stepsLeft, isRemains })),
    round: {
      round: 1,
      step: roundSteps(stepMs) - stepsLeft + 1,
      stepsLeft,
      drawsInARow: 0,
      snakes: snakes.map(({ phase, phaseSteps, wreck, steering, earnedFrom }) => ({
        roundsWon: 0,
        blocked: false,
        phase,
        phaseSteps,
        wreck,
        earnedFrom: [...earnedFrom],
        turn: steering.waiting ?? undefined,
      })),
    },
  }),
};
