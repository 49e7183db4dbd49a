// Arena's three bots. Snakes there are short, so each steers by the straight distance to a target, and looks no further than a trap.
import { type Direction, DIRECTIONS, opposite } from '../../core/direction';
import { type Cell, type Point } from '../../core/grid';
import { hash } from '../../core/hash';
import type { Board, BoardSnake, Bot } from '../board';
import { noise } from '../bot-noise';
import { hitPoints } from './points';
import { GRID } from './world';

/** The percent of the time in which it goes straight on without looking for food, a stretch of steps at a time. */
const DREAMING = { easy: 60, normal: 30 };
const STRETCH_STEPS = 8;
/** The percent chance that Easy fails to steer. */
const MISS_CHANCE = 20;
/** The percent chance of not seeing a head that has only just moved into the way. With none, nobody could be cut off. */
const LATE = { easy: 60, normal: 40, hard: 30 };
/** What a late bot has not seen yet: about a quarter of a second at the usual level. */
const REACTION_STEPS = 2;
/** How far ahead Hard guesses another's way. */
const HUNT_STEPS = 4;
const COST = { crash: 1000, trap: 300, headOn: 30, turn: 0.3 };
/** The distance to food when there is none. It must cost less than a trap. */
const FAR = 100;
/** What Hard adds to the distance of a food that another snake would reach first. */
const LOST_RACE = 12;

class Situation {
  readonly grid = GRID;
  readonly own: BoardSnake;
  readonly head: Cell;
  /** Those that are on the field. */
  readonly rivals: readonly BoardSnake[];
  /** Snakes are short, so a list is quicker to make than a map of the field. */
  private readonly blocked: Cell[] = [];

  constructor(
    readonly board: Board,
    seat: number,
    latePercent: number,
  ) {
    const { snakes = [] } = board;
    this.own = snakes[seat];
    this.head = this.cell(this.own.cells[0]);
    this.rivals = snakes.filter(({ cells }, other) => other !== seat && cells.length > 0);
    for (const { cells, growth, phase } of snakes) {
      if (phase === 'waiting' && cells !== this.own.cells) continue;
      for (let i = 0; i < cells.length - Number(growth === 0); i++) this.blocked.push(this.cell(cells[i]));
    }
    if (99 - noise(board, seat) >= latePercent) return;
    const unseen: Cell[] = [];
    for (const { cells } of this.rivals)
      for (const point of cells.slice(0, REACTION_STEPS)) unseen.push(this.cell(point));
    this.blocked = this.blocked.filter((cell) => !unseen.includes(cell));
  }

  cell({ x, y }: Point): Cell {
    return this.grid.cell(x, y);
  }

  distance(from: Cell, to: Point): number {
    return this.grid.distance(from, this.cell(to));
  }

  isBlocked(cell: Cell): boolean {
    return this.blocked.includes(cell);
  }

  /** Whether less room than the snake's length lies beyond the cell. */
  isTrap(start: Cell): boolean {
    const room = [start];
    for (const cell of room) {
      if (room.length > this.own.cells.length) return false;
      for (const next of this.grid.neighbours(cell)) if (!room.includes(next) && !this.isBlocked(next)) room.push(next);
    }
    return true;
  }

  /** The direction whose next cell costs least. */
  choose(cost: (next: Cell) => number): Direction {
    return this.cheapest(this.head, this.own.heading, cost);
  }

  private cheapest(from: Cell, heading: Direction, cost: (next: Cell) => number): Direction {
    let best = { direction: heading, cost: Infinity };
    for (const direction of DIRECTIONS) {
      if (direction === opposite(heading)) continue;
      const next = this.grid.neighbour(from, direction);
      const total = this.isBlocked(next) ? COST.crash : cost(next) + (direction === heading ? 0 : COST.turn);
      if (total < best.cost) best = { direction, cost: total };
    }
    return best.direction;
  }

  dangerAt(next: Cell): number {
    // The cell behind a head is blocked, unless the bot has not seen it yet.
    const isContested = this.rivals.some(
      ({ cells }) => this.distance(next, cells[0]) === 1 && next !== this.cell(cells[1]),
    );
    return (this.isTrap(next) ? COST.trap : 0) + (isContested ? COST.headOn : 0);
  }

  /** The cells through which a snake will go if it heads from food to food, as most do. */
  pathOf({ cells, heading }: BoardSnake): Cell[] {
    const path = [this.cell(cells[0])];
    let foods = this.board.foods.map((food) => this.cell(food));
    for (let [cell, way] = [path[0], heading]; path.length <= HUNT_STEPS; path.push(cell)) {
      const from = cell;
      foods = foods.filter((food) => food !== from);
      way = this.cheapest(from, way, (next) => Math.min(FAR, ...foods.map((food) => this.grid.distance(next, food))));
      cell = this.grid.neighbour(from, way);
    }
    return path;
  }

  /** For each snake that is worth a hit: how many points, and where it is going. */
  prey(): { points: number; path: Cell[] }[] {
    const { snakes = [], rules = 1 } = this.board;
    return snakes.flatMap((snake, seat) => {
      if (snake === this.own || snake.phase !== 'live') return [];
      const points = hitPoints(rules, snake.cells.length, this.own.earnedFrom?.[seat] ?? 0);
      return points > 0 && this.distance(this.head, snake.cells[0]) <= 2 * HUNT_STEPS
        ? { points, path: this.pathOf(snake) }
        : [];
    });
  }

  /** The steps until it can cross a path exactly one step ahead of its snake. Any sooner, and that snake would swerve. */
  toCutOff(next: Cell, path: readonly Cell[]): number {
    const steps = path.findIndex((cell, i) => this.grid.distance(next, cell) === i - 2);
    return steps === -1 ? Infinity : steps;
  }

  /** `extra` is added to each food's distance. */
  toFood(next: Cell, extra: readonly number[] = []): number {
    return Math.min(FAR, ...this.board.foods.map((food, i) => this.distance(next, food) + (extra[i] ?? 0)));
  }
}

/** With no lapses, even a careless bot takes the shortest way to every food, as no person does. */
function isDreaming({ board }: Situation, seat: number, percent: number): boolean {
  const stretch = Math.floor(((board.stepsLeft ?? 0) + seat) / STRETCH_STEPS);
  // The oldest food brings the seed in. Without it, each seat would dream at the same times in every round.
  const { x, y } = board.foods.at(0) ?? { x: 0, y: 0 };
  return hash(`${stretch} ${seat} ${x} ${y}`) % 100 < percent;
}

function easy(situation: Situation, seat: number): Direction {
  if (noise(situation.board, seat) < MISS_CHANCE) return situation.own.heading;
  const isIdle = isDreaming(situation, seat, DREAMING.easy);
  return situation.choose((next) => (isIdle ? 0 : situation.toFood(next)));
}

function normal(situation: Situation, seat: number): Direction {
  const isIdle = isDreaming(situation, seat, DREAMING.normal);
  return situation.choose((next) => situation.dangerAt(next) + (isIdle ? 0 : situation.toFood(next)));
}

/** It leaves alone the foods that it would not get, and likes those that have others near them. It cuts others off where that pays. */
function hard(situation: Situation): Direction {
  const { board, rivals, head } = situation;
  const extra = board.foods.map((food) => {
    const cell = situation.cell(food);
    const steps = situation.distance(head, food);
    const isTheirs = ({ cells: [theirHead] }: BoardSnake): boolean => {
      const theirs = situation.distance(cell, theirHead);
      return (
        theirs < steps && board.foods.every((other) => situation.distance(situation.cell(theirHead), other) >= theirs)
      );
    };
    const onward = Math.min(10, ...board.foods.map((other) => situation.distance(cell, other) || Infinity));
    return (rivals.some(isTheirs) || steps > (food.stepsLeft ?? Infinity) ? LOST_RACE : 0) + onward / 2;
  });
  const prey = situation.prey();
  // Each point that a hit would bring is worth a step out of its way.
  const toHit = (next: Cell): number[] => prey.map(({ points, path }) => situation.toCutOff(next, path) - points);
  return situation.choose((next) => situation.dangerAt(next) + Math.min(situation.toFood(next, extra), ...toHit(next)));
}

const onField =
  (play: (situation: Situation, seat: number) => Direction, latePercent: number): Bot =>
  (board, seat) => {
    const own = board.snakes?.[seat];
    if (!own) throw new RangeError(`this board has no seat ${seat}`);
    return own.cells.length > 0 ? play(new Situation(board, seat, latePercent), seat) : own.heading;
  };

export const ARENA_BOTS = {
  easy: onField(easy, LATE.easy),
  normal: onField(normal, LATE.normal),
  hard: onField(hard, LATE.hard),
};
