// A game that only the tests have, to show that a game is one folder and one line. It is copied into src/games.
import { blocks, moveTo } from '../../core/body';
import { DIRECTIONS, OFFSETS } from '../../core/direction';
import { Grid, NOWHERE } from '../../core/grid';
import { takeTurn } from '../../core/steering';
import { PICTURE_FIT } from '../../lcd/fit';
import type { Bot } from '../board';
import type { Game } from '../game';
import { BY_SCORE } from '../ranking';
import { createSnake, declareWinner, type World } from '../world';

const GRID = new Grid(21, 12);

export interface CycleWorld extends World {
  readonly points: number;
}

/** It goes straight on while it can, and then takes the first way that is free. */
const dodger: Bot = ({ snakes = [], width, height }, seat) => {
  const { cells, heading } = snakes[seat];
  const taken = snakes.flatMap((snake) => snake.cells);
  const free = [heading, ...DIRECTIONS].find((direction) => {
    const [x, y] = [cells[0].x + OFFSETS[direction][0], cells[0].y + OFFSETS[direction][1]];
    return x >= 0 && x < width && y >= 0 && y < height && !taken.some((cell) => cell.x === x && cell.y === y);
  });
  return free ?? heading;
};

const straightOn: Bot = ({ snakes = [] }, seat) => snakes[seat].heading;

export const lightCycle = {
  name: 'Light cycle',
  description: 'Outlast the others, whose trails never end.',
  codeId: 6,
  contest: { seats: 2, noun: 'light-cycle race', bots: { easy: straightOn, normal: dodger, hard: dodger } },
  latestRules: 2,
  choices: [
    {
      key: 'level',
      codeId: 1,
      label: 'Level',
      description: 'the speed',
      values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
      initial: 1,
    },
    {
      key: 'size',
      codeId: 2,
      label: 'Size',
      description: 'how long',
      values: ['short', 'long'],
      names: ['Short', 'Long'],
      initial: 'short',
    },
  ],
  instructions: ['Do not crash.'],
  ranking: BY_SCORE,
  sounds: {},
  fit: PICTURE_FIT,
  waitsForKey: false,
  grid: GRID,
  start: ({ choices, seed, turnQueue, rules = 1 }): CycleWorld => ({
    random: { state: seed },
    snakes: [3, 8].map((y) =>
      createSnake(
        (choices.size === 'long' ? [2, 1, 0] : [0]).map((x) => GRID.cell(x, y)),
        'right',
        turnQueue,
      ),
    ),
    dueAt: 50,
    points: Number(choices.level) * rules,
  }),
  step(world) {
    world.dueAt += 50;
    world.snakes.forEach(({ body, steering, tally }, seat) => {
      if (world.snakes[seat].outcome !== 'unfinished') return;
      const next = GRID.neighbour(body[0], takeTurn(steering));
      if (next === NOWHERE || world.snakes.some((other) => blocks(other.body, next, true))) {
        declareWinner(world, 1 - seat);
        return;
      }
      moveTo(body, next, true);
      tally.steps++;
      tally.score += world.points;
    });
  },
  resign: (world, seat) => declareWinner(world, 1 - seat),
  scenery: ({ snakes }) => ({
    foods: [],
    round: {
      round: 1,
      step: snakes[0].tally.steps + 1,
      stepsLeft: GRID.size - snakes[0].tally.steps,
      drawsInARow: 0,
      snakes: snakes.map(() => ({ roundsWon: 0, blocked: false })),
    },
  }),
  cells: { left: 1, top: 1, pitch: 4 },
  draw(lcd, { snakes }) {
    for (const cell of snakes.flatMap(({ body }) => body)) lcd.fill(4 * GRID.x(cell), 4 * GRID.y(cell), 3, 3);
  },
} as const satisfies Game<CycleWorld>;
