// Someone may still run the first release on the same config directory. It is built here from the repository's history.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { contentsOf, jsonIn, scratch } from '../support/homes';
import { describeWith } from '../support/needs';
import { ROOT } from '../support/pty';
import { copy, loseAGame, pauseAGame } from '../support/saves';

const FIRST_RELEASE = '1eb8bdf';

/** Its own code for reading and printing each file. */
function buildFirstRelease() {
  const folder = scratch({
    'entry.ts': "export * from './src/storage/formats'; export * from './src/replay/recording';",
  });
  execFileSync('tar', ['x', '-C', folder], {
    input: execFileSync('git', ['archive', FIRST_RELEASE, 'src'], { cwd: ROOT }),
  });
  const env = { ...process.env, NODE_PATH: join(ROOT, 'node_modules') };
  execFileSync(
    join(ROOT, 'node_modules/.bin/esbuild'),
    ['entry.ts', '--bundle', '--platform=node', '--outfile=old.js', '--log-level=error'],
    { cwd: folder, env },
  );
  return createRequire(join(folder, 'entry.ts'))('./old.js');
}

describeWith('git history')('the first release', () => {
  let old;
  beforeAll(() => (old = buildFirstRelease()));

  test('leaves alone, as newer, what version 1 cannot hold, and gets phone.json back when that game is over', async () => {
    const home = scratch();
    const game = copy(home, { at: 'menu', game: 'arcade' });
    await game.press('menu', 'steer-left', 'pause');
    expect(() => old.PHONE.parse(contentsOf(home)['phone.json'])).toThrow(/newer snake3310/);
    await game.press('menu', ...Array(12).fill('5'));
    const [name] = readdirSync(join(home, 'recordings'));
    expect(() => old.readRecording(jsonIn(home, `recordings/${name}`))).toThrow(/newer snake3310/);
    expect(old.PHONE.parse(contentsOf(home)['phone.json']).paused).toEqual({});
  });

  test('reads all that this one stores, and would write it back whole', async () => {
    const home = scratch();
    const game = copy(home);
    await loseAGame(game, 3);
    await pauseAGame(copy(home), 1);
    for (const name of ['arcade', 'micro', 'monster'])
      await copy(home, { at: 'menu', game: name }).press('menu', 'steer-up', 'pause', 'pause', '5', 'pause');
    await copy(home, { at: 'menu', game: 'duel' }).press('menu', 'steer-up', 'pause');
    const daily = copy(home, { at: 'daily' });
    await daily.press('menu', 'steer-up', 'pause');

    const texts = contentsOf(home);
    for (const format of [old.SCORES, old.PHONE, old.PROGRESS]) {
      expect(JSON.parse(format.print(format.parse(texts[format.name])))).toEqual(jsonIn(home, format.name));
    }
    const recordings = readdirSync(join(home, 'recordings')).map((name) => old.readRecording(JSON.parse(texts[name])));
    const games = [...recordings, ...Object.values(old.PHONE.parse(texts['phone.json']).paused)];
    expect(games.map((each) => old.verify(each).falseClaims.length)).toEqual(Array(6).fill(0));
  });
});
