// Stand-ins for Duel's players, to measure the bots against.
import { DIRECTIONS, type Direction, OFFSETS } from '../../src/core/direction';
import { wideBelow } from '../../src/core/wide-random';
import type { Board, BoardSnake, Bot } from '../../src/games/board';
import { Position } from '../../src/games/duel/bots/position';
import { stepMsAt } from '../../src/games/levels';
import { createMatch } from '../../src/index';

/** Makes a player for one round. */
export type Entrant = (seed: number) => Bot;

/** The percent of a person's turns that come a step late. */
const LATE_TURNS = 10;

/** The open move that leaves room for the snake's length, and then has the least cost. */
function cheapest(board: Board, seat: number, costOf: (position: Position, cell: number) => number): Direction {
  const position = new Position(board, seat);
  const { heading } = board.snakes[seat];
  const options = position.openMoves(0).map((move) => {
    const cell = position.target(0, move);
    const cellsShort = Math.max(0, position.length(0) - position.territory([cell]).cells[0]);
    const direction = DIRECTIONS[move];
    return { direction, cost: 1000 * cellsShort + costOf(position, cell) + (direction === heading ? 0 : 0.5) };
  });
  return options.sort((a, b) => a.cost - b.cost).at(0)?.direction ?? heading;
}

/** It never eats and never slips. It keeps to open ground, and waits for the other to crash. */
export const nonEater: Entrant = () => (board, seat) =>
  cheapest(board, seat, (position, cell) => {
    const rivalCells = position.openMoves(1).map((move) => position.target(1, move));
    const room = Math.min(180, ...rivalCells.map((to) => (to === cell ? 0 : position.territory([cell, to]).cells[0])));
    return 60 * Number(cell === position.food) - room;
  });

/** Where a snake would be after so many steps with no turn. */
function goneStraightOn({ width, height }: Board, snake: BoardSnake, steps: number): BoardSnake {
  const [dx, dy] = OFFSETS[snake.heading];
  const [{ x, y }] = snake.cells;
  const ahead = Array.from({ length: steps }, (_, i) => ({
    x: (x + dx * (steps - i) + width) % width,
    y: (y + dy * (steps - i) + height) % height,
  }));
  return { ...snake, cells: [...ahead, ...snake.cells].slice(0, snake.cells.length) };
}

/**
 * It heads for the food, and knows where its own snake is. But it sees the food, the rival and its own being blocked only
 * after its reaction time, which is within 100 ms of `reactionMs`, and some of its turns are late.
 */
export const person =
  (reactionMs: number): Entrant =>
  (seed) => {
    const random = { state: seed };
    const boards: Board[] = [];
    return (board, seat) => {
      boards.unshift(board);
      const ms = reactionMs - 100 + wideBelow(random, 201);
      const lag = Math.min(boards.length - 1, Math.floor(ms / stepMsAt(Number(board.choices.level))));
      const { foods, snakes } = boards[lag];
      const own = board.snakes[seat];
      if (own.blocked ? !snakes[seat].blocked : wideBelow(random, 100) < LATE_TURNS) return own.heading;
      const rival = own.blocked ? board.snakes[1 - seat] : goneStraightOn(board, snakes[1 - seat], lag);
      const seen = { ...board, foods, snakes: snakes.with(seat, own).with(1 - seat, rival) };
      return cheapest(seen, seat, (position, cell) => {
        const isRisky = position.openMoves(1).some((move) => position.target(1, move) === cell);
        return 100 * Number(isRisky) + Math.min(100, position.territory([cell]).toFood[0]);
      });
    };
  };

/** Single rounds, one to a seed, counted for the first entrant, who takes each seat by turns. */
export function duelSeries(entrants: readonly Entrant[], firstSeed: number, rounds: number, choices = {}) {
  const counts = { won: 0, lost: 0, drawn: 0, steps: 0 };
  for (let seed = firstSeed; seed < firstSeed + rounds; seed++) {
    const match = createMatch({ game: 'duel', seed, ...choices });
    const seats = [seed % 2, 1 - (seed % 2)];
    const players = entrants.map((entrant) => entrant(seed));
    let end;
    while (!end) {
      const { board } = match;
      players.forEach((player, i) => match.steer(player(board, seats[i]), seats[i]));
      end = match.step().find(({ type }) => type === 'round');
      counts.steps++;
    }
    counts[end.winner === null ? 'drawn' : end.winner === seats[0] ? 'won' : 'lost']++;
  }
  return counts;
}
