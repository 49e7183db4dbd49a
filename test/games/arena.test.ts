import { DIRECTIONS } from '../../src/core/direction';
import { face } from '../../src/core/steering';
import { hitPoints } from '../../src/games/arena/points';
import { GRID } from '../../src/games/arena/world';
import { GAMES } from '../../src/games/catalogue';
import { createBot, createMatch } from '../../src/index';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { boardOf } from '../../src/match/board';
import { FIELD, STAR } from '../../src/games/arena/layout';
import { pixelOf } from '../../src/games/walled-draw';
import { Match } from '../../src/match/match';
import { readRecording } from '../../src/match/recording-format';
import { verify } from '../../src/match/verify';
import { drawTable } from '../../src/phone/pictures/table';
import { Memory } from '../../src/phone/memory';
import { addToTable } from '../../src/progress/scores';
import { showsText, tap, wait, wholePhone } from '../support/phone';
import { playBots } from '../support/rounds';

const start = (seats = 2, seed = 1, rules = GAMES.arena.latestRules) =>
  Match.start({ game: 'arena', rules, choices: { level: 7, seats }, seed, turnQueue: false });
const step = (match, count = 1) => Array.from({ length: count }, () => match.advance(match.dueAt));
const phases = ({ world }) => world.snakes.map(({ phase }) => phase);
const scores = ({ world }) => world.snakes.map(({ tally }) => tally.score);

/** Seat 0 is 1 (its head), 2, 3 and so on, and seat 1 is a, b, c. "*" is food. */
function position(art, phase = 'live', rules = undefined) {
  const cellsOf = (mark) =>
    art.split('/').flatMap((row, y) => [...row].flatMap((at, x) => (at === mark ? GRID.cell(x, y) : [])));
  const match = start(2, 1, rules);
  match.world.foods = cellsOf('*').map((cell) => ({ cell, stepsLeft: 50, isRemains: false }));
  match.world.snakes.forEach((snake, seat) => {
    snake.body.splice(0, Infinity, ...[...['123456789', 'abcdefghi'][seat]].flatMap(cellsOf));
    snake.steering.heading = GRID.directionTo(snake.body[1], snake.body[0]);
    Object.assign(snake, { phase: seat === 0 ? phase : 'live', phaseSteps: seat === 0 && phase === 'safe' ? 5 : 0 });
  });
  return match;
}

test.each([
  ['eats', '4321*/...../dcba', ['live', 'live'], [1, 0]],
  ['runs into the other before it has grown', '....d/4321c/....b/....a', ['crashed', 'live'], [0, 0]],
  ['runs into the other', '......d/654321c/......b/......a', ['crashed', 'live'], [0, 2]],
  ["follows the other's tail", '4321d/....c/....b/....a', ['live', 'live'], [0, 0]],
  ['meets it head-on', '4321.abcd', ['crashed', 'crashed'], [0, 0]],
  ['swaps places with it', '4321abcd', ['crashed', 'crashed'], [0, 0]],
  ['bites itself', '..7/216/345/.../dcba', ['crashed', 'live'], [0, 0]],
  ['crosses the edge', '1234/..../dcba', ['live', 'live'], [0, 0]],
])('a snake that %s', (_, art, after, points) => {
  const match = position(art);
  step(match);
  expect([phases(match), scores(match)]).toEqual([after, points]);
});

test('under rules 1, a hit pays 5 whatever the length', () => {
  const match = position('....d/4321c/....b/....a', 'live', 1);
  step(match);
  expect(scores(match)).toEqual([0, 5]);
});

test.each(['....d/4321c/....b/....a', '....4/dcba3/....2/....1'])('a safe snake neither hits nor is hit: %s', (art) => {
  const match = position(art, 'safe');
  step(match);
  expect([phases(match), scores(match)]).toEqual([
    ['safe', 'live'],
    [0, 0],
  ]);
});

test('a crashed snake lies still beyond the allowance for lag, leaves food for what it grew, and is back within a second, clear of the other', () => {
  const match = position('........d/87654321c/........b/........a');
  const [snake, other] = match.world.snakes;
  step(match);
  const crashedAt = match.time;
  while (snake.phase === 'crashed') step(match);
  expect([match.time - crashedAt > 300, match.world.foods.filter(({ isRemains }) => isRemains).length]).toEqual([
    true,
    2,
  ]);
  while (snake.phase === 'gone') step(match);
  expect([match.time - crashedAt < 1000, snake.phase, snake.body.length]).toEqual([true, 'waiting', 4]);
  expect(Math.min(...other.body.map((cell) => GRID.distance(cell, snake.body[0])))).toBeGreaterThan(10);
});

test('no snake starts on or beside another, in a full field', () => {
  for (let seed = 0; seed < 200; seed++) {
    const { snakes } = start(8, seed).world;
    expect([seed, new Set(snakes.flatMap(({ body }) => body)).size]).toEqual([seed, 32]);
  }
});

test.each([
  [2, 5],
  [1, 11],
])('under rules %i, food that nobody eats moves, and eight snakes always have %i', (rules, count) => {
  const match = start(8, 1, rules);
  const first = match.world.foods.map((food) => food);
  step(match, 80);
  expect(match.world.foods.filter((food) => first.includes(food))).toEqual([]);
  expect(match.world.foods.filter(({ isRemains }) => !isRemains).length).toBe(count);
});

test('a seat that is left is out of the table, and one that is joined starts afresh', () => {
  const match = position('4321*/...../dcba');
  step(match);
  for (const input of ['leave', 'leave', 'join', 'join']) match.input(input);
  expect([match.recording.keys.length, phases(match), scores(match)]).toEqual([2, ['waiting', 'live'], [0, 0]]);
  match.input('leave', 1);
  match.advance(200_000);
  expect([match.winner, match.describePlace(0)]).toEqual([0, '1st of 1']);
});

describe('through the API', () => {
  const bots = ['easy', 'normal', 'hard', 'easy', 'normal'].map(createBot);

  test('a round lasts two minutes, the highest score wins, no snake outgrows 16, and the recording verifies', () => {
    const match = playBots({ game: 'arena', seed: 5, seats: 5 }, bots);
    const { snakes, ms } = match.board;
    const best = Math.max(...snakes.map(({ score }) => score));
    expect([
      Math.round(ms / 1000),
      snakes[match.winner].score,
      Math.max(...snakes.map(({ cells }) => cells.length)),
    ]).toEqual([120, best, 16]);
    expect(verify(readRecording(match.recording())).falseClaims).toEqual([]);
  });

  test('seats are from 2 to 8, and only those can be steered or named in a recording', () => {
    const match = createMatch({ game: 'arena', seats: 3 });
    expect(() => createMatch({ game: 'arena', seats: 9 })).toThrow('seats must be 2, 3, 4, 5, 6, 7 or 8');
    expect(() => match.steer('up', 3)).toThrow('seat must be 0, 1 or 2');
    expect(() => readRecording({ ...match.recording(), keys: [[0, 'up', 3]] })).toThrow('keys.0 must be');
  });

  test('a bot answers for a snake that is off the field', () => {
    const { board } = createMatch({ game: 'arena' });
    board.snakes[0].cells = [];
    expect(DIRECTIONS).toContain(bots[2](board, 0));
  });
});

test("with no colour, the player's own snake has twice the ink of another, and lines cross at its head until it moves", () => {
  const match = start(8);
  const inkWith = (ownSeats) => {
    const lcd = new Lcd();
    match.draw(lcd, true, { ownSeats });
    return lcd.pixels;
  };
  const row = 8 + 2 * GRID.y(match.world.snakes[3].body[0]);
  const dotsInRow = () =>
    inkWith([3])
      .slice(row * 84, (row + 1) * 84)
      .filter((shade) => shade === 6).length;
  expect(dotsInRow()).toBeGreaterThan(15);
  step(match, 10);
  const [own, other] = [[3], []].map((seats) => inkWith(seats).filter((shade) => shade === 6).length);
  expect([dotsInRow() <= 10, own >= 2 * other]).toEqual([true, true]);
});

test('on the phone it pauses, continues after an exit, ends on a table, and enters the scores', () => {
  const first = wholePhone({ at: 'menu', game: 'arena' });
  tap(first, 'menu');
  wait(first, 50_000);
  tap(first, 'pause');
  const phone = wholePhone(
    { at: 'menu', game: 'arena' },
    { memory: new Memory(first.inner.player.memory.snapshot()).snapshot() },
  );
  tap(phone, 'menu');
  expect(phone.board.snakes).toEqual(first.board.snakes);
  while (phone.board.outcome === 'unfinished') {
    phone.press(`steer-${createBot('hard')(phone.board, 0)}`);
    wait(phone, 68);
  }
  wait(phone, 1000);
  expect([showsText(phone.frame(), TINY, 'You won!'), showsText(phone.frame().map(Math.sign), TINY, 'Pink')]).toEqual([
    true,
    true,
  ]);
  const { scores: tables, trophies } = phone.inner.player.profile;
  expect([tables.arena, '701' in trophies]).toMatchObject([
    [{ score: phone.board.score, against: 'easy', seats: 6 }],
    true,
  ]);
});

test.each([
  [1, 4, 0, 5],
  [1, 16, 100, 5],
  [2, 4, 0, 0],
  [2, 11, 0, 7],
  [2, 16, 0, 12],
  [2, 16, 7, 5],
  [2, 16, 12, 0],
])('under rules %i, a hit on a snake of %i that has brought %i pays %i', (rules, length, earned, points) => {
  expect(hitPoints(rules, length, earned)).toBe(points);
});

describe('a hit under rules 2', () => {
  /** The second snake, of nine cells, is about to run into the first one's side. */
  function afterHit() {
    const match = Match.start({ game: 'arena', rules: 2, choices: { level: 7, seats: 2 }, seed: 1, turnQueue: false });
    const { grid } = match.game;
    const bodies = [
      Array.from({ length: 6 }, (_, i) => grid.cell(20, 5 + i)),
      Array.from({ length: 9 }, (_, i) => grid.cell(19 - i, 7)),
    ];
    match.world.snakes.forEach((snake, seat) => {
      Object.assign(snake, { phase: 'live', phaseSteps: 0, body: bodies[seat] });
      face(snake.steering, seat === 0 ? 'up' : 'right');
    });
    match.world.foods = [];
    match.advance(match.dueAt);
    return match;
  }
  const frameOf = (view) => {
    const lcd = new Lcd();
    afterHit().draw(lcd, true, view);
    return lcd.pixels.map(Math.sign);
  };

  test('pays what the victim had grown', () => expect(afterHit().world.snakes[0].tally.score).toBe(5));

  test.each([
    [0, ['You', 'Red'], 'You cut off Red'],
    [0, ['You', 'Red'], '+5'],
    [1, ['Kim', 'You'], 'You hit Kim'],
  ])('is told to seat %i of %j as "%s"', (seat, names, text) => {
    expect(showsText(frameOf({ ownSeats: [seat], names }), TINY, text)).toBe(true);
  });

  test.each([
    [[0, 1], 'Kim hit Bob'],
    [[], 'Bob cut off Kim'],
    [[0], undefined],
  ])('is told outside the LCD to seats %j as %j', (ownSeats, text) => {
    expect(GAMES.arena.news(afterHit().world as never, { ownSeats, names: ['Bob', 'Kim'] })).toBe(text);
  });

  test("leaves two friends' scores in the bar", () => {
    const match = afterHit();
    match.world.snakes[1].tally.score = 78;
    match.world.snakes[0].tally.score += 40;
    const lcd = new Lcd();
    match.draw(lcd, true, { ownSeats: [0, 1], names: ['WASD', 'Arrows'] });
    expect(['45', '78'].filter((score) => !showsText(lcd.pixels.map(Math.sign), TINY, score))).toEqual([]);
  });

  test('has a burst, which touches no snake', () => {
    const match = afterHit();
    const inkOf = () =>
      [...match.frame().keys()].filter(
        (
          (frame) => (i) =>
            frame[i] && i >= 7 * 84
        )(match.frame()),
      );
    match.world.snakes[1].crash.into = null;
    const withBurst = inkOf();
    match.world.snakes[1].crash = null;
    const others = inkOf();
    const burst = withBurst.filter((i) => !others.includes(i));
    expect(burst.length).toBeGreaterThanOrEqual(12);
    expect(burst.filter((i) => [1, 83, 84, 85].some((d) => others.includes(i + d) || others.includes(i - d)))).toEqual(
      [],
    );
  });

  test('is not told while a late key may take it back', () => {
    expect(showsText(frameOf({ ownSeats: [0], names: ['You', 'Red'], lengths: [6, 9] }), TINY, 'cut off')).toBe(false);
  });
});

test('a score table keeps ten entries under the first rules apart from ten under the second', () => {
  const entries = Array.from({ length: 24 }, (_, i) => ({
    id: `g${i}`,
    date: '2026-12-25T00:00:00Z',
    score: 100 - i,
    ...(i >= 12 && { rules: 2 }),
  }));
  expect(addToTable('arena', [], entries).map(({ score }) => score)).toEqual(
    [88, 100].flatMap((top) => Array.from({ length: 10 }, (_, i) => top - i)),
  );
});

test("a player's coiled snake has a gap between its turns, and none along them", () => {
  const match = position('789../65432/....1//dcba');
  const lcd = new Lcd();
  match.draw(lcd, true, { ownSeats: [0], names: ['You', 'Red'] });
  const row = (y) => Array.from({ length: 5 }, (_, x) => (lcd.pixels[(8 + y) * 84 + 2 + x] ? '#' : '.')).join('');
  expect([0, 1, 2, 3].map(row)).toEqual(['#####', '##...', '#####', '#####']);
});

test.each([2, 6, 8])('both friends are named at the start of a round of %i, whatever the seed', (seats) => {
  const names = ['WASD', 'Arrows'];
  const lacksName = (seed) => {
    const lcd = new Lcd();
    Match.start({ game: 'arena', rules: 2, choices: { level: 7, seats }, seed, turnQueue: false }).draw(lcd, true, {
      ownSeats: [0, 1],
      names: [...names, ...Array(6).fill('Bot')],
    });
    return !names.every((name) => showsText(lcd.pixels.map(Math.sign), TINY, name));
  };
  expect(Array.from({ length: 200 }, (_, i) => i + 1).filter(lacksName)).toEqual([]);
});

test('a column of the last table lends its spare room to a long name in the other', () => {
  const names = ['Gold', 'Teal', 'Pink', 'Plum', 'Arrows', 'WASD'];
  const standings = names.map((_, seat) => ({ seat, score: 90 - seat, place: seat + 1 }));
  const lcd = new Lcd();
  drawTable(lcd, '', { standings, names, ownSeats: [4, 5] });
  expect(names.filter((name) => !showsText(lcd.pixels.map(Math.sign), TINY, name))).toEqual([]);
});

test('no two foods touch, however they lie', () => {
  const match = position('4321/..../dcba/..../.*.*..*.*/..*.*.....*/.*.....*..*');
  for (const snake of match.world.snakes) snake.body.length = 0;
  const frame = match.frame();
  const left = new Set([...frame.keys()].filter((i) => frame[i] && i >= 7 * 84 && i < 45 * 84));
  const removeShape = (i) => left.delete(i) && [1, 83, 84, 85].forEach((d) => [i + d, i - d].forEach(removeShape));
  let shapes = 0;
  for (; left.size > 0; shapes++) removeShape([...left][0]);
  expect(shapes).toBe(match.world.foods.length);
});

test.each(['easy', 'normal', 'hard'] as const)('%s steers clear of a body on a board that has no food', (name) => {
  const board = boardOf(position('....e/....d/4321c/....b/....a'));
  // Easy does not always steer, so it is asked at several times.
  const moves = [100, 101, 102, 103, 104, 105].map((stepsLeft) => createBot(name)({ ...board, stepsLeft }, 0));
  expect(moves.filter((move) => move === 'right').length).toBeLessThan(name === 'easy' ? 6 : 1);
});

test("the leader's head is a star, as in the bar, and no other is", () => {
  const match = Match.start({ game: 'arena', rules: 2, choices: { level: 7, seats: 4 }, seed: 1, turnQueue: false });
  const starred = () => {
    const lcd = new Lcd();
    match.draw(lcd, true, { ownSeats: [] });
    return [0, 1, 2, 3].filter((seat) => {
      const [x, y] = pixelOf(FIELD, match.world.snakes[seat].body[0]);
      return STAR.rows.every((row, dy) =>
        [...row].every((mark, dx) => mark !== '#' || lcd.pixels[(y + dy - 2) * 84 + x + dx - 2]),
      );
    });
  };
  const before = starred();
  match.world.snakes[2].tally.score = 3;
  expect([before, starred()]).toEqual([[], [2]]);
});
