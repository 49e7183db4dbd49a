import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextNumber } from '../../src/core/random';
import { createPhone } from '../../src/index';
import { newGame, steps, tap } from '../support/phone';

const ROOT = join(__dirname, '../..');
const runModule = (source) =>
  execFileSync(process.execPath, ['--input-type=module'], { input: source, cwd: ROOT, encoding: 'utf8' });

test('the built package exports its three functions and nothing else, to import and to require', () => {
  const source = `
    import { createRequire } from 'node:module';
    import { createPhone } from 'snake3310';
    console.log(createPhone().frame().length, Object.keys(createRequire(process.cwd() + '/')('snake3310')).sort().join());`;
  expect(runModule(source)).toBe('4032 createBot,createMatch,createPhone\n');
});

test('the bot in the docs runs, and scores', () => {
  const example = /## A bot[^]*?```js\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/api.md'), 'utf8'))[1];
  expect(Number(/Scored (\d+)/.exec(runModule(example))[1])).toBeGreaterThan(100);
});

test.each([
  [{ seed: 45988 }, /seed must be a whole number from 0 to 65520 other than 45988/],
  [{ game: 'tetris' }, /game must be snake2, arcade, micro, monster, duel or arena/],
  [null, /the options must be an object, not null/],
  [{ date: 1e20 }, /date must be a valid Date/],
  [{ turnQueue: 1 }, /turnQueue must be true or false/],
  [{ level: 10 }, /level must be 1, .* or 9, not 10/],
  [{ game: 'arcade', maze: 1 }, /maze does not apply to Arcade/],
  [{ date: new Date('never') }, /date must be a valid Date/],
  [{ memory: { version: 3 } }, /newer snake3310/],
  [{ memory: { version: 1, choices: { snake2: { maze: 6 } } } }, /choices.snake2.maze must be 0, .* or 5, not 6/],
  [{ memory: { version: 1, paused: { snake2: {} } } }, /paused.snake2.setup is missing/],
])('the options %j are refused', (options, message) => {
  expect(() => createPhone(options)).toThrow(message);
});

test('bad keys and times are refused', () => {
  const phone = createPhone();
  phone.advance(10);
  expect(() => phone.press('left')).toThrow(/key must be one of/);
  for (const time of [9, 10.5, Infinity, NaN]) expect(() => phone.advance(time)).toThrow(/whole ms from 10 on/);
});

test('changing a board, a frame or a memory changes nothing in the phone', () => {
  const [phone, twin] = [newGame(), newGame()];
  phone.board.snake.length = 0;
  phone.frame().fill(1);
  phone.memory().paused.snake2.setup.choices.level = 9;
  expect([phone.board, phone.frame(), phone.memory()]).toEqual([twin.board, twin.frame(), twin.memory()]);
});

test('the generator carries on through memory, unless a seed replaces it', () => {
  const phone = newGame();
  steps(phone);
  tap(phone, 'pause');
  const memory = { ...phone.memory(), paused: {} };
  expect(newGame({ memory }).board.foods).not.toEqual(phone.board.foods);
  expect(newGame({ memory, seed: 1 }).board.foods).toEqual(phone.board.foods);
});

test.each([
  ['snake2', { level: 8, maze: 3 }],
  ['arcade', { pace: 'half' }],
  ['micro', { level: 2 }],
  ['duel', { against: 'hard', rounds: 1 }],
  ['arena', { seats: 3 }],
])('the options for %s leave its paused game, and set the next one', (game, choices) => {
  const memory = newGame({ game }).memory();
  const phone = createPhone({ memory, game, seed: 77, ...choices });
  expect(phone.memory().paused).toEqual(memory.paused);
  tap(phone, 'menu', 'steer-up', 'pause');
  expect(phone.memory().paused[game].setup).toEqual(memory.paused[game].setup);
  tap(phone, 'down', 'menu');
  expect(phone.memory().paused[game].setup).toMatchObject({ choices, seed: 77 });
});

test.each([
  ['snake2', false],
  ['micro', true],
  ['arcade', true],
])("whether a new value on %s's first screen of choices leaves the paused game", (game, stays) => {
  const phone = createPhone({ game, memory: newGame({ game }).memory() });
  const before = phone.memory().choices[game];
  tap(phone, 'down', 'down', 'menu', 'up', 'menu');
  expect(phone.memory().choices[game]).not.toEqual(before);
  expect(game in phone.memory().paused).toBe(stays);
});

test('a hold that is text is refused, and one without end lets the clock run to any time', () => {
  const phone = createPhone({ game: 'snake2' });
  expect(() => phone.press('down', '900')).toThrow('heldMs must be a number from 0, not "900"');
  phone.press('down', Infinity);
  phone.advance(Number.MAX_SAFE_INTEGER);
  expect(phone.nextChangeAt).toBe(Infinity);
});

test('memory has the generator as the game left it', () => {
  const phone = newGame({ seed: 1 });
  steps(phone);
  // Placing the first food takes two numbers.
  const random = { state: 1 };
  nextNumber(random);
  expect(phone.memory()).toMatchObject({ version: 2, seed: nextNumber(random) });
});
