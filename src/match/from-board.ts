// A match made from what a bot was shown. A board says nothing of the generator, so food falls elsewhere than in the real match.
import { type InferOutput, optional } from 'valibot';
import { DIRECTIONS } from '../core/direction';
import { checkFields } from '../core/fields';
import type { Cell, Grid, Point } from '../core/grid';
import {
  anyList,
  anyObject,
  check,
  FormatError,
  isObject,
  listOf,
  objectWith,
  oneOf,
  trueOrFalse,
  wholeNumber,
} from '../core/schema';
import { face } from '../core/steering';
import { type FoodFacts, PHASES, type SnakeFacts } from '../games/board';
import { GAME_IDS, GAMES } from '../games/catalogue';
import { declareWinner } from '../games/world';
import { Floor } from '../mazes/floor';
import { FLOOR, type Plan, WALL, withMark } from '../mazes/plan';
import { Match } from './match';
import { MAX_PLAY_MS } from './recording';
import { checkSetup } from './recording-format';

const count = wholeNumber(1_000_000);
const boardFields = {
  choices: anyObject,
  rules: count,
  walls: anyList,
  foods: anyList,
  snakes: anyList,
  round: count,
  stepsLeft: count,
  drawsInARow: count,
  steps: count,
  ms: wholeNumber(MAX_PLAY_MS),
};
const boardSchema = objectWith(boardFields);
const foodSchema = objectWith({ points: count, stepsLeft: optional(wholeNumber()) });
const snakeFields = {
  cells: anyList,
  heading: oneOf(DIRECTIONS),
  growth: count,
  score: count,
  roundsWon: count,
  blocked: trueOrFalse,
  phaseSteps: optional(wholeNumber()),
  earnedFrom: optional(listOf(count)),
};
const snakeSchema = objectWith(snakeFields);

const POINT_FIELDS = ['x', 'y'];
const FOOD_FIELDS = [...POINT_FIELDS, 'points', 'stepsLeft', 'isRemains'];
const SNAKE_FIELDS = [...Object.keys(snakeFields), 'phase', 'turn', 'wreck'];
const BOARD_FIELDS = [
  ...Object.keys(boardFields),
  ...['game', 'winner'],
  // These follow from the others, and are not read.
  ...['width', 'height', 'wraps', 'snake', 'heading', 'growth', 'creature', 'monster', 'score', 'outcome', 'step'],
];

function cellsOf(grid: Grid, points: unknown, place: string, fields = POINT_FIELDS): Cell[] {
  const isWithin = (value: unknown, size: number): boolean =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < size;
  return check(points, anyList, place).map((point, i) => {
    if (isObject(point)) checkFields(point, fields, `a field of ${place}.${i}`);
    if (!isObject(point) || !isWithin(point.x, grid.width) || !isWithin(point.y, grid.height))
      throw new FormatError(`${place}.${i} must be the x and y of a cell on the field`);
    return grid.cell((point as unknown as Point).x, (point as unknown as Point).y);
  });
}

/** The plan's head mark says which walled-off room the snakes are in. */
function planOf(grid: Grid, walls: readonly Cell[], head: Cell): Plan {
  const marks = Array<string>(grid.size).fill(FLOOR);
  for (const cell of walls) marks[cell] = WALL;
  const rows = Array.from({ length: grid.height }, (_, y) =>
    marks.slice(y * grid.width, (y + 1) * grid.width).join(''),
  );
  return withMark(rows, Math.min(...new Floor(grid, walls).roomOf(head)), '@');
}

/** Takes a board from anyone. Throws a FormatError or a RangeError that names the cause. */
export function matchFrom(given: unknown, seed: number, turnQueue: boolean): Match {
  const games = GAME_IDS.filter((id) => 'restore' in GAMES[id]);
  // A board of another game has fields of its own, but its game is what is wrong with it.
  if (isObject(given) && 'game' in given) check(given.game, oneOf(games), 'board.game');
  if (isObject(given)) checkFields(given, BOARD_FIELDS, 'a field of board');
  const { game } = check(given, objectWith({ game: oneOf(games) }), 'board');
  const board = check(given, boardSchema, 'board');
  const { grid, choices } = GAMES[game];
  const keys = choices.map(({ key }) => key);
  checkFields(board.choices, keys, 'a field of board.choices');
  const snakes = board.snakes.map((each, seat) => {
    const place = `board.snakes.${seat}`;
    if (isObject(each)) checkFields(each, SNAKE_FIELDS, `a field of ${place}`);
    const snake = check(each, snakeSchema, place) as InferOutput<typeof snakeSchema> & SnakeFacts<unknown>;
    if (snake.phase !== undefined) check(snake.phase, oneOf(PHASES), `${place}.phase`);
    if (snake.turn !== undefined) check(snake.turn, oneOf(DIRECTIONS), `${place}.turn`);
    return {
      ...snake,
      body: cellsOf(grid, snake.cells, `${place}.cells`),
      wreck: cellsOf(grid, snake.wreck ?? [], `${place}.wreck`),
    };
  });
  const foods = cellsOf(grid, board.foods, 'board.foods', FOOD_FIELDS).map((cell, i) => ({
    ...(check(board.foods[i], foodSchema, `board.foods.${i}`) as FoodFacts),
    cell,
  }));
  const walls = cellsOf(grid, board.walls, 'board.walls');
  const plan = walls.length > 0 && !board.choices.maze ? planOf(grid, walls, snakes.at(0)?.body.at(0) ?? 0) : undefined;
  const match = Match.start(
    checkSetup({ game, choices: board.choices, rules: board.rules, seed, turnQueue, plan }, 'board'),
  );
  const { world } = match;
  if (snakes.length !== world.snakes.length)
    throw new FormatError(`board.snakes must have ${world.snakes.length} snakes`);
  world.snakes.forEach((snake, seat) => {
    const { body, heading, growth, score } = snakes[seat];
    snake.body.splice(0, Infinity, ...body);
    face(snake.steering, heading);
    snake.growth = growth;
    Object.assign(snake.tally, { score, steps: board.steps });
  });
  match.game.restore?.(world, foods, { ...board, snakes });
  const { winner } = given as { winner?: unknown };
  if (winner === undefined && board.stepsLeft === 0)
    throw new FormatError('board.stepsLeft must be above 0, unless it has a winner');
  if (winner !== undefined)
    declareWinner(world, winner === null ? null : check(winner, wholeNumber(snakes.length - 1), 'board.winner'));
  match.startAt(board.ms);
  return match;
}
