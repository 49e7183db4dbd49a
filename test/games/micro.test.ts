import { micro } from '../../src/games/micro';
import { Lcd } from '../../src/lcd/lcd';
import { lines, position } from '../support/boards';
import { forager, playOut } from '../support/bots';
import { newGame, runToEnd, steps, wait } from '../support/phone';

const CENTRE = { x: 20, y: 11 };

test('the snake lies coiled on the centre of a 40 × 22 field until the first direction', () => {
  const phone = newGame({ game: 'micro' });
  wait(phone, 5000);
  expect(phone.board).toMatchObject({ width: 40, height: 22, snake: [CENTRE, CENTRE, CENTRE, CENTRE] });
});

test('a still picture shows the head and its heading, the food, and each turn of a coil', () => {
  const game = position(micro, '........ \n .>>>v... \n .v<<<.*. \n .>>>>>H.', { choices: { level: 1 } });
  const lcd = new Lcd();
  micro.draw(lcd, game.world, { snakeShown: true });
  const rows = Array.from({ length: 10 }, (_, y) =>
    [...lcd.pixels.subarray(84 * (y + 1), 84 * (y + 1) + 18)].map((pixel) => '.#'[pixel]).join(''),
  );
  expect(rows).toEqual(
    lines(`
      #.................
      #.................
      #.................
      #...#######.......
      #.........#...#...
      #...#######..#.#..
      #...#........##...
      #...############..
      #............##...
      #.................
    `),
  );
});

test('it uncoils in any direction, and the enclosure kills', () => {
  const phone = newGame({ game: 'micro' });
  phone.press('steer-left');
  steps(phone, 2);
  expect(phone.board.snake.map(({ x }) => x)).toEqual([18, 19, 20, 20]);
  runToEnd(phone);
  expect([phone.board.snake[0].x, phone.board.outcome]).toEqual([0, 'lost']);
});

test("an apple scores the level and adds a cell, at Snake II's step times", () => {
  const phone = newGame({ game: 'micro', level: 3 });
  playOut(phone, forager, (board) => board.score > 0);
  const { score, snake, ms, steps } = phone.board;
  expect([score, snake.length, ms]).toEqual([3, 5, 376 * steps]);
});
