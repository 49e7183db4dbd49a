// Players for the tests. Like any bot, they see only the public board and press keys.
import { Planner } from '../../src/bots/planner';
import { type Board, createBot, type Direction, type Phone } from '../../src/index';
import { setOff } from './phone';

export type Bot = (board: Board) => Direction | undefined;

const MOVES = [
  ['up', 0, -1],
  ['right', 1, 0],
  ['down', 0, 1],
  ['left', -1, 0],
] as const;

const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const movesFrom = ({ x, y }, { width, height }) =>
  MOVES.map(([direction, dx, dy]) => ({ direction, x: x + dx, y: y + dy })).filter(
    (to) => to.x >= 0 && to.y >= 0 && to.x < width && to.y < height,
  );

/** For Arcade and Micro: the shortest way to the food. */
export const forager: Bot = (board) => {
  const behind = MOVES[(MOVES.findIndex(([direction]) => direction === board.heading) + 2) % 4][0];
  const taken = new Set(board.snake.map(({ x, y }) => `${x},${y}`));
  const enter = ({ x, y }) => !taken.has(`${x},${y}`) && Boolean(taken.add(`${x},${y}`));
  const queue = movesFrom(board.snake[0], board).filter((move) => move.direction !== behind && enter(move));
  for (const at of queue) {
    if (distance(at, board.foods[0]) === 0) return at.direction;
    queue.push(
      ...movesFrom(at, board)
        .filter(enter)
        .map((to) => ({ ...to, direction: at.direction })),
    );
  }
  return queue.at(-1)?.direction;
};

/** For Monster: straight for the nearest number, whatever is in the way. */
export const glutton: Bot = (board) => {
  const toFood = (at) => Math.min(...board.foods.map((food) => distance(at, food)));
  return movesFrom(board.snake[0], board).sort((a, b) => toFood(a) - toFood(b))[0].direction;
};

const chase = (monster, head) => {
  const [dx, dy] = [head.x - monster.x, head.y - monster.y];
  return Math.abs(dx) >= Math.abs(dy)
    ? { ...monster, x: monster.x + Math.sign(dx) }
    : { ...monster, y: monster.y + Math.sign(dy) };
};

/** For Monster: imagines the next dozen steps against a monster a little quicker than the real one, and keeps the best lines. */
function dodge(board: Board, contactCost: number): Direction {
  const { snake, monster, foods, growth } = board;
  let lines = [{ first: undefined, snake, monster, foods, growth, lag: 250, value: 0 }];
  for (let depth = 0; depth < 12; depth++) {
    const longer = lines.flatMap((line) => {
      if (line.foods.length === 0) return [line];
      let { monster, lag } = line;
      for (lag += line.growth > 0 ? 530 : 350; lag >= 515; lag -= 515) monster = chase(monster, line.snake[0]);
      const toBody = Math.min(...line.snake.map((cell) => distance(cell, monster)));
      return movesFrom(line.snake[0], board).map((head) => {
        const eaten = line.foods.find((food) => distance(food, head) === 0);
        const gap = Math.min(distance(monster, line.snake[0]), distance(monster, head));
        const cost = ([2000, 100, 5][gap] ?? 0) + ([1, 0.1][toBody] ?? 0) * contactCost;
        return {
          first: line.first ?? head.direction,
          snake: [head, ...(line.growth > 0 ? line.snake : line.snake.slice(0, -1))],
          monster,
          foods: line.foods.filter((food) => food !== eaten),
          growth: Math.max(0, line.growth - 1) + (eaten?.points ?? 0),
          lag,
          value: line.value + ((eaten ? 30 : 0) - cost) * 0.93 ** depth,
        };
      });
    });
    const seen = new Set();
    const isFirstOfItsKind = ({ snake: [head], foods }) => {
      const kind = `${head.x},${head.y},${foods.length}`;
      return !seen.has(kind) && seen.add(kind);
    };
    lines = longer
      .map((line) => ({
        ...line,
        promise:
          line.value -
          Math.min(30, ...line.foods.map((food) => distance(food, line.snake[0]))) * Math.sign(line.foods.length),
      }))
      .sort((a, b) => b.promise - a.promise)
      .filter(isFirstOfItsKind)
      .slice(0, 50);
  }
  return lines[0].first;
}

export const dodger: Bot = (board) => dodge(board, 0);
export const shyDodger: Bot = (board) => dodge(board, 300);

export function botFor(board: Board): Bot {
  if (board.game === 'duel') return (current) => createBot('hard')(current, 0);
  if (board.game !== 'snake2') return board.game === 'monster' ? dodger : forager;
  const planner = new Planner(board);
  return (current) => planner.next(current);
}

/** Plays the game that is on the board until it ends or `until` holds, and returns the events. */
export function playOut(phone: Phone, bot = botFor(phone.board), until = (board: Board) => board.ms > 3_600_000) {
  const events = [];
  let asked;
  for (let board = phone.board; board.outcome === 'unfinished' && !until(board); board = phone.board) {
    const moment = `${board.steps} ${board.round} ${board.stepsLeft}`;
    const direction = moment === asked ? undefined : bot(board);
    if (direction) phone.press(`steer-${direction}`);
    asked = moment;
    setOff(phone);
    events.push(...phone.advance(phone.nextChangeAt));
  }
  return events;
}

/** A seat for any function of the board. */
export const programSeat = (name, bot) => ({ name, ask: (board, seat, answer) => answer(bot(board, seat)) });
