import { nextNumber } from '../../src/core/random';
import { snake2 } from '../../src/games/snake2';
import { GRID } from '../../src/games/numbered-mazes';
import { placeCreature, placeFood } from '../../src/games/snake2/placement';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { lines, position } from '../support/boards';
import { showsText } from '../support/phone';

const on = (board, level = 1) =>
  position(snake2, board, { choices: { level, maze: 0 }, fields: ({ food, walls }) => ({ food, walls }) });

test.each([
  { name: 'a step', from: '>>H..', script: '.', to: '.>>H.' },
  { name: 'a turn', from: '>>H \n ...', script: 'down .', to: '.>v \n ..H' },
  { name: 'a reversal is dropped', from: '>>H..', script: 'left .', to: '.>>H.' },
  { name: 'the edge wraps', from: 'H<<.................', script: '.', to: '<<.................H' },
  { name: 'the tail follows on the step that eats', from: '>>H*..', script: '.', to: '.>>H..' },
  { name: 'the tail holds on the step after', from: '>>H*..', script: '. .', to: '.>>>H.' },
  { name: "the tail's cell is free", from: '>v \n H<', script: 'up .', to: 'Hv \n ^<' },
  { name: 'a blocked snake stays put', from: '>>H#', script: '.', to: '>>H#' },
  { name: 'a turn on the second try saves it', from: '>>H# \n ....', script: '. down .', to: '.>v# \n ..H.' },
  { name: 'a wall, twice', from: '>>H#', script: '. .', to: '>>H#', outcome: 'lost' },
  { name: 'the body, twice', from: '>>v \n .H<', script: 'up . .', to: '>>v \n .H<', outcome: 'lost' },
  {
    name: "a growing tail's cell is not free",
    from: '>>v \n .*H',
    script: 'left . up . .',
    to: '.>v \n .H<',
    outcome: 'lost',
  },
])('$name', ({ from, script, to, outcome = 'unfinished' }) => {
  const game = on(from).play(script);
  expect(game.print(to)).toEqual(lines(to));
  expect(game.world.snakes[0].outcome).toBe(outcome);
});

test('the second try comes 98 ms after the first, and is reported if it saves the snake', () => {
  const game = on('>>H#', 9).play('.');
  expect(game.world.dueAt).toBe(88 + 98);
  game.play('down .');
  expect(game.events).toEqual([{ type: 'second-try' }]);
});

test('food scores the level, and leaves a bulge until the tail has passed', () => {
  const game = on('>>H*.......', 7).play('. . . .');
  expect([game.snake.tally.score, game.world.bulges]).toEqual([7, [3]]);
  expect(game.play('.').world.bulges).toEqual([]);
});

describe('creatures', () => {
  const feed = (game) => {
    game.world.food = GRID.neighbour(game.snake.body[0], 'right');
    game.step();
  };

  test('every fifth food brings one, but food eaten while one shows does not count', () => {
    const game = on('>>H');
    const showing = (count) => Array.from({ length: count }, () => (feed(game), game.world.creature !== null));
    expect(showing(5)).toEqual([false, false, false, false, true]);
    showing(2);
    game.world.creature = null;
    expect(showing(5)).toEqual([false, false, false, false, true]);
  });

  test('either cell scores by level and countdown, with no growth', () => {
    const game = on('....H<<', 3);
    game.world.creature = { cell: 1, kind: 0, countdown: 20 };
    game.play('. . .');
    expect([game.snake.tally.score, game.snake.body.length, game.world.creature]).toEqual([
      5 * 3 + 5 + 2 * 19,
      3,
      null,
    ]);
  });

  test('one goes when its countdown reaches 0', () => {
    const game = on('>>H');
    game.world.creature = { cell: 50, kind: 0, countdown: 2 };
    expect(game.play('.').world.creature.countdown).toBe(1);
    expect(game.play('.').world.creature).toBeNull();
  });
});

describe('a crowded board', () => {
  const creature = { cell: 3, kind: 0, countdown: 9 };
  const only =
    (...cells) =>
    (cell) =>
      cells.includes(cell);

  test('food takes the first free cell after 100 tries, passing over the creature', () => {
    expect(placeFood({ state: 1 }, only(3, 4, 7, 9), creature)).toBe(7);
  });

  test("food takes the creature's place if nothing else is free", () => {
    expect(placeFood({ state: 1 }, only(3, 4), creature)).toBe(3);
  });

  test('a creature with no place still uses up its numbers', () => {
    const [random, reference] = [{ state: 1 }, { state: 1 }];
    expect(placeCreature(random, only(), 0)).toBeNull();
    for (let i = 0; i < 1 + 200 + 1; i++) nextNumber(reference);
    expect(random.state).toBe(reference.state);
  });

  test('covering every free cell wins', () => {
    const game = on('>v \n *H');
    game.world.walls = GRID.cellsWhere((cell) => ![0, 1, 20, 21].includes(cell));
    game.play('left .');
    expect(game.world.snakes[0].outcome).toBe('unfinished');
    expect(game.play('up .').world.snakes[0].outcome).toBe('won');
  });
});

test('a long score keeps all of its digits in play', () => {
  const game = on('>>H');
  game.snake.tally.score = 123456789;
  const lcd = new Lcd();
  snake2.draw(lcd, game.world, { time: 0, waiting: false, snakeShown: true });
  expect(showsText(lcd.pixels, TINY, '123456789')).toBe(true);
});
