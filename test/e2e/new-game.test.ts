// A copy of the source with one more folder and one more line in the catalogue, built as the package is.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { LARGE } from '../../src/lcd/fonts/large';
import { ENTER, Game } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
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

test('its choices are flags, and it plays, scores, and is listed and verified', async () => {
  const game = new Game(process.execPath, [bin, 'play', 'light-cycle', '--level', '12', '--size', 'LONG']);
  await game.untilShows('New game');
  await game.type(ENTER);
  await game.untilShows('TOP SCORE:', LARGE);
  await game.quit();
  const { home } = game;
  expect(run(home, 'play', '--help')).toMatch(/--level <1-12>[^]*--size <short\|long>/);
  expect(run(home, 'scores', 'light-cycle')).toMatch(/Level +Size +Date +Name\n1 +432 .* 12 +long /);
  const [file] = readdirSync(join(home, 'recordings'));
  expect(run(home, 'replay', '--list', '--game', 'light-cycle')).toContain(`${file}  Light cycle`);
  expect(run(home, 'verify', file)).toMatch(/score 432.*: ok/);
  expect(jsonIn(home, `recordings/${file}`)).toMatchObject({ version: 2, setup: { rules: 2 } });
  expect([jsonIn(home, 'phone.json').version, jsonIn(home, 'scores.json').version]).toEqual([3, 1]);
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
