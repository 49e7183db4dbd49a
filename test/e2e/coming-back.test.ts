// The Daily, mazes, names and statistics, through the built command.
import { execFile } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createMatch } from '../../src/index';
import { PLAIN } from '../../src/lcd/fonts/plain';
import { BACKSPACE, ENTER, launch, onDay, playing, run, SCORES_ONCE, UP } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { BIN, ROOT } from '../support/pty';

const MAZE = 'My room\r\n##########\r\n#        #\r\n#      > #\r\n##########\r\n';
const NSNAKE_LEVELS = '/usr/share/games/nsnake/levels';

test('daily --json needs no terminal, and its set-up is one that a recording can have', () => {
  const { date, setup, best, streak } = JSON.parse(run(['daily', '--json', '--date', '2026-12-25']).stdout);
  expect([date, best, streak]).toEqual(['2026-12-25', null, 0]);
  const result = { outcome: 'unfinished', score: 0, length: 7, ms: 0, contacts: 0 };
  const home = scratch({
    'a.json': JSON.stringify({ format: 'snake3310-recording', version: 1, setup, result, keys: [] }),
  });
  expect(run(['verify', 'a.json'], home).status).toBe(0);
});

test('leaving after a Daily prints a result, which --share prints again, and the list marks it', async () => {
  const game = await launch(['daily'], { env: onDay('2026-12-25') }).untilShows('Start');
  await game.type(ENTER, UP);
  await game.untilShows('Goal missed');
  await game.quit();
  const { stdout } = run(['daily', '--share'], game.home, onDay('2026-12-25'));
  expect(stdout).toMatch(
    /^snake3310 Daily 2026-12-25\nMissed the goal, at 0\/1 \| 1 try\n.*\n💥⬛{5}\nsnake3310 race sn1-/u,
  );
  expect(game.text.replace(/ +$/gm, '')).toContain(stdout);
  expect(run(['replay', '--list'], game.home).stdout).toMatch(/lost +Daily\n/);
});

test.each([
  ['daily --date 2026-02-30', 2, /--date must be a day such as/],
  ['daily --date 2999-01-01', 2, /still to come/],
  ['daily --share', 1, /no result for a Daily yet/],
  ['challenges 13', 2, /from 1 to 12/],
  ['--theme rose', 2, /locked until you win the challenge Getaway/],
  ['config set cover gold', 2, /locked until you win the trophy Champion/],
  ['config set name abcdefghijklmnopq', 2, /up to 16 characters/],
  ['maze show citadel', 2, /locked until you win the trophy Explorer/],
  ['maze show bad.txt', 2, /cannot use bad.txt: line 2, column 2: "x"/],
  ['maze remove ../bad', 2, /there is no maze/],
  ['maze edit ../bad', 2, /no dot or slash/],
  ['play arcade --maze-file slalom', 2, /plays as Snake II/],
  ['demo --maze 1 --maze-file slalom', 2, /do not go together/],
])('"%s" is refused with exit code %i', (line, status, message) => {
  const home = scratch({ 'bad.txt': '###\n#x#\n' });
  expect(run(line.split(' '), home)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(readdirSync(home)).toEqual(['bad.txt']);
});

test('a maze is imported, listed, shown, played and removed, and its recording outlives it', async () => {
  const home = scratch({ 'My Room.txt': MAZE, 'my-room.maze': MAZE.replace('>', '<') });
  const said = (...args) => run(args, home).stdout;
  expect(
    ['My Room.txt', 'My Room.txt', 'my-room.maze'].map((file) => /as (\S+)\./.exec(said('maze', 'import', file))[1]),
  ).toEqual(['my-room', 'my-room', 'my-room-2']);
  expect(said('maze', 'show', 'my-room').split('\n').slice(1, 3)).toEqual([
    '#........#..........',
    '#......>.#..........',
  ]);

  const game = await launch(['play', '--maze-file', 'my-room', '--level', '9'], { home }).untilShows('New game');
  await game.type(ENTER);
  await game.untilShows('Game over!');
  await game.quit();
  expect(said('maze', 'list')).toMatch(/my-room +Snake II +\d+ +yours[^]*citadel +Micro +- +locked/);
  expect([said('maze', 'remove', 'my-room'), readdirSync(join(home, 'mazes'))]).toEqual([
    'Removed my-room\n',
    ['my-room-2.txt'],
  ]);
  expect(said('verify', ...readdirSync(join(home, 'recordings')))).toMatch(/in a maze of its own: ok/);
});

test('"maze remove" takes the file that was named, though another differs only in its spelling', () => {
  const home = scratch();
  mkdirSync(join(home, 'mazes'));
  for (const name of ['My cave.txt', 'my-cave.txt']) writeFileSync(join(home, 'mazes', name), MAZE);
  run(['maze', 'remove', 'My cave'], home);
  expect(readdirSync(join(home, 'mazes'))).toEqual(['my-cave.txt']);
});

test("a code behind a chat's bullet is not taken for an option", () => {
  const { code } = JSON.parse(run(['share', '--json', join(__dirname, '../../recordings/duel-won.json')]).stdout);
  expect(run(['verify', `- ${code}`])).toMatchObject({ status: 0, stderr: '' });
});

test('"maze edit" takes up a drawing that was left unsaved', async () => {
  const home = scratch();
  for (const keys of [[' '], [UP, ' ']]) {
    const editor = launch(['maze', 'edit', 'den'], { home });
    await editor.untilText('Maze editor');
    await editor.type(...keys);
    await editor.quit();
  }
  expect(readdirSync(join(home, 'mazes'))).toEqual(['den-draft.txt']);
  expect(run(['maze', 'show', 'den-draft'], home).stdout.match(/#/g)).toHaveLength(2);
});

test('four files of one name that are imported at once all stay', async () => {
  const home = scratch();
  const files = [1, 2, 3, 4].map((walls) => join(scratch({ 'level.txt': `${'#'.repeat(walls)}....\n` }), 'level.txt'));
  const importing = (file) =>
    promisify(execFile)(process.execPath, [BIN, 'maze', 'import', file], { env: { SNAKE3310_HOME: home } });
  const names = (await Promise.all(files.map(importing))).map(({ stdout }) => /as ([\w-]+)/.exec(stdout)[1]);
  expect(names.map((name) => readIn(home, `mazes/${name}.txt`).match(/#/g).length)).toEqual([1, 2, 3, 4]);
});

test('"maze edit" spells a name as importing does, and import says what it found', async () => {
  const home = scratch({ 'Größe.txt': '    xxxxx\n    x...x\n' });
  expect(run(['maze', 'import', 'Größe.txt'], home).stdout).toMatch(
    /^Imported as grosse. It is 5x2, and plays as Snake II/,
  );
  const editor = launch(['maze', 'edit', 'Größe'], { home });
  await editor.untilText('Maze editor: grosse');
  expect(await editor.quit()).toBe(0);
});

test('a flag leaves the paused game, and a run that cannot save exits with 1', async () => {
  const first = await playing(['--level', '7']);
  await first.quit();
  const { home } = first;
  const second = await launch(['play', 'snake2', '--level', '8'], { home }).untilShows('Continue');
  expect(await second.quit()).toBe(0);
  expect(jsonIn(home, 'phone.json').paused.snake2.setup.choices.level).toBe(7);
  expect(jsonIn(home, 'phone.json').choices.snake2.level).toBe(8);
  chmodSync(join(home, 'phone.json'), 0o444);
  const third = await launch(['play', 'snake2', '--level', '9'], { home }).untilShows('Continue');
  expect(await third.quit()).toBe(1);
});

test('an id from "scores --json" names a recording', () => {
  const home = scratch();
  cpSync(join(ROOT, 'test/storage/release-b4aef26/home'), home, { recursive: true });
  const [{ id, score }] = JSON.parse(run(['scores', '--json'], home).stdout).snake2;
  expect(run(['verify', id], home).stdout).toContain(`${id}: Snake II, lost, score ${score},`);
  const { text, code } = JSON.parse(run(['share', id, '--json'], home).stdout);
  expect(run(['verify', text], home).stdout).toContain(`${code}: Snake II, lost, score ${score},`);
});

test('removing a maze ends its paused game and no other, and keeps its recording', () => {
  const home = scratch();
  cpSync(join(ROOT, 'test/storage/release-b4aef26/home'), home, { recursive: true });
  const paused = jsonIn(home, 'maze-games.json').paused['maze/own/ring'];
  expect(run(['maze', 'remove', 'ring'], home)).toMatchObject({ status: 0, stderr: '' });
  const kept = readdirSync(join(home, 'recordings')).map((name) => jsonIn(home, `recordings/${name}`));
  expect(kept).toContainEqual(expect.objectContaining(paused));
  expect(Object.keys(jsonIn(home, 'phone.json').paused).sort()).toEqual([
    'arcade',
    'challenge-2',
    'duel',
    'duel/file',
    'snake2',
  ]);
});

test('a name is pasted, and keeps its own letters in the printed table', async () => {
  const game = await launch(['play', 'snake2']).untilShows('New game');
  await game.type(BACKSPACE, UP, UP, ENTER, UP, ENTER, '\x1b[200~ Даша\r\n\x1b[201~');
  await game.untilShows('Dasha', PLAIN);
  await game.type(ENTER);
  await game.quit();
  expect(run(['config'], game.home).stdout).toMatch(/name +Даша /);
});

test.each(['slalom', 'orchard'])('the demo plays in %s', async (name) => {
  const demo = launch(['demo', '--maze-file', name, '--speed', '100', '--seed', '1']);
  await demo.until(() => /top score [1-9]\d\d/.test(demo.text), 50_000);
  expect(await demo.quit()).toBe(0);
});

test('a name is typed with any letters, and goes to the scores; stats counts the game', async () => {
  const settings = await launch(['play', 'snake2'], { env: { USER: 'al' } }).untilShows('New game');
  await settings.type(BACKSPACE, UP, UP, ENTER, UP, ENTER, 'Q', 'uip M', '2');
  await settings.untilShows('Quip M2', PLAIN);
  await settings.type(ENTER);
  await settings.quit();
  const { home } = settings;
  const game = await playing(['--level', '9', ...SCORES_ONCE], { home });
  await game.until(() => existsSync(join(home, 'scores.json')));
  await game.quit();
  expect(JSON.parse(run(['scores', '--json'], home).stdout).snake2).toMatchObject([{ score: 9, name: 'Quip M2' }]);
  expect(JSON.parse(run(['stats', '--json'], home).stdout)).toMatchObject({
    snake2: { games: 1, foods: 1, longest: 8, streak: 1 },
    micro: { games: 0 },
    daily: { streak: 0 },
  });
  expect(run(['challenges'], home).stdout).toMatch(/1 +Warm-up +- .* lime cover/);
});

// CI installs Debian's nsnake. Its levels are read where they lie, since their licence is not ours.
(existsSync(NSNAKE_LEVELS) || process.env.SNAKE3310_TEST_ALL ? describe : describe.skip)("nsnake's levels", () => {
  const show = (file) => run(['maze', 'show', join(NSNAKE_LEVELS, file)]);

  test.each([
    ['retro01', 2],
    ['retro02', 3],
  ])('%s is our maze %i', (name, maze) => {
    const walls = show(`${name}.nsnake`)
      .stdout.split('\n')
      .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? { x, y } : [])));
    expect(walls).toEqual(createMatch({ maze }).board.walls);
  });

  test('the retro ones can be played, and the rest are refused with both sizes', () => {
    const verdicts = readdirSync(NSNAKE_LEVELS).map((file) => {
      const { status, stderr } = show(file);
      return file.startsWith('retro')
        ? status === 0
        : status === 2 && /it is 7\dx19, and the largest maze is 40x22/.test(stderr);
    });
    expect(verdicts).toEqual(Array(31).fill(true));
  });
});
