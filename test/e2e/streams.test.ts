// Commands whose output, or disk, fails them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { launch, run } from '../support/cli';
import { contentsOf, readIn, scratch } from '../support/homes';
import { testWith } from '../support/needs';
import { BIN, ROOT } from '../support/pty';

const RECORDING = join(ROOT, 'recordings/snake2-maze.json');

/** "$@" in the script is the command. */
function inShell(script, args, home = scratch()) {
  const options = { cwd: home, encoding: 'utf8', env: { SNAKE3310_HOME: home } } as const;
  return spawnSync('/bin/sh', ['-c', script, 'sh', process.execPath, BIN, ...args], options);
}

testWith('/dev/full').each([['scores', '--json'], ['trophies'], ['config'], ['--help'], ['verify', RECORDING]])(
  '%s to a full disk says so and exits 1',
  (...args) => {
    expect(inShell('exec "$@" > /dev/full', args)).toMatchObject({
      status: 1,
      stderr: 'snake3310: cannot write to standard output: the disk is full\n',
    });
  },
);

describe('a write that falls short', () => {
  const LIMITED = 'ulimit -f 1; exec "$@"';

  test('leaves settings.json whole, and says so', () => {
    const text = `// ${'long '.repeat(600)}\n{}\n`;
    const home = scratch({ 'settings.json': text });
    expect(inShell(LIMITED, ['config', 'set', 'sound', 'off'], home)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('the file size limit is reached'),
    });
    expect(contentsOf(home)).toEqual({ 'settings.json': text });
  });

  test('leaves the file that an export was to replace', () => {
    const home = scratch({ 'a.gif': 'mine' });
    expect(inShell(LIMITED, ['export', RECORDING, '-o', 'a.gif', '--force'], home).status).toBe(1);
    expect(contentsOf(home)).toEqual({ 'a.gif': 'mine' });
  });

  test('of standard output is an error', () => {
    expect(inShell(`${LIMITED} > out`, ['--help'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('size limit'),
    });
  });
});

test('an export outlives its standard error', async () => {
  const home = scratch();
  const args = [BIN, 'export', join(ROOT, 'recordings/snake2-full-board.json'), '-o', 'a.gif', '--scale', '6'];
  const child = spawn(process.execPath, args, { cwd: home, env: { SNAKE3310_HOME: home } });
  child.stderr.destroy();
  expect([(await once(child, 'exit'))[0], readdirSync(home)]).toEqual([0, ['a.gif']]);
});

test.each([
  ['replay', '--list'],
  ['export', '-o', 'a.gif'],
])('%s names a recordings folder that cannot be read', (...args) => {
  const home = scratch();
  symlinkSync('recordings', join(home, 'recordings'));
  expect(run(args, home)).toMatchObject({
    status: 1,
    stderr: `snake3310: cannot use ${home}/recordings: its links go round in a circle\n`,
  });
});

test("replay --list prints no control code of its folder's path", () => {
  const home = join(scratch(), 'a\x1b[2Jb');
  mkdirSync(home);
  cpSync(join(ROOT, 'test/storage/version-1'), home, { recursive: true });
  expect(run(['replay', '--list'], home).stdout).toContain('a?[2Jb/recordings');
});

test('tables show the local day, and JSON the UTC moment', () => {
  const home = scratch();
  cpSync(join(ROOT, 'test/storage/version-1'), home, { recursive: true });
  const inHonolulu = (...args) => run(args, home, { TZ: 'Pacific/Honolulu' }).stdout;
  expect([inHonolulu('scores'), inHonolulu('trophies')]).toEqual(Array(2).fill(expect.stringContaining('2026-12-24')));
  expect(inHonolulu('scores', '--json')).toContain('2026-12-25T05:02:24.406Z');
});

test('verify always shows a goal', () => {
  const recording = JSON.parse(readIn(ROOT, 'recordings/monster-won.json'));
  recording.setup.goal = { measure: 'score', target: 0, maxContacts: 3 };
  expect(run(['verify', 'a.json'], scratch({ 'a.json': JSON.stringify(recording) })).stdout).toMatch(
    /Monster, won, .*, goal score 0 with at most 3 contacts: /,
  );
});

test.each([[['replay', RECORDING]], [['demo']]])('%j moves no damaged file, and writes none', async (args) => {
  const files = { 'scores.json': '{', 'phone.json': '[', 'progress.json': '', 'settings.json': '{ "a" }' };
  const game = launch(args, { home: scratch(files), env: { NO_COLOR: '1', FORCE_COLOR: '1' } });
  await game.untilText('left untouched');
  await game.type(args[0] === 'demo' ? 'm' : '5');
  expect([await game.quit(), contentsOf(game.home)]).toEqual([0, files]);
  expect(game.output).not.toContain('Warning');
});

test('a clone that is not built says what to run', () => {
  const clone = scratch();
  cpSync(join(ROOT, 'bin'), join(clone, 'bin'), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [join(clone, 'bin/snake3310.js')], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^snake3310: .*Run "npm ci"[^\n]*\n$/)]);
});
