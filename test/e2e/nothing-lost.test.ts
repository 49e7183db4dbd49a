import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { LARGE } from '../../src/lcd/fonts/large';
import { ENTER, Game, launch, playing, RESTORED, shell, SCORES_ONCE } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { BIN, ROOT, sleep } from '../support/pty';

const hasPausedGame = (home) => existsSync(join(home, 'phone.json')) && 'snake2' in jsonIn(home, 'phone.json').paused;

test.each([
  ['q', 0],
  ['\x03', 0],
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%j saves the game, restores the terminal and exits with %i', async (way, code) => {
  const game = await playing();
  if (way.startsWith('SIG')) game.child.kill(way);
  else game.child.write(way);
  expect([await game.exited, game.modes, hasPausedGame(game.home)]).toEqual([code, RESTORED, true]);
});

test('closing the terminal saves the game', async () => {
  // The terminal is a process of its own, which is killed as a window would be.
  const window = `
    const game = require('node-pty').spawn(process.execPath, [process.argv[1], 'play', 'snake2'], { cols: 100, rows: 30 });
    game.onData((data) => process.stdout.write(data));
    process.stdin.setRawMode(true).on('data', (data) => game.write(data));`;
  const game = await new Game(process.execPath, ['-e', window, BIN]).startPlaying();
  expect(hasPausedGame(game.home)).toBe(false);
  await game.stop();
  await game.until(() => hasPausedGame(game.home));
});

test('an uncaught error saves the game, restores the terminal, and prints one line with the path of a log', async () => {
  const fault = join(
    scratch({ 'fault.js': "process.on('SIGUSR2', () => { throw new Error('planted\\nfault'); });" }),
    'fault.js',
  );
  const game = await playing([], { columns: 160, env: { NODE_OPTIONS: `--require ${fault}` } });
  game.child.kill('SIGUSR2');
  expect([await game.exited, game.modes, hasPausedGame(game.home)]).toEqual([1, RESTORED, true]);
  expect(game.text.trim()).toBe(`snake3310: something went wrong (planted). The details are in ${game.home}/crash.log`);
  expect(readIn(game.home, 'crash.log')).toContain('fault.js');
});

test('Ctrl-Z suspends under npx and gives the shell a sound terminal, and fg redraws the paused game', async () => {
  // In the checkout itself, npx would build again under the other tests.
  const project = scratch({ 'package.json': '{}' });
  mkdirSync(join(project, 'node_modules/.bin'), { recursive: true });
  symlinkSync(BIN, join(project, 'node_modules/.bin/snake3310'));
  const game = await shell({ cwd: project });
  await game.type('stty -g > "$HOME/before"; npx --offline snake3310 play snake2\r');
  await game.startPlaying();
  await game.type('\x1a');
  await game.untilText('Stopped');
  expect([game.modes, hasPausedGame(game.home)]).toEqual([RESTORED, true]);
  game.resize(80, 24);
  game.renderer = 'narrow';
  await game.type('fg; stty -g > "$HOME/after"; echo left $?\r');
  await game.untilShows('Continue');
  await game.type('p');
  await game.untilBoard();
  await game.type('q');
  await game.untilText('left 0');
  expect(readIn(game.home, 'after')).toBe(readIn(game.home, 'before'));
  expect(game.text).not.toContain('[0n');
});

test('a suspended game can be killed from the shell', async () => {
  const game = await shell();
  await game.type(`'${process.execPath}' '${BIN}' play snake2\r`);
  await game.startPlaying();
  await game.type('\x1a');
  await game.untilText('Stopped');
  await game.type('set -b; kill %1\r');
  await game.untilText('Terminated');
  expect([game.modes, hasPausedGame(game.home)]).toEqual([RESTORED, true]);
});

test('after a stall, the game is paused where it was, not run forward into a wall', async () => {
  const game = await playing(['--level', '3', ...SCORES_ONCE]);
  game.child.kill('SIGSTOP');
  await sleep(4000);
  game.child.kill('SIGCONT');
  await game.untilShows('Continue');
  await game.until(() => hasPausedGame(game.home));
  expect(jsonIn(game.home, 'phone.json').paused.snake2.result.ms).toBeLessThan(2000);
  expect(existsSync(join(game.home, 'scores.json'))).toBe(false);
});

test('eight copies that finish at once lose no score', async () => {
  const home = scratch();
  const games = Array.from({ length: 8 }, () => launch(['play', 'snake2', '--level', '9', ...SCORES_ONCE], { home }));
  await Promise.all(games.map((game) => game.untilShows('New game')));
  for (const game of games) game.child.write(ENTER);
  await Promise.all(games.map((game) => game.untilShows('Game over!', LARGE)));
  expect(new Set(jsonIn(home, 'scores.json').games.snake2.map(({ id }) => id)).size).toBe(8);
});

test('SIGKILL in the middle of writing leaves the old file or the new', async () => {
  const file = join(scratch(), 'big.json');
  const { text: code } = buildSync({
    entryPoints: [join(ROOT, 'src/storage/write.ts')],
    bundle: true,
    platform: 'node',
    write: false,
  }).outputFiles[0];
  const home = scratch({ 'write.js': code });
  const writer = `
    (async () => {
      for (let i = 0; ; i++) {
        await require('./write.js').replaceFile(process.argv[1], JSON.stringify(Array(300000).fill(i)));
        if (i === 0) process.stdout.write('going');
      }
    })();`;
  for (let round = 0; round < 12; round++) {
    const child = spawn(process.execPath, ['-e', writer, file], { cwd: home });
    await once(child.stdout, 'data');
    await sleep(3 * round);
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(jsonIn(file, '')).toHaveLength(300_000);
  }
});

test('with a full disk the game plays, says that it cannot save, and leaves the old file whole', async () => {
  const before = '{"version":1,"games":{}}';
  const home = scratch({ 'scores.json': before });
  const command = [
    '-c',
    'trap "" XFSZ; ulimit -f 0; exec "$@"',
    'sh',
    process.execPath,
    BIN,
    'play',
    'snake2',
    '--level',
    '9',
    ...SCORES_ONCE,
  ];
  const game = new Game('sh', command, { home, columns: 80, rows: 24, renderer: 'narrow' });
  await game.startPlaying();
  await game.untilText('Cannot save scores.json');
  expect(await game.quit()).toBe(1);
  expect([game.text.includes('Cannot save scores.json'), readIn(home, 'scores.json')]).toEqual([true, before]);
});

test('faults in files are reported without their control codes, and the game starts', async () => {
  const paused = { snake2: { setup: { game: '\x1b]2;owned\x07\x9b31m' } } };
  const home = scratch({
    'phone.json': JSON.stringify({ version: 1, paused }),
    'settings.json': '{ "theme": "\u009b2J" }',
  });
  const game = await launch(['play', 'snake2'], { home }).untilShows('New game');
  await game.untilText('theme must be green');
  await game.quit();
  expect(game.text).toContain('phone.json has an entry that is kept but not used');
  expect(game.output).not.toMatch(/\x1b\]2;owned|\x9b/);
});
