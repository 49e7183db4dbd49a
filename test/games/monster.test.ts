import { GRID } from '../../src/games/monster/layout';
import { MonsterRound } from '../../src/games/monster/rules';
import { TINY } from '../../src/lcd/fonts/tiny';
import { readBoard, roundContext } from '../support/boards';
import { dodger, glutton, playOut } from '../support/bots';
import { newGame, runToEnd, showsText, steps, tap, wait } from '../support/phone';

const SEEDS = Array.from({ length: 20 }, (_, i) => 97 * (i + 1));

/** "M" is the monster and digits are foods. Whatever is left out lies in the far corner. */
function roundOn(board) {
  const { snake, cellsWith } = readBoard(GRID, board);
  const foods = [...'123456789'].map((digit, i) => cellsWith(digit)[0] ?? GRID.size - 2 - i);
  return new MonsterRound(roundContext(), { snake, foods, monster: cellsWith('M')[0] ?? GRID.size - 1 });
}

function runUntil(round, done) {
  let time = 0;
  while (!done() && round.outcome === 'unfinished') {
    time = round.dueAt;
    round.step();
  }
  return time;
}

const stepTimes = (round, count) =>
  Array.from({ length: count }, (_, i) => runUntil(round, () => round.tally.steps > i));

test('nine legible foods and a distant monster wait with the clock until the first direction', () => {
  const phone = newGame({ game: 'monster' });
  const start = phone.board;
  tap(phone, 'action');
  wait(phone, 10_000);
  expect(phone.board).toEqual(start);
  expect(start.foods.map(({ points }) => points)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(start.monster.x - start.snake[0].x).toBeGreaterThan(10);
  expect(['Welcome!', ...'123456789'].filter((text) => !showsText(phone.frame(), TINY, text))).toEqual([]);
});

test('food n owes n cells, paid one a step and slowly', () => {
  const round = roundOn('>H2.....');
  expect(stepTimes(round, 4)).toEqual([350, 880, 1410, 1760]);
  expect(round.body.length).toBe(4);
});

test('the snake may reverse over itself', () => {
  const round = roundOn('>>>H');
  round.steer('left', 0);
  stepTimes(round, 2);
  expect([round.body.head, round.outcome]).toEqual([1, 'unfinished']);
});

test('the border stops the snake, which remembers its direction and sets off at once when steered', () => {
  const round = roundOn('>>H');
  round.steer('up', 0);
  runUntil(round, () => round.dueAt > 2000);
  expect([round.body.head, round.steering.heading, round.outcome]).toEqual([2, 'up', 'unfinished']);
  round.steer('down', 2000);
  expect(stepTimes(round, 1)).toEqual([2001]);
});

test.each([
  ['across', '>H.... \n .....M', { x: 4, y: 1 }],
  ['down', '>H. \n ... \n ... \n ..M', { x: 2, y: 2 }],
])('the monster steps along the longer axis: %s', (_, board, expected) => {
  const round = roundOn(board);
  const start = round.monster;
  round.halt(0);
  runUntil(round, () => round.monster !== start);
  expect(GRID.point(round.monster)).toEqual(expected);
});

test('a long touch is one contact', () => {
  const round = roundOn('M>>>>>H');
  round.halt(0);
  runUntil(round, () => false);
  expect([round.tally.contacts, round.outcome]).toEqual([1, 'lost']);
});

test.each([
  [400, 1],
  [1800, 2],
])('a touch after %i ms apart makes %i contacts', (apartMs, contacts) => {
  const round = roundOn('>>>>>>>>>>>>>>>>>>H');
  const holdMonster = (cell, ms) => {
    const until = round.dueAt + ms;
    do {
      round.monster = cell;
      round.step();
    } while (round.dueAt < until);
  };
  round.halt(0);
  holdMonster(2, 500);
  holdMonster(100, apartMs - 400);
  holdMonster(2, 500);
  expect(round.tally.contacts).toBe(contacts);
});

test.each(['action', '5'] as const)('%s halts the snake but not the monster, and sets it off again', (key) => {
  const phone = newGame({ game: 'monster' });
  tap(phone, 'steer-right', key);
  const before = phone.board;
  wait(phone, 2000);
  expect(phone.board.snake).toEqual(before.snake);
  expect(phone.board.monster).not.toEqual(before.monster);
  expect(showsText(phone.frame(), TINY, 'Paused')).toBe(true);
  tap(phone, key);
  expect(phone.board.steps).toBe(before.steps + 1);
  expect(showsText(phone.frame(), TINY, 'Right')).toBe(true);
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

describe('the tuning', () => {
  const winsOf = (player) =>
    SEEDS.filter((seed) => {
      const phone = newGame({ game: 'monster', seed });
      player(phone);
      expect(phone.board.outcome).not.toBe('unfinished');
      return phone.board.outcome === 'won';
    }).length;

  test('a bot that dodges wins most games', () => {
    expect(winsOf((phone) => playOut(phone, dodger))).toBeGreaterThanOrEqual(14);
  }, 180_000);

  test('a bot that ignores the monster loses most', () => {
    expect(winsOf((phone) => playOut(phone, glutton))).toBeLessThanOrEqual(4);
  });

  test('a still snake always loses', () => {
    const standStill = (phone) => {
      tap(phone, 'steer-right', 'action');
      runToEnd(phone);
    };
    expect(winsOf(standStill)).toBe(0);
  });
});
