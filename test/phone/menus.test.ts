import { GAME_IDS, GAMES } from '../../src/games/catalogue';
import { createPhone } from '../../src/index';
import { BOLD } from '../../src/lcd/fonts/bold';
import { LARGE } from '../../src/lcd/fonts/large';
import { playOut } from '../support/bots';
import { newGame, showsText, steps, tap, wait, wholePhone } from '../support/phone';

test('the splash changes five times, and then gives way to the menu', () => {
  const phone = createPhone();
  const frames = new Set([phone.frame().join('')]);
  const times = Array.from({ length: 6 }, () => {
    phone.advance(phone.nextChangeAt);
    frames.add(phone.frame().join(''));
    return phone.now;
  });
  expect([times, frames.size]).toEqual([[265, 520, 770, 1015, 1240, 2665], 7]);
});

test('the backlight goes off at a look, and then nothing is due', () => {
  const phone = createPhone();
  phone.advance(2665);
  expect(phone.nextChangeAt).toBe(1980 + 8 * 2048);
  phone.advance(phone.nextChangeAt);
  expect([phone.backlight, phone.nextChangeAt]).toEqual([false, Infinity]);
});

test('leaving Snake II leads to the Games list, where C exits', () => {
  const phone = createPhone({ game: 'snake2' });
  expect([tap(phone, 'c'), phone.closed]).toEqual([[], true]);
  for (const item of [
    'Snake II',
    'Arcade',
    'Micro',
    'Monster',
    'Duel',
    'Arena',
    'My mazes',
    'Challenges',
    'Records',
    'Settings',
    'Daily',
  ]) {
    expect([item, showsText(phone.frame(), BOLD, item)]).toEqual([item, true]);
    tap(phone, 'down');
  }
  expect(tap(phone, 'c')).toMatchObject([{ type: 'exit' }]);
  phone.reopen();
  expect([phone.closed, phone.frame()]).toEqual([false, createPhone().frame()]);
});

test.each(GAME_IDS)('%s pauses to a menu with Continue, and keeps its game while another is played', (game) => {
  const phone = newGame({ game });
  phone.press('steer-up');
  steps(phone);
  tap(phone, 'pause');
  const paused = phone.board;
  expect(showsText(phone.frame(), BOLD, 'Continue')).toBe(true);
  const [there, back] =
    game === 'arcade' ? (['down', 'up'] as const) : game === 'micro' ? (['up', 'down'] as const) : [];
  if (there) tap(phone, 'c', there, 'menu', 'menu', 'steer-up', 'pause', 'c', back, 'menu');
  tap(phone, 'menu');
  expect(phone.board).toEqual(paused);
  expect(GAMES[game].instructions.length).toBeGreaterThan(2);
});

test('a new level ends a paused game and the same one does not, but choosing any maze does', () => {
  const pausedAfter = (...keys) => {
    const phone = newGame();
    tap(phone, 'pause', 'down', 'down', ...keys);
    return 'snake2' in phone.memory().paused;
  };
  expect([pausedAfter('menu', 'up', 'menu'), pausedAfter('menu', 'menu'), pausedAfter('down', 'menu', 'menu')]).toEqual(
    [false, true, false],
  );
});

test('a held scroll key repeats in a list, but does not spin the snake', () => {
  const [held, tapped] = [createPhone({ game: 'snake2' }), createPhone({ game: 'snake2' })];
  held.press('down', 1500);
  wait(held, 3000);
  tap(tapped, 'down', 'down', 'down');
  expect(held.frame()).toEqual(tapped.frame());

  const phone = newGame({ level: 9 });
  phone.press('down', 5000);
  wait(phone, 3000);
  expect(phone.board.heading).toBe('down');
});

test('Settings changes a setting and tells the front end', () => {
  const phone = wholePhone({ at: 'menu', game: 'snake2' });
  tap(phone, 'c', 'up', 'up', 'menu', 'down', 'menu', 'down', 'down', 'menu');
  expect(showsText(phone.frame(), LARGE, 'Amber')).toBe(true);
  expect(phone.inner.player.settings.theme).toBe('amber');
  expect(phone.events).toContainEqual({ type: 'setting', name: 'theme' });
});

test.each(GAME_IDS)("the rows that a 23-row window leaves out of %s's play never change", (game) => {
  const phone = newGame({ game });
  const spare = () => GAMES[game].fit.spareRows.map((y) => phone.frame().slice(y * 84, (y + 1) * 84));
  const atStart = spare();
  for (const key of ['steer-up', 'steer-right', 'steer-down', 'steer-left'] as const) {
    phone.press(key);
    wait(phone, 400);
    expect(spare()).toEqual(atStart);
  }
});

describe('a choice that would end the paused game says so outside the LCD', () => {
  test.each([
    ['Continue', [], 'Continue: Paused in Snake II, level 1, no maze'],
    ['New game', ['down'], 'New game: It ends the paused game'],
    ['the same level', ['down', 'down', 'menu'], 'Level 1: How fast the snake moves'],
    ['another level', ['down', 'down', 'menu', 'up'], 'Level 2: OK ends the paused game'],
    ['any maze', ['down', 'down', 'down', 'menu'], 'No maze: OK ends the paused game'],
  ])('%s', (_, keys, warning) => {
    const phone = wholePhone({ at: 'menu', game: 'snake2' });
    expect(phone.screen.status()).toBe('New game: Play Snake II, level 1, no maze');
    tap(phone, 'menu', 'pause', ...keys);
    expect(phone.screen.status()).toBe(warning);
  });
});

test('a challenge that is left and opened again sounds each food once', () => {
  const phone = wholePhone({ at: 'challenge', index: 0 });
  tap(phone, 'menu', 'pause', 'c', 'menu', 'menu', '5');
  playOut(phone);
  const foods = phone.events.filter(({ type }) => type === 'food');
  expect(foods.length).toBeGreaterThan(0);
  expect(foods).toHaveLength(phone.inner.game.match.world.snakes[0].tally.foods);
});
