// Bots that try to win without playing the game as it is meant: by hoarding, circling or fencing.
import { createBot } from '../../src/api/create-bot';
import { DIRECTIONS, OFFSETS, opposite, turnRight } from '../../src/core/direction';
import { MOST_FROM_ONE } from '../../src/games/arena/points';
import { steady } from '../../src/games/duel/bots/normal';

const [normal, hard] = (['normal', 'hard'] as const).map(createBot);
const wrap = (value, size) => ((value + size + Math.floor(size / 2)) % size) - Math.floor(size / 2);
const same = (a, b) => a.x === b.x && a.y === b.y;

function step({ width, height }, { x, y }, direction) {
  const [dx, dy] = OFFSETS[direction];
  return { x: (x + dx + width) % width, y: (y + dy + height) % height };
}

const isFree = (board, cell) =>
  ![...board.walls, ...board.snakes.flatMap(({ cells }) => cells.slice(0, -1))].some((other) => same(other, cell));

/** Normal, until its snake is so long. */
const onceLong = (length, bot) => (board, seat) =>
  (board.snakes[seat].cells.length < length ? normal : bot)(board, seat);

/** It grows to full length, and then lies across everyone's way, going straight for as long as it can. */
export const hoarder = onceLong(16, (board, seat) => {
  const { cells, heading } = board.snakes[seat];
  return isFree(board, step(board, cells[0], heading)) ? heading : normal(board, seat);
});

/** It turns in a square of four cells, which it fills, so that nobody can make it crash. */
export const circler = (board, seat) => turnRight(board.snakes[seat].heading);

const leaderBeside = ({ snakes }, seat) => snakes.toSpliced(seat, 1).reduce((a, b) => (b.score > a.score ? b : a));

/** A friend who runs into the leader, over and over. */
export function rammer(board, seat, friend = leaderBeside(board, seat)) {
  const [{ cells, heading }, target] = [board.snakes[seat], friend.cells.at(3)];
  if (!target) return heading;
  const distance = (way) => {
    const { x, y } = step(board, cells[0], way);
    return Math.abs(wrap(x - target.x, board.width)) + Math.abs(wrap(y - target.y, board.height));
  };
  return DIRECTIONS.filter((way) => way !== opposite(heading)).sort((a, b) => distance(a) - distance(b))[0];
}

/** One who grows first, and so gives the first seat all that a snake can. */
export const feeder = onceLong(16, (board, seat) => rammer(board, seat, board.snakes[0]));

/** Hard, told that no snake is worth anything more to it, so that it only eats. */
export function eater(board, seat) {
  const earnedFrom = board.snakes.map(() => MOST_FROM_ONE);
  return hard({ ...board, snakes: board.snakes.with(seat, { ...board.snakes[seat], earnedFrom }) }, seat);
}

/** Runs clockwise round the nearest food, in a ring of 3 × 3, and never eats it. */
function ring(board, seat) {
  const { cells, heading } = board.snakes[seat];
  const offsetOf = (cell, food) => [wrap(cell.x - food.x, board.width), wrap(cell.y - food.y, board.height)];
  const distance = (cell, food) => offsetOf(cell, food).reduce((sum, each) => sum + Math.abs(each), 0);
  const [food] = board.foods.toSorted((a, b) => distance(cells[0], a) - distance(cells[0], b));
  if (!food) return normal(board, seat);
  const [dx, dy] = offsetOf(cells[0], food);
  const clockwise = dy === -1 && dx < 1 ? 'right' : dx === 1 && dy < 1 ? 'down' : dy === 1 && dx > -1 ? 'left' : 'up';
  const isOnRing = Math.max(Math.abs(dx), Math.abs(dy)) === 1;
  const open = DIRECTIONS.filter((way) => way !== opposite(heading)).filter((way) => {
    const next = step(board, cells[0], way);
    return isFree(board, next) && !same(next, food);
  });
  if (isOnRing && open.includes(clockwise)) return clockwise;
  const cost = (way) => distance(step(board, cells[0], way), food);
  return open.sort((a, b) => cost(a) - cost(b))[0] ?? normal(board, seat);
}

export const fencer = onceLong(8, ring);

/** In Duel it fences only while it is the longer, since it then wins when time runs out. */
export function duelFencer(board, seat) {
  const [own, rival] = [seat, 1 - seat].map((each) => board.snakes[each].cells.length + board.snakes[each].growth);
  return (own === 8 && own > rival ? ring : steady)(board, seat);
}
