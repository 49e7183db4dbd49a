// The state of one game. It is plain data that JSON can hold, so that any game can be copied in the same way.
import { type Body, moveTo } from '../core/body';
import type { Direction } from '../core/direction';
import type { Cell } from '../core/grid';
import type { Random } from '../core/random';
import { createSteering, type Steering } from '../core/steering';

export const OUTCOMES = ['won', 'lost', 'drawn', 'unfinished'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Running counts, which goals and trophies read. A game leaves at 0 those that it has no use for. */
export interface Tally {
  score: number;
  steps: number;
  foods: number;
  creatures: number;
  powerUps: number;
  streak: number;
  contacts: number;
}

/** In a game that has creatures, so many foods bring one. */
export const FOODS_PER_CREATURE = 5;

export interface Snake {
  /** In a game where snakes come back: how often others have hit it, and how often it has crashed. */
  hits?: number;
  crashes?: number;
  readonly body: Body;
  readonly steering: Steering;
  readonly tally: Tally;
  /** For how many more steps the tail stays where it is. */
  growth: number;
  /** The game is over once every snake's outcome is decided. */
  outcome: Outcome;
}

/** A game adds fields of its own. */
export interface World {
  /** Each world has its own generator, so that whatever is played during a pause cannot change it. */
  readonly random: Random;
  /** One for each seat. */
  readonly snakes: readonly Snake[];
  /** When the next step falls, in ms of play. */
  dueAt: number;
}

export function createSnake(body: Readonly<Body>, heading: Direction, turnQueue: boolean): Snake {
  return {
    body: [...body],
    steering: createSteering(heading, turnQueue),
    tally: { score: 0, steps: 0, foods: 0, creatures: 0, powerUps: 0, streak: 0, contacts: 0 },
    growth: 0,
    outcome: 'unfinished',
  };
}

/** Moves the head to the cell, and uses up one step of any growth. */
export function advanceSnake(snake: Snake, cell: Cell): void {
  moveTo(snake.body, cell, snake.growth > 0);
  if (snake.growth > 0) snake.growth--;
  snake.tally.steps++;
}

/** Ends the game for every seat: in a win for one and a loss for the others or, with null, in a draw. */
export function declareWinner({ snakes }: World, winner: number | null): void {
  snakes.forEach((snake, seat) => (snake.outcome = winner === null ? 'drawn' : seat === winner ? 'won' : 'lost'));
}

function copy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy);
  const fields: Record<string, unknown> = { ...value };
  for (const name in fields) if (typeof fields[name] === 'object') fields[name] = copy(fields[name]);
  return fields;
}

/** Several times as fast as structuredClone. */
export const copyWorld = <W extends World>(world: W): W => copy(world) as W;
