import { forager, playOut } from '../support/bots';
import { newGame, runToEnd, steps, wait } from '../support/phone';

const CENTRE = { x: 20, y: 11 };

test('the snake lies coiled on the centre of a 40 × 22 field until the first direction', () => {
  const phone = newGame({ game: 'micro' });
  wait(phone, 5000);
  expect(phone.board).toMatchObject({ width: 40, height: 22, snake: [CENTRE, CENTRE, CENTRE, CENTRE] });
});

test('the LCD holds the enclosure and 2-pixel cells from (2,2), and nothing else', () => {
  const phone = newGame({ game: 'micro' });
  const cells = [CENTRE, ...phone.board.foods];
  const expected = Uint8Array.from({ length: 84 * 48 }, (_, i) => {
    const [x, y] = [i % 84, Math.floor(i / 84)];
    return Number(
      x === 0 ||
        x === 83 ||
        y === 0 ||
        y === 47 ||
        cells.some((cell) => (x - 2) >> 1 === cell.x && (y - 2) >> 1 === cell.y),
    );
  });
  expect(phone.frame()).toEqual(expected);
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
