// The read-only view of a game that the public API gives to bots and other front ends.
import type { Direction } from '../core/direction';
import type { Point } from '../core/grid';
import type { GameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { FoodFacts, SnakeFacts } from '../games/game';
import { withoutOpponent } from '../games/opponents';
import type { Outcome } from '../games/world';
import type { Match } from './match';

export interface BoardSnake extends SnakeFacts<Point> {
  /** Head first. In Arena it is empty while the snake is off the field. */
  readonly cells: readonly Point[];
  readonly heading: Direction;
  readonly growth: number;
  readonly score: number;
}

/** What a game for more than one adds to the board, whose other fields are then the first seat's. */
interface Contest {
  /** By seat. */
  readonly snakes: readonly BoardSnake[];
  /** From 1. */
  readonly round: number;
  /** The number of the round's next step, from 1. */
  readonly step: number;
  /** Until the round ends. */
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

export interface Board extends Partial<Contest> {
  readonly game: GameId;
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

/** A copy, so that changing it changes nothing in the game. */
export function boardOf(match: Match): Board {
  const { game, world, setup, time, outcome } = match;
  const { grid } = game;
  const { body, steering, growth, tally } = world.snakes[0];
  const { foods, walls = [], creature, monster, contest } = game.scenery(world);
  const points = (cells: readonly number[]): Point[] => cells.map((cell) => grid.point(cell));
  const board = {
    game: setup.game,
    width: grid.width,
    height: grid.height,
    wraps: grid.wraps,
    walls: points(walls),
    snake: points(body),
    heading: steering.heading,
    growth,
    foods: foods.map(({ cell, points, stepsLeft, isRemains }) =>
      // Only where they apply, and without a spread, which would halve the speed of reading a board.
      stepsLeft === undefined
        ? { x: grid.x(cell), y: grid.y(cell), points }
        : { x: grid.x(cell), y: grid.y(cell), points, stepsLeft, isRemains: Boolean(isRemains) },
    ),
    creature: creature && { cells: points(creature.cells), countdown: creature.countdown },
    monster: monster === undefined ? undefined : grid.point(monster),
    score: tally.score,
    steps: tally.steps,
    ms: time,
    outcome,
  };
  if (!contest) return board;
  const snakes = world.snakes.map((snake, seat) => {
    const { wreck, ...facts } = contest.snakes[seat];
    return {
      cells: points(snake.body),
      heading: snake.steering.heading,
      growth: snake.growth,
      score: snake.tally.score,
      ...facts,
      ...(wreck && { wreck: points(wreck) }),
    };
  });
  const { round, step, stepsLeft, drawsInARow } = contest;
  const [choices, rules] = [withoutOpponent(setup.choices), setup.rules ?? 1];
  return { ...board, snakes, round, step, stepsLeft, drawsInARow, choices, rules, winner: match.winner };
}
