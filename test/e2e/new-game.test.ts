// A copy of the source with one more folder and one more line in the catalogue, built as the package is.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { TINY } from '../../src/lcd/fonts/tiny';
import { DOWN, ENTER, Game } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { serve } from '../support/hosts';
import { testWith } from '../support/needs';
import { ROOT } from '../support/pty';

const project = scratch();
const bin = join(project, 'bin/snake3310.js');
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const run = (home, ...args) =>
  execFileSync(process.execPath, [bin, ...args], { env: { SNAKE3310_HOME: home }, encoding: 'utf8' });

function listInCatalogue(lines) {
  const catalogue = readIn(ROOT, 'src/games/catalogue.ts').replace('  monster,\n', `$&${lines}\n`);
  writeFileSync(join(project, 'src/games/catalogue.ts'), `import { lightCycle } from './light-cycle';\n${catalogue}`);
}

beforeAll(() => {
  for (const name of ['bin', 'src', 'scripts', 'package.json', 'tsconfig.json'])
    cpSync(join(ROOT, name), join(project, name), { recursive: true });
  cpSync(join(ROOT, 'test/games/light-cycle'), join(project, 'src/games/light-cycle'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'));
  listInCatalogue("'light-cycle': lightCycle,");
  execFileSync('npm', ['run', 'build'], { cwd: project });
}, 120_000);

const newestRecording = (home) => jsonIn(home, `recordings/${readdirSync(join(home, 'recordings')).sort().at(-1)}`);

/** Without `keys`, the first seat runs straight into the wall. */
async function play(args, verdict, home = scratch(), keys = []) {
  const game = new Game(process.execPath, [bin, 'play', 'light-cycle', '--lag', 'off', ...args], { home });
  await game.untilShows('New game');
  await game.type(ENTER, ...keys);
  await game.untilShows(verdict);
  await game.quit();
  return home;
}

test('its choices are flags, and it plays against its own bot, scores, and is listed and verified', async () => {
  const home = await play(['--level', '12', '--size', 'LONG', '--against', 'hard'], 'Hard won!');
  expect(run(home, 'play', '--help')).toMatch(/--level <1-12>[^]*--size <short\|long>/);
  expect(run(home, 'scores', 'light-cycle')).toMatch(/Against +Level +Size +Date +Name\n1 +432 .* hard +12 +long /);
  const [file] = readdirSync(join(home, 'recordings'));
  expect(run(home, 'replay', '--list', '--game', 'light-cycle')).toContain(`${file}  Light cycle`);
  expect(run(home, 'verify', file)).toMatch(/score 432.*: ok/);
  expect(newestRecording(home)).toMatchObject({ version: 2, setup: { rules: 2, choices: { against: 'hard' } } });
  expect(JSON.parse(run(home, 'stats', '--json'))['light-cycle'].against.hard.losses).toBe(1);
});

test('it plays against a friend', async () => {
  const home = await play(['--against', 'friend'], 'WASD won!', scratch(), [DOWN]);
  expect(newestRecording(home).keys).toEqual([[expect.any(Number), 'down', 1]]);
});

test('its bots play in versus', () => {
  const args = ['versus', 'hard', 'easy', '--game', 'light-cycle', '--games', '2', '--json'];
  expect(JSON.parse(run(scratch(), ...args))).toMatchObject({ wins: 2, losses: 0 });
});

test('its bots play in the demo', async () => {
  const demo = new Game(process.execPath, [bin, 'demo', 'hard', 'easy', '--game', 'light-cycle']);
  await demo.untilText('Demo, Hard 1-0 Easy');
  expect(await demo.quit()).toBe(0);
});

testWith('ssh')('two visitors play it in a room, and the ladder does not rate it', async () => {
  const host = await serve([], scratch(), bin);
  const kim = host.play('kim', 'room --game light-cycle --size long');
  await kim.untilText('join ');
  const bob = host.play('bob', `join ${/join (\w{6})/.exec(kim.text)[1]}`);
  await bob.untilShows('You won!');
  await kim.untilShows('bob won!');
  await kim.untilShows('Not rated: other game', TINY);
  expect(kim.text).toContain('Light cycle: You against bob');
});

test('its choices are options, its second seat steers, and its first rules still play', () => {
  const { createMatch, createPhone } = createRequire(bin)(project);
  expect(createPhone({ game: 'light-cycle', size: 'long' }).memory().choices['light-cycle'].size).toBe('long');
  expect(() => createPhone({ size: 'long' })).toThrow('size does not apply to Snake II');
  const match = createMatch({ game: 'light-cycle', level: 10, rules: 2 });
  match.steer('down', 1);
  while (match.outcome === 'unfinished') match.step();
  const recording = match.recording();
  expect(recording).toMatchObject({ keys: [[0, 'down', 1]], result: { outcome: 'won', score: 80 } });
  const older = {
    ...recording,
    setup: { ...recording.setup, rules: undefined },
    result: { ...recording.result, score: 40 },
  };
  const home = scratch({ 'new.json': JSON.stringify(recording), 'old.json': JSON.stringify(older) });
  expect(run(home, 'verify', join(home, 'new.json'), join(home, 'old.json'))).toMatch(/80.*: ok\n.*40.*: ok\n/);
});

test('once it gains a choice, its older recordings, scores and codes still open', async () => {
  const home = await play(['--level', '12', '--against', 'hard'], 'Hard won!');
  const [file] = readdirSync(join(home, 'recordings'));
  const { code } = JSON.parse(run(home, 'share', '--json'));
  const older = scratch();
  cpSync(project, older, { recursive: true, verbatimSymlinks: true });

  // It comes first in the menu, and a new game gets the value that older games did not have.
  const bonus = `{ key: 'bonus', codeId: 3, label: 'Bonus', description: '', values: [1, 2], initial: 2, ifMissing: 1 },`;
  const source = readIn(project, 'src/games/light-cycle/index.ts')
    .replace('choices: [', `$&${bonus}`)
    .replace('* rules', '$& * Number(choices.bonus)');
  writeFileSync(join(project, 'src/games/light-cycle/index.ts'), source);
  execFileSync('npm', ['run', 'build'], { cwd: project });

  expect(run(home, 'verify', file)).toMatch(/score 480.*: ok/);
  expect(run(home, 'verify', code)).toMatch(/score 480.*: ok/);
  expect(JSON.parse(run(home, 'share', '--json')).code).toBe(code);
  await play([], 'Hard won!', home);
  expect(JSON.parse(run(home, 'scores', '--json'))['light-cycle']).toMatchObject([
    { score: 960, bonus: 2 },
    { score: 480, bonus: 1 },
  ]);
  const newer = JSON.parse(run(home, 'share', '--json')).code;
  expect(run(home, 'verify', newer)).toMatch(/score 960.*: ok/);
  const refusal = spawnSync(process.execPath, [join(older, 'bin/snake3310.js'), 'verify', newer], {
    env: { SNAKE3310_HOME: home },
  });
  expect(String(refusal.stderr)).toContain('it is from a newer snake3310');
}, 120_000);

test('the compiler refuses a name that could not work', () => {
  const withKey = (key) => `{ ...lightCycle, choices: [{ ...lightCycle.choices[0], key: '${key}' as const }] }`;
  const lines = [
    `a: ${withKey('length')},`,
    `b: ${withKey('theme')},`,
    `c: ${withKey('wall-height')},`,
    'daily: lightCycle,',
    "'Light cycle': lightCycle,",
  ];
  listInCatalogue([...lines, `fine: ${withKey('height')},`].join('\n'));
  const { stdout } = spawnSync(process.execPath, [TSC, '--noEmit'], { cwd: project, encoding: 'utf8' });
  const source = readIn(project, 'src/games/catalogue.ts').split('\n');
  const refused = [...stdout.matchAll(/^src\/games\/catalogue.ts\((\d+),/gm)];
  expect(refused.map(([, line]) => source[line - 1])).toEqual(lines);
});
