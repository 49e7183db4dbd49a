// Text boards. "#" is a wall, "*" the food, and "H" the head. Each other cell of the snake is an arrow (^ > v <)
// that points to the next cell towards the head. A board smaller than the grid is its top left corner.
import { requestTurn } from '../../src/core/steering';
import { createSnake } from '../../src/games/world';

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
  return {
    body: snake.toReversed(),
    heading,
    walls: cellsWith('#'),
    food: cellsWith('*')[0] ?? grid.size - 1,
    cellsWith,
  };
}

/** A game's rules at work on a text board. `fields` gives what else of the world the board sets. */
export function position(game, text: string, { choices = {}, seed = 1, fields = ({ food }) => ({ food }) } = {}) {
  const board = readBoard(game.grid, text);
  const snake = createSnake(board.body, board.heading, false);
  const world = { ...game.start({ choices, seed, turnQueue: false }), snakes: [snake], ...fields(board) };
  const events = [];
  const self = {
    world,
    snake,
    events,
    step: () => game.step(world, (event) => events.push(event)),
    steer: (direction, time = 0) =>
      game.steer ? game.steer(world, 0, direction, time) : requestTurn(snake.steering, direction),
    /** A script is words: a direction steers, and "." is a step. */
    play(script: string) {
      for (const word of script.split(' ')) {
        if (word === '.') self.step();
        else self.steer(word);
      }
      return self;
    },
    /** The corner of the board that is as large as `like`. */
    print(like: string) {
      const { grid } = game;
      const { foods, walls = [] } = game.scenery(world);
      const marks = new Map([...walls.map((cell) => [cell, '#']), ...foods.map(({ cell }) => [cell, '*'])]);
      snake.body.forEach((cell, i, body) =>
        marks.set(cell, i === 0 ? 'H' : ARROW_OF[grid.directionTo(cell, body[i - 1])]),
      );
      return lines(like).map((row, y) => [...row].map((_, x) => marks.get(grid.cell(x, y)) ?? '.').join(''));
    },
  };
  return self;
}
