import { createPhone } from '../../src/index';
import { BOLD } from '../../src/lcd/fonts/bold';
import { LARGE } from '../../src/lcd/fonts/large';
import { readSnapshot } from '../../src/phone/memory-format';
import { playOut } from '../support/bots';
import { kindOf, newGame, runToEnd, showsText, steps, tap, wait, wholePhone } from '../support/phone';

const overs = (events) => events.filter(({ type }) => type === 'over');

describe('the four directions', () => {
  test('scroll a list with up and down, and do nothing with left and right', () => {
    const [ours, phones] = [createPhone({ game: 'snake2' }), createPhone({ game: 'snake2' })];
    tap(ours, 'steer-down', 'steer-left', 'steer-down', 'steer-right', 'steer-up');
    tap(phones, 'down');
    expect(ours.frame()).toEqual(phones.frame());
  });

  test('are resolved when they arrive, so one pressed right behind New game steers', () => {
    const phone = createPhone({ game: 'snake2' });
    phone.press('menu');
    phone.press('steer-up');
    wait(phone, 700);
    expect(phone.board.snake[0]).toEqual({ x: 11, y: 3 });
  });

  test('steer on the still screen', () => {
    const phone = newGame();
    tap(phone, 'pause', 'menu', 'steer-down');
    steps(phone);
    expect(phone.board.snake[0]).toEqual({ x: 11, y: 5 });
  });

  test.each([
    [true, { x: 10, y: 3 }],
    [false, { x: 11, y: 2 }],
  ])('two quick turns, with turnQueue %s', (turnQueue, head) => {
    const phone = newGame({ turnQueue });
    tap(phone, 'steer-up', 'steer-left');
    steps(phone, 2);
    expect(phone.board.snake[0]).toEqual(head);
  });
});

test('pause toggles', () => {
  const phone = newGame({ level: 9 });
  tap(phone, 'pause');
  const paused = phone.board.steps;
  wait(phone, 5000);
  expect([phone.board.steps, showsText(phone.frame(), BOLD, 'Continue')]).toEqual([paused, true]);
  tap(phone, 'pause');
  wait(phone, 300);
  expect(phone.board.steps).toBeGreaterThan(paused);
});

test('escape pauses in play, and exits elsewhere', () => {
  const phone = newGame();
  expect(tap(phone, 'escape')).toEqual([]);
  expect(tap(phone, 'escape')).toEqual([{ type: 'exit', at: expect.any(Number) }]);
});

test('an interruption lets no further step through, and never resumes', () => {
  const phone = wholePhone({ at: 'menu', game: 'snake2' });
  phone.press('menu');
  phone.advance(656 + 34 - 1);
  phone.inner.handset.interrupt();
  phone.inner.handset.interrupt();
  wait(phone, 5000);
  expect([phone.board.steps, kindOf(phone.screen)]).toEqual([0, 'menu']);
});

describe('after a crash', () => {
  const crashed = () => {
    const phone = newGame({ maze: 1, level: 9 });
    playOut(phone, undefined, (board) => board.score > 0);
    return { phone, events: runToEnd(phone) };
  };

  test.each([0, 2150, 3000, 6000, 20_000])('restart starts a new game at once, %i ms later', (ms) => {
    const { phone } = crashed();
    wait(phone, ms);
    phone.press('restart');
    wait(phone, 48);
    expect(phone.board).toMatchObject({ outcome: 'unfinished', steps: 0 });
    expect(wait(phone, 60).filter(({ type }) => type === 'tone')).toEqual([]);
  });

  test('restart does nothing to a living snake', () => {
    const phone = newGame({ level: 9 });
    steps(phone, 3);
    tap(phone, 'restart', 'pause', 'restart');
    expect(phone.board.steps).toBeGreaterThan(3);
  });

  test.each([[[]], [['restart', 'pause']], [['c', 'menu', '5']], [['pause', 'pause', 'menu']], [['c', 'c']]])(
    'the game scores once when left by %j',
    (keys) => {
      const { phone, events } = crashed();
      events.push(...tap(phone, ...keys), ...wait(phone, 20_000));
      expect(overs(events)).toHaveLength(1);
      expect(phone.memory().best.snake2.score).toBeGreaterThan(0);
    },
  );

  test('the dead game is not saved for Continue', () => {
    expect(crashed().phone.memory().paused).toEqual({});
  });

  test('steering keys and pause do not dismiss the score', () => {
    const phone = newGame({ maze: 1, level: 9 });
    runToEnd(phone);
    for (let i = 0; i < 6; i++) tap(phone, 'steer-up', 'steer-down', 'steer-left', '6', '#');
    tap(phone, 'pause');
    expect(showsText(phone.frame(), LARGE, 'Game over!')).toBe(true);
  });
});

test('a full board is a win, which leads back to the menu', () => {
  const phone = newGame({ level: 9 });
  expect(overs(playOut(phone))).toMatchObject([{ result: { outcome: 'won', length: 180 } }]);
  wait(phone, 6000);
  expect(showsText(phone.frame(), LARGE, 'You won!')).toBe(true);
  wait(phone, 60_000);
  expect([showsText(phone.frame(), BOLD, 'New game'), phone.nextChangeAt]).toEqual([true, Infinity]);
});

test.each([
  ['#', '#', ['down', 'left']],
  ['9', '7', ['down', 'left']],
  ['*', '#', ['up', 'right']],
  ['3', '1', ['up', 'left']],
] as const)('with the turn queue, %s and %s within a step are two turns', (first, second, headings) => {
  const phone = newGame({ turnQueue: true });
  tap(phone, first, second);
  expect(headings.map(() => (steps(phone), phone.board.heading))).toEqual(headings);
});

test.each([
  ['corner-up-left', ['up', 'left']],
  ['corner-up-right', ['up', 'right']],
  ['corner-down-left', ['down', 'left']],
  ['corner-down-right', ['down', 'right']],
  ['wheel-up', ['right', 'right']],
])('in play, %s twice leads %j', (key, headings) => {
  const phone = wholePhone({ at: 'menu', game: 'snake2' });
  tap(phone, 'menu');
  expect(headings.map(() => (tap(phone, key), steps(phone), phone.board.heading))).toEqual(headings);
});

test('a game with a goal is never ranked, whatever slot it is saved in', () => {
  const { paused } = newGame({ level: 9 }).memory();
  paused.snake2.setup.goal = { measure: 'score', target: 0 };
  const phone = wholePhone({ at: 'menu', game: 'snake2' }, { memory: readSnapshot({ paused }) });
  tap(phone, 'menu', '5');
  expect([phone.board.outcome, phone.inner.player.profile.scores]).toEqual(['won', {}]);
});

describe("a terminal's Escape and Backspace", () => {
  test.each(['go-back', 'backspace'])('%s leads from the splash to the Games list in one press', (key) => {
    const phone = wholePhone();
    tap(phone, key);
    expect(kindOf(phone.screen)).toBe('games');
  });

  test.each([
    ['the still screen', ['menu', 'pause', 'menu'], ['menu', 'games']],
    ['a page in Trophies', ['c', 'up', 'up', 'up', 'up', 'menu', 'menu'], ['list', 'games']],
    ['the Level screen', ['down', 'menu'], ['menu', 'games']],
  ])('from %s, Escape goes back a page at a time, and stops at the Games list', (_, keys, kinds) => {
    const phone = wholePhone({ at: 'menu', game: 'snake2' });
    const exits = () => phone.events.filter(({ type }) => type === 'exit').length;
    tap(phone, ...keys);
    expect([kinds.map(() => (tap(phone, 'go-back'), kindOf(phone.screen))), exits()]).toEqual([kinds, 0]);
    tap(phone, 'go-back', 'backspace');
    expect([kindOf(phone.screen), exits()]).toEqual(['games', 0]);
  });
});
