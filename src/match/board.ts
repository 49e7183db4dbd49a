// A match's board, as the public API gives it.
import type { Point } from '../core/grid';
import type { Board } from '../games/board';
import type { GameId } from '../games/catalogue';
import type { Match } from './match';

export interface MatchBoard extends Board {
  readonly game: GameId;
}

/** A copy, so that changing it changes nothing in the game. */
export function boardOf(match: Match): MatchBoard {
  const { game, world, setup, time, outcome } = match;
  const { grid } = game;
  const { body, steering, growth, tally } = world.snakes[0];
  const { foods, walls = [], creature, monster, solo, round: facts } = game.scenery(world);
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
  if (!facts) return Object.assign(board, solo);
  const snakes = world.snakes.map(({ body, steering, growth, tally }, seat) => {
    const { roundsWon, blocked, phase, phaseSteps, earnedFrom, turn, wreck } = facts.snakes[seat];
    const snake = { cells: points(body), heading: steering.heading, growth, score: tally.score, roundsWon, blocked };
    return wreck
      ? Object.assign(snake, { phase, phaseSteps, earnedFrom }, turn && { turn }, { wreck: points(wreck) })
      : snake;
  });
  const { round, step, stepsLeft, drawsInARow } = facts;
  const [choices, rules] = [{ ...setup.choices }, setup.rules ?? 1];
  return Object.assign(board, { snakes, round, step, stepsLeft, drawsInARow, choices, rules, winner: match.winner });
}
