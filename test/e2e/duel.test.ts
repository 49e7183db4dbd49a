import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { TINY } from '../../src/lcd/fonts/tiny';
import { DOWN, ENTER, launch, RESTORED, run } from '../support/cli';
import { jsonIn, scratch } from '../support/homes';
import { ROOT } from '../support/pty';

const DOCUMENTED_BOT = /## A bot for Duel[^]*?```js\n([^]*?)```/.exec(
  readFileSync(join(ROOT, 'docs/api.md'), 'utf8'),
)[1];
const FAULTY = [
  ['throws', 'export default () => { throw new Error("no idea\\nmore"); }', 'threw an error: no idea'],
  ['hangs', 'export default () => { for (;;); }', 'hangs: it gave no answer within 1 s'],
  [
    'returns nonsense',
    'export default () => { console.log("noise"); return "north"; }',
    'returned "north", not up, right, down or left',
  ],
];

test('two friends steer in one read, and the duel is saved, verified, exported and not raced', async () => {
  const game = await launch(['play', 'duel', '--against', 'friend', '--maze', '1', '--rounds', '1']).untilShows(
    'New game',
  );
  await game.type(ENTER);
  await game.untilText('WASD against Arrows   P pause');
  await game.type(`s${DOWN}`);
  await game.untilShows('hit a wall', TINY);
  await game.untilShows('Rematch');
  await game.quit();
  const { home } = game;
  const [file] = readdirSync(join(home, 'recordings'));
  expect(jsonIn(home, `recordings/${file}`).keys.map((key) => key.slice(1))).toEqual([['down'], ['down', 1]]);
  expect(run(['verify', file], home).stdout).toMatch(/Duel, .*rounds (1-0|0-1): ok/);
  expect(run(['race', file], home).stderr).toContain('a duel cannot be raced');
  expect(run(['race', 'last'], home).stderr).toContain('there is no last recording');
  run(['export', '-o', 'end.png'], home);
  const { data } = PNG.sync.read(readFileSync(join(home, 'end.png')));
  expect(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size).toBe(4);
});

test.each(FAULTY)(
  'a bot that %s ends the game with one line, the terminal restored and the duel kept',
  async (_, source, message) => {
    const home = scratch({ 'bot.mjs': source });
    const game = await launch(['play', 'duel', '--against', 'bot.mjs'], { home, cwd: home }).untilShows('New game');
    await game.type(ENTER);
    expect([await game.exited, game.modes]).toEqual([1, RESTORED]);
    expect(game.text.trim()).toBe(`snake3310: the bot bot.mjs ${message}`);
    expect(Object.keys(jsonIn(home, 'phone.json').paused)).toEqual(['duel/file']);
  },
);

test.each([
  ['export const bot = 1;', 2, 'has no function as its default export'],
  ['export default (', 2, 'cannot be loaded: '],
  ['export default async () => "up";', 1, 'returned a promise'],
  ['export default () => {};', 1, 'returned undefined'],
  ['export default () => process.exit(0);', 1, 'exited'],
  ['export default () => { for (;;); }', 1, 'hangs'],
])('versus names the fault of %j', (source, status, message) => {
  const result = run(['versus', 'easy', 'bot.mjs'], scratch({ 'bot.mjs': source }));
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(`the bot bot.mjs ${message}`) });
});

test('a bot that is stuck in a system call does not keep the command alive', () => {
  const source =
    'module.exports = () => require("node:fs").readFileSync(require("node:path").join(__dirname, "pipe"));';
  const home = scratch({ 'bot.cjs': source });
  execFileSync('mkfifo', [join(home, 'pipe')]);
  expect(run(['versus', 'easy', 'bot.cjs'], home).stderr).toMatch(/snake3310: the bot bot.cjs hangs: [^\n]+\n$/);
  expect(run(['versus', 'easy', 'bot.cjs/x'], home).stderr).toContain('there is no file');
});

test('versus counts for the first bot, the same every time, and the bot in the docs beats Easy', () => {
  const home = scratch({
    'bot.mjs': DOCUMENTED_BOT,
    'up.cjs': 'module.exports = () => { console.log("hm"); return "up"; };',
  });
  const [once, again] = [0, 1].map(() =>
    JSON.parse(run(['versus', 'bot.mjs', 'easy', '--games', '6', '--json'], home).stdout),
  );
  expect([once, once.wins + once.losses + once.draws, once.wins > once.losses]).toEqual([again, 6, true]);
  expect(DOCUMENTED_BOT.trim().split('\n').length).toBeLessThanOrEqual(20);
  expect(run(['versus', 'up.cjs', 'normal', '--games', '2', '--maze', '1'], home)).toMatchObject({
    stdout: expect.stringMatching(/^Bot +Wins +Losses +Draws +Rounds won\nup.cjs +0 +2 +0 +0\nnormal +2 +0 +0 +6\n$/),
    stderr: expect.stringContaining('hm\n'),
  });
});

test('the demo plays match after match, and stores nothing', async () => {
  const game = launch(['demo', '--game', 'duel', '--maze', '1', '--rounds', '1', '--speed', '30', '--seed', '1']);
  await game.until(() => /Demo, Hard [2-9]-\d Normal/.test(game.text));
  expect([await game.quit(), readdirSync(game.home)]).toEqual([0, []]);
});
