// Duel's rules. Nothing in them depends on which seat a snake has.
import { blocks, tailOf } from '../../core/body';
import { type Direction, opposite } from '../../core/direction';
import { type Cell, NOWHERE } from '../../core/grid';
import { FormatError } from '../../core/schema';
import { face, requestTurn, takeTurn } from '../../core/steering';
import { wideBelow } from '../../core/wide-random';
import { Floor } from '../../mazes/floor';
import { startOf } from '../../mazes/start';
import type { Emit, Rules } from '../game';
import { stepMsAt } from '../levels';
import { GRID, numberedMaze } from '../numbered-mazes';
import { advanceSnake, createSnake, declareWinner, type Snake, type World } from '../world';
import { type DuelMaze, duelMazeOf } from './maze';

export const ROUND_STEPS = 500;
const COUNT_FROM = 3;
const COUNT_MS = 700;
const INTERVAL_MS = 2400;
/** After so many drawn rounds in a row, the match is a draw. */
export const MAX_DRAWS = 3;
/** Under rules 2, food stays for this many steps more than the nearer head needs to reach it. */
const FOOD_GRACE_STEPS = 20;

export type Obstacle = 'wall' | 'itself' | 'rival' | 'head';

/** Its score is the rounds that it has won. */
export interface DuelSnake extends Snake {
  /** The way that the head last moved. A blocked snake's heading may differ. */
  facing: Direction;
  /** What it could not move into at the last step. */
  blockedBy: Obstacle | null;
}

export interface RoundEnd {
  readonly winner: number | null;
  /** By seat. Both are null if time ran out. */
  readonly hits: readonly (Obstacle | null)[];
  /** Whether the loser gave the whole match up. */
  readonly isResigned?: boolean;
}

export interface DuelWorld extends World, DuelMaze {
  readonly snakes: readonly DuelSnake[];
  readonly level: number;
  readonly roundsToWin: number;
  round: number;
  stepsLeft: number;
  /** The number that shows, or 0 in play. */
  countdown: number;
  /** From a round's last step until the next round is laid out. */
  ending: RoundEnd | null;
  drawsInARow: number;
  food: Cell;
  /** Until the food moves. Under rules 1 it never does, and this is null. */
  foodSteps: number | null;
}

const rivalOf = (seat: number): number => 1 - seat;

function placeFood(world: DuelWorld, cells: readonly Cell[]): void {
  const free = cells.filter((cell) => world.snakes.every(({ body }) => !body.includes(cell)));
  world.food = free.length > 0 ? free[wideBelow(world.random, free.length)] : NOWHERE;
  if (world.foodSteps === null || world.food === NOWHERE) return;
  const distances = new Floor(GRID, world.walls).distancesFrom(world.food);
  world.foodSteps = FOOD_GRACE_STEPS + Math.min(...world.snakes.map(({ body }) => distances[body[0]]));
}

function countDown(world: DuelWorld, time: number): void {
  world.countdown = COUNT_FROM;
  world.dueAt = time + COUNT_MS;
}

function beginRound(world: DuelWorld, time: number): void {
  world.round++;
  world.snakes.forEach((snake, seat) => {
    const { body, heading } = world.places[(seat + world.round) % 2];
    snake.body.splice(0, Infinity, ...body);
    face(snake.steering, heading);
    Object.assign(snake, { facing: heading, blockedBy: null, growth: 0 });
  });
  world.stepsLeft = ROUND_STEPS;
  world.ending = null;
  placeFood(world, world.midway);
  countDown(world, time);
}

/** What each snake would meet in the cell that it wants. */
function obstacles({ snakes, walls }: DuelWorld, wanted: readonly Cell[]): (Obstacle | null)[] {
  const certain = wanted.map((cell, seat): Obstacle | null => {
    const [own, rival] = [snakes[seat], snakes[rivalOf(seat)]];
    if (walls.includes(cell)) return 'wall';
    if (blocks(own.body, cell, own.growth > 0)) return 'itself';
    if (cell === rival.body[0] && wanted[rivalOf(seat)] === own.body[0]) return 'head';
    if (blocks(rival.body, cell, rival.growth > 0)) return 'rival';
    return cell === wanted[rivalOf(seat)] ? 'head' : null;
  });
  // A snake that waits keeps its tail where it is.
  const meetsWaitingTail = (seat: number): boolean =>
    certain[rivalOf(seat)] !== null && wanted[seat] === tailOf(snakes[rivalOf(seat)].body);
  return certain.map((obstacle, seat) => obstacle ?? (meetsWaitingTail(seat) ? 'rival' : null));
}

function endRound(world: DuelWorld, hits: RoundEnd['hits'], emit: Emit): void {
  const { snakes } = world;
  const lead = Number(Boolean(hits[1])) - Number(Boolean(hits[0])) || snakes[0].body.length - snakes[1].body.length;
  const winner = lead === 0 ? null : lead > 0 ? 0 : 1;
  world.ending = { winner, hits };
  world.drawsInARow = winner === null ? world.drawsInARow + 1 : 0;
  if (winner !== null && ++snakes[winner].tally.score === world.roundsToWin) declareWinner(world, winner);
  if (world.drawsInARow === MAX_DRAWS) declareWinner(world, null);
  world.dueAt += INTERVAL_MS;
  emit({ type: 'round', winner, hits });
}

function moveBoth(world: DuelWorld, emit: Emit): void {
  const { snakes } = world;
  const wanted = snakes.map(({ body, steering }) => GRID.neighbour(body[0], takeTurn(steering)));
  const met = obstacles(world, wanted);
  const hits = snakes.map(({ blockedBy }, seat) => blockedBy && met[seat]);
  snakes.forEach((snake, seat) => {
    if (!met[seat]) {
      advanceSnake(snake, wanted[seat]);
      snake.facing = snake.steering.heading;
      if (snake.blockedBy) emit({ type: 'second-try', seat });
    }
    snake.blockedBy = met[seat];
  });
  const eater = snakes.findIndex(({ body }) => body[0] === world.food);
  if (world.foodSteps) world.foodSteps--;
  if (eater !== -1 || world.food === NOWHERE || world.foodSteps === 0) placeFood(world, world.open);
  if (eater !== -1) {
    snakes[eater].growth++;
    snakes[eater].tally.foods++;
    emit({ type: 'food', seat: eater });
  }
  if (--world.stepsLeft === 0 || hits.some(Boolean)) endRound(world, hits, emit);
  else world.dueAt += stepMsAt(world.level);
}

export const DUEL_RULES: Rules<DuelWorld> = {
  grid: GRID,

  start({ choices, seed, turnQueue, plan, rules = 1 }) {
    const maze = duelMazeOf(plan ? startOf(plan) : numberedMaze(Number(choices.maze)));
    if (!maze) throw new FormatError('it has no room for two snakes');
    const random = { state: seed };
    const world: DuelWorld = {
      ...maze,
      // Where the two places differ, a toss decides who has which first.
      places: wideBelow(random, 2) === 0 ? maze.places : maze.places.toReversed(),
      random,
      snakes: maze.places.map(({ body, heading }) => ({
        ...createSnake(body, heading, turnQueue),
        facing: heading,
        blockedBy: null,
      })),
      dueAt: 0,
      level: Number(choices.level),
      roundsToWin: Number(choices.rounds),
      round: 0,
      stepsLeft: 0,
      countdown: 0,
      ending: null,
      drawsInARow: 0,
      food: NOWHERE,
      foodSteps: rules > 1 ? 0 : null,
    };
    beginRound(world, 0);
    return world;
  },

  steer({ snakes, ending }, seat, direction) {
    const { steering, blockedBy, facing } = snakes[seat];
    if (ending) return false;
    if (!blockedBy) return requestTurn(steering, direction);
    // A snake that turned into a wall has not moved, so it may still take the other turn.
    return direction !== opposite(facing) && requestTurn(steering, direction, true);
  },

  resume(world, time) {
    if (!world.ending) countDown(world, time);
  },

  resign(world, seat) {
    world.ending = { winner: rivalOf(seat), hits: [null, null], isResigned: true };
    declareWinner(world, rivalOf(seat));
    world.countdown = 0;
  },

  step(world, emit) {
    if (world.ending) beginRound(world, world.dueAt);
    else if (world.countdown > 0) world.dueAt += --world.countdown > 0 ? COUNT_MS : stepMsAt(world.level);
    else moveBoth(world, emit);
  },

  nextMoveAt: ({ dueAt, countdown, level }) =>
    countdown > 0 ? dueAt + (countdown - 1) * COUNT_MS + stepMsAt(level) : dueAt,

  isInInterval: ({ ending }) => ending !== null,

  restore(world, foods, { round, stepsLeft, drawsInARow, snakes }) {
    const food = foods.at(0);
    Object.assign(world, { round, stepsLeft, drawsInARow, countdown: 0, food: food?.cell ?? NOWHERE });
    if (world.foodSteps !== null) world.foodSteps = food?.stepsLeft ?? FOOD_GRACE_STEPS;
    world.snakes.forEach((snake, seat) => {
      if (snake.body.length < 2) throw new FormatError(`board.snakes.${seat}.cells must have at least two cells`);
      snake.facing = GRID.directionTo(snake.body[1], snake.body[0]);
      // What blocked it matters only to the words at the end of a round.
      snake.blockedBy = snakes[seat].blocked ? 'rival' : null;
    });
    world.dueAt = stepMsAt(world.level);
  },

  scenery: ({ food, foodSteps, walls, round, stepsLeft, drawsInARow, snakes }) => ({
    foods: food === NOWHERE ? [] : [{ cell: food, points: 1, ...(foodSteps !== null && { stepsLeft: foodSteps }) }],
    walls,
    round: {
      round,
      step: ROUND_STEPS - stepsLeft + 1,
      stepsLeft,
      drawsInARow,
      snakes: snakes.map(({ blockedBy, tally }) => ({ roundsWon: tally.score, blocked: blockedBy !== null })),
    },
  }),
};
