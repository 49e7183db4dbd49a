// The read-only view of a game that bots and other front ends are given.
import type { Direction } from '../core/direction';
import type { Cell, Point } from '../core/grid';
import type { Choices } from './choice';
import type { Outcome } from './world';

export interface FoodFacts {
  readonly points: number;
  /** The steps until it moves, in a game where food moves. */
  readonly stepsLeft?: number;
  /** In Arena, whether a crashed snake has left it. It then vanishes in place of moving. */
  readonly isRemains?: boolean;
}

export const PHASES = ['out', 'crashed', 'gone', 'waiting', 'safe', 'live'] as const;

export interface SnakeFacts<Position = Cell> {
  readonly roundsWon: number;
  /** In Duel, whether it had to wait at the last step, and so loses the round if it is blocked at the next. */
  readonly blocked: boolean;
  /** In Arena. Only a live snake can hit or be hit, and only a safe or a live one moves. */
  readonly phase?: (typeof PHASES)[number];
  /** The steps until the next phase. */
  readonly phaseSteps?: number;
  /** In Arena, a turn that it has been given and has yet to make, as when it was steered while it waited. */
  readonly turn?: Direction;
  /** In Arena, by seat, the points that hits on each snake have brought it. */
  readonly earnedFrom?: readonly number[];
  /** Where a crashed snake lies. */
  readonly wreck?: readonly Position[];
}

export interface BoardSnake extends SnakeFacts<Point> {
  /** Head first. In Arena it is empty while the snake is off the field. */
  readonly cells: readonly Point[];
  readonly heading: Direction;
  readonly growth: number;
  readonly score: number;
}

/** What a game for more than one adds to the board, whose other fields are then the first seat's. */
interface ContestFields {
  /** By seat. */
  readonly snakes: readonly BoardSnake[];
  /** From 1. */
  readonly round: number;
  /** The number of the round's next step, from 1. */
  readonly step: number;
  /** The steps until the round ends. */
  readonly stepsLeft: number;
  /** Three end a duel. */
  readonly drawsInARow: number;
  /** Such as `level` and `rounds`. */
  readonly choices: Choices;
  /** The version of the rules. */
  readonly rules: number;
  /** A seat, or null for a draw, once the match is over. */
  readonly winner: number | null | undefined;
}

/** What decides the next step of a game for one, and does not lie on the field. */
export interface SoloFacts {
  /** In Snake II, whether the snake had to wait at the last step, and so dies if it is blocked at the next. */
  readonly blocked?: boolean;
  /** In Snake II, the foods to eat until a creature comes. None counts while there is one. */
  readonly foodsToCreature?: number;
  /** In Arcade, the foods in a row that were reached in time. */
  readonly streak?: number;
  /** In Arcade, the steps until the food counts as missed, which ends the streak. */
  readonly streakStepsLeft?: number;
  readonly foodIsPowerUp?: boolean;
  /** In Arcade, whether the last food was a power-up, which speeds the snake up. */
  readonly boosted?: boolean;
}

export interface Board extends SoloFacts, Partial<ContestFields> {
  readonly width: number;
  readonly height: number;
  /** Whether the snake leaves at one edge to come in at the opposite one. */
  readonly wraps: boolean;
  readonly walls: readonly Point[];
  /** Head first. */
  readonly snake: readonly Point[];
  readonly heading: Direction;
  /** Steps for which the tail will hold. */
  readonly growth: number;
  readonly foods: readonly (Point & FoodFacts)[];
  readonly creature: { readonly cells: readonly Point[]; readonly countdown: number } | undefined;
  readonly monster: Point | undefined;
  readonly score: number;
  /** Cells moved so far. */
  readonly steps: number;
  /** Time in play. */
  readonly ms: number;
  readonly outcome: Outcome;
}

/** Is given the board, and the seat whose snake it steers. It keeps nothing, so it may play any number of seats. */
export type Bot = (board: Board, seat: number) => Direction;
