// Someone may still run an older release on the same config directory. It is built here from the repository's history.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { contentsOf, jsonIn, readIn, scratch } from '../support/homes';
import { describeWith } from '../support/needs';
import { ROOT } from '../support/pty';
import { copy, loseAGame, pauseAGame } from '../support/saves';

/** Those modules of a release, as one. */
function buildRelease(commit, ...modules) {
  const folder = scratch({ 'entry.ts': modules.map((name) => `export * from './src/${name}';`).join('\n') });
  execFileSync('tar', ['x', '-C', folder], { input: execFileSync('git', ['archive', commit, 'src'], { cwd: ROOT }) });
  const nodePaths = [join(ROOT, 'node_modules')];
  buildSync({
    absWorkingDir: folder,
    entryPoints: ['entry.ts'],
    outfile: 'old.js',
    bundle: true,
    platform: 'node',
    nodePaths,
  });
  return createRequire(join(folder, 'entry.ts'))('./old.js');
}

describeWith('git history')('an older release', () => {
  test('1eb8bdf calls phone.json newer, and reads scores and the recordings that it can play', async () => {
    const old = buildRelease('1eb8bdf', 'storage/formats', 'replay/recording');
    const home = scratch();
    await loseAGame(copy(home), 3);
    const texts = contentsOf(home);
    const [name] = readdirSync(join(home, 'recordings'));
    expect(() => old.PHONE.parse(texts['phone.json'])).toThrow(/newer snake3310/);
    for (const format of [old.SCORES, old.PROGRESS])
      expect(JSON.parse(format.print(format.parse(texts[format.name])))).toEqual(jsonIn(home, format.name));
    expect(old.verify(old.readRecording(JSON.parse(texts[name]))).falseClaims).toEqual([]);
  });

  test('b4aef26 leaves phone.json alone, and the duel that it pauses meanwhile is there to continue', async () => {
    const old = buildRelease('b4aef26', 'storage/saves');
    const home = scratch();
    await pauseAGame(copy(home), 2);
    const before = readIn(home, 'phone.json');
    const { duel } = jsonIn(ROOT, 'test/storage/release-b4aef26/home/duels.json').paused;
    const saves = new old.Saves(home, () => undefined);
    saves.memory.seed = 5;
    saves.memory.games.set('duel', duel);
    saves.save();
    await saves.flush();
    expect(readIn(home, 'phone.json')).toBe(before);
    await copy(home).exit();
    expect(jsonIn(home, 'phone.json').paused).toEqual({ ...JSON.parse(before).paused, duel });
  });
});
