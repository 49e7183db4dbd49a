// Text boards. "#" is a wall, "*" the food, and "H" the head. Each other cell of the snake is an arrow (^ > v <)
// that points to the next cell towards the head. A board smaller than the grid is its top left corner.
import { Random } from '../../src/core/random';

const ARROWS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };
const ARROW_OF = Object.fromEntries(Object.entries(ARROWS).map(([arrow, direction]) => [direction, arrow]));

export const lines = (text: string) => text.trim().split(/\s*\n\s*/);

export function readBoard(grid, text: string) {
  const marks = new Map<number, string>();
  lines(text).forEach((row, y) => [...row].forEach((mark, x) => marks.set(grid.cell(x, y), mark)));
  const cellsWith = (mark) => [...marks.keys()].filter((cell) => marks.get(cell) === mark);
  const snake = cellsWith('H');
  for (;;) {
    const behind = [...marks.keys()].find(
      (cell) => ARROWS[marks.get(cell)] && grid.neighbour(cell, ARROWS[marks.get(cell)]) === snake[0],
    );
    if (behind === undefined) break;
    snake.unshift(behind);
  }
  const heading = ARROWS[marks.get(snake.at(-2))] ?? 'right';
  return { grid, snake, heading, walls: cellsWith('#'), food: cellsWith('*')[0] ?? grid.size - 1, cellsWith };
}

/** The corner of the round's board that is as large as `like`. */
export function printBoard(round, like: string) {
  const { grid } = round;
  const { foods, walls = [] } = round.scenery();
  const marks = new Map([...walls.map((cell) => [cell, '#']), ...foods.map(({ cell }) => [cell, '*'])]);
  const cells = round.body.cells();
  cells.forEach((cell, i) => marks.set(cell, i === 0 ? 'H' : ARROW_OF[grid.directionTo(cell, cells[i - 1])]));
  return lines(like).map((row, y) => [...row].map((_, x) => marks.get(grid.cell(x, y)) ?? '.').join(''));
}

export function roundContext(choices = {}, { turnQueue = false, seed = 1 } = {}) {
  const events = [];
  return { choices, turnQueue, random: new Random(seed), emit: (event) => events.push(event), events };
}

/** A script is words: a direction steers, and "." is a step. */
export function play(round, script: string) {
  for (const word of script.split(' ')) {
    if (word === '.') round.step();
    else round.steer(word, 0);
  }
  return round;
}
