import { Random } from '../../src/core/random';
import { snake2 } from '../../src/games/snake2';
import { GRID } from '../../src/games/snake2/mazes';
import { placeCreature, placeFood } from '../../src/games/snake2/placement';
import { Snake2Round } from '../../src/games/snake2/rules';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { lines, play, printBoard, readBoard, roundContext } from '../support/boards';
import { showsText } from '../support/phone';

const roundOn = (board, level = 1, context = roundContext({ level })) =>
  new Snake2Round(context, readBoard(GRID, board));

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
  const round = play(roundOn(from), script);
  expect(printBoard(round, to)).toEqual(lines(to));
  expect(round.outcome).toBe(outcome);
});

test('the second try comes 98 ms after the first, and is reported if it saves the snake', () => {
  const context = roundContext({ level: 9 });
  const round = play(roundOn('>>H#', 9, context), '.');
  expect(round.dueAt).toBe(88 + 98);
  play(round, 'down .');
  expect(context.events).toEqual([{ type: 'second-try' }]);
});

test('food scores the level, and leaves a bulge until the tail has passed', () => {
  const round = play(roundOn('>>H*.......', 7), '. . . .');
  expect([round.tally.score, round.bulges[3]]).toEqual([7, 1]);
  expect(play(round, '.').bulges[3]).toBe(0);
});

describe('creatures', () => {
  const feed = (round) => {
    round.food = GRID.neighbour(round.body.head, 'right');
    round.step();
  };

  test('every fifth food brings one, but food eaten while one shows does not count', () => {
    const round = roundOn('>>H');
    const showing = (count) => Array.from({ length: count }, () => (feed(round), round.creature !== undefined));
    expect(showing(5)).toEqual([false, false, false, false, true]);
    showing(2);
    round.creature = undefined;
    expect(showing(5)).toEqual([false, false, false, false, true]);
  });

  test('either cell scores by level and countdown, with no growth', () => {
    const round = roundOn('....H<<', 3);
    round.creature = { cell: 1, kind: 0, countdown: 20 };
    play(round, '. . .');
    expect([round.tally.score, round.body.length, round.creature]).toEqual([5 * 3 + 5 + 2 * 19, 3, undefined]);
  });

  test('one goes when its countdown reaches 0', () => {
    const round = roundOn('>>H');
    round.creature = { cell: 50, kind: 0, countdown: 2 };
    expect(play(round, '.').creature.countdown).toBe(1);
    expect(play(round, '.').creature).toBeUndefined();
  });
});

describe('a crowded board', () => {
  const creature = { cell: 3, kind: 0, countdown: 9 };
  const only =
    (...cells) =>
    (cell) =>
      cells.includes(cell);

  test('food takes the first free cell after 100 tries, passing over the creature', () => {
    expect(placeFood(new Random(1), only(3, 4, 7, 9), creature)).toBe(7);
  });

  test("food takes the creature's place if nothing else is free", () => {
    expect(placeFood(new Random(1), only(3, 4), creature)).toBe(3);
  });

  test('a creature with no place still uses up its numbers', () => {
    const [random, reference] = [new Random(1), new Random(1)];
    expect(placeCreature(random, only(), 0)).toBeUndefined();
    for (let i = 0; i < 1 + 200 + 1; i++) reference.next();
    expect(random.state).toBe(reference.state);
  });

  test('covering every free cell wins', () => {
    const layout = readBoard(GRID, '>v \n *H');
    const walls = GRID.cellsWhere((cell) => ![0, 1, 20, 21].includes(cell));
    const round = play(new Snake2Round(roundContext({ level: 1 }), { ...layout, walls }), 'left .');
    expect(round.outcome).toBe('unfinished');
    expect(play(round, 'up .').outcome).toBe('won');
  });
});

test('a long score keeps all of its digits in play', () => {
  const round = roundOn('>>H');
  round.tally.score = 123456789;
  const lcd = new Lcd();
  snake2.draw(lcd, round, { time: 0, waiting: false, snakeShown: true });
  expect(showsText(lcd.pixels, TINY, '123456789')).toBe(true);
});
