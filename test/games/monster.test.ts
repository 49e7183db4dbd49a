import { monster } from '../../src/games/monster';
import { GRID } from '../../src/games/monster/field';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { position } from '../support/boards';
import { newGame, showsText, steps, tap, wait } from '../support/phone';

/** "M" is the monster and digits are foods. Whatever is left out lies in the far corner. */
function on(board) {
  const fields = ({ cellsWith }) => ({
    foods: [...'123456789'].map((digit, i) => ({ cell: cellsWith(digit)[0] ?? GRID.size - 2 - i, points: i + 1 })),
    monster: cellsWith('M')[0] ?? GRID.size - 1,
  });
  return position(monster, board, { fields });
}

function runUntil(game, done) {
  let time = 0;
  while (!done() && game.world.snakes[0].outcome === 'unfinished') {
    time = game.world.dueAt;
    game.step();
  }
  return time;
}

const stepTimes = (game, count) =>
  Array.from({ length: count }, (_, i) => runUntil(game, () => game.snake.tally.steps > i));

test('nine legible foods and a distant monster wait with the clock until the first direction', () => {
  const phone = newGame({ game: 'monster' });
  const start = phone.board;
  tap(phone, 'action');
  wait(phone, 10_000);
  expect(phone.board).toEqual(start);
  expect(start.foods.map(({ points }) => points)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(start.monster.x - start.snake[0].x).toBeGreaterThan(10);
  expect(['Eat 9 numbers', ...'123456789'].filter((text) => !showsText(phone.frame(), TINY, text))).toEqual([]);
});

test('food n owes n cells, paid one a step and slowly', () => {
  const game = on('>H2.....');
  expect(stepTimes(game, 4)).toEqual([350, 880, 1410, 1760]);
  expect(game.snake.body.length).toBe(4);
});

test('the snake may reverse over itself', () => {
  const game = on('>>>H');
  game.steer('left', 0);
  stepTimes(game, 2);
  expect([game.snake.body[0], game.world.snakes[0].outcome]).toEqual([1, 'unfinished']);
});

test('the border stops the snake, which remembers its direction and sets off at once when steered', () => {
  const game = on('>>H');
  game.steer('up', 0);
  runUntil(game, () => game.world.dueAt > 2000);
  expect([game.snake.body[0], game.snake.steering.heading, game.world.snakes[0].outcome]).toEqual([
    2,
    'up',
    'unfinished',
  ]);
  game.steer('down', 2000);
  expect(stepTimes(game, 1)).toEqual([2001]);
});

test.each([
  ['across', '>H.... \n .....M', { x: 4, y: 1 }],
  ['down', '>H. \n ... \n ... \n ..M', { x: 2, y: 2 }],
])('the monster steps along the longer axis: %s', (_, board, expected) => {
  const game = on(board);
  const start = game.world.monster;
  monster.halt(game.world, 0, 0);
  runUntil(game, () => game.world.monster !== start);
  expect(GRID.point(game.world.monster)).toEqual(expected);
});

test('a long touch is one contact', () => {
  const game = on('M>>>>>H');
  monster.halt(game.world, 0, 0);
  runUntil(game, () => false);
  expect([game.snake.tally.contacts, game.world.snakes[0].outcome]).toEqual([1, 'lost']);
});

test.each([
  [400, 1],
  [1800, 2],
])('a touch after %i ms apart makes %i contacts', (apartMs, contacts) => {
  const game = on('>>>>>>>>>>>>>>>>>>H');
  const holdMonster = (cell, ms) => {
    const until = game.world.dueAt + ms;
    do {
      game.world.monster = cell;
      game.step();
    } while (game.world.dueAt < until);
  };
  monster.halt(game.world, 0, 0);
  holdMonster(2, 500);
  holdMonster(100, apartMs - 400);
  holdMonster(2, 500);
  expect(game.snake.tally.contacts).toBe(contacts);
});

test.each(['action', '5'] as const)('%s halts the snake but not the monster, and sets it off again', (key) => {
  const phone = newGame({ game: 'monster' });
  tap(phone, 'steer-right', key);
  const before = phone.board;
  wait(phone, 2000);
  expect(phone.board.snake).toEqual(before.snake);
  expect(phone.board.monster).not.toEqual(before.monster);
  expect(showsText(phone.frame(), TINY, '||')).toBe(true);
  tap(phone, key);
  expect(phone.board.steps).toBe(before.steps + 1);
  expect(showsText(phone.frame(), TINY, '||')).toBe(false);
});

test('the usual pause stops everything', () => {
  const phone = newGame({ game: 'monster' });
  phone.press('steer-right');
  steps(phone);
  tap(phone, 'pause');
  const paused = phone.board;
  wait(phone, 60_000);
  expect(phone.board).toEqual(paused);
});

test('a number stays readable with the monster in any cell round it', () => {
  const { world } = on('>H...... \n ........ \n ........ \n .....7..');
  const seven = GRID.cell(5, 3);
  const around = [-21, -20, -19, -1, 1, 19, 20, 21].filter((offset) => {
    const lcd = new Lcd();
    monster.draw(
      lcd,
      { ...world, foods: [{ cell: seven, points: 7 }], monster: seven + offset },
      { time: 0, snakeShown: true },
    );
    return showsText(lcd.pixels, TINY, '7');
  });
  expect(around).toHaveLength(8);
});
