import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { TINY } from '../../src/lcd/fonts/tiny';
import { DOWN, ENTER, launch, run } from '../support/cli';
import { jsonIn } from '../support/homes';

test('two friends steer in one read, and the duel is saved, verified, exported and not raced', async () => {
  const game = await launch(['play', 'duel', '--against', 'friend', '--maze', '1', '--rounds', '1']).untilShows(
    'New game',
  );
  await game.type(ENTER);
  await game.untilText('WASD against Arrows   P pause');
  await game.type(`s${DOWN}`);
  await game.untilShows('Round to', TINY);
  await game.untilShows('Again', TINY);
  await game.quit();
  const { home } = game;
  const [file] = readdirSync(join(home, 'recordings'));
  expect(jsonIn(home, `recordings/${file}`).keys.map((key) => key.slice(1))).toEqual([['down'], ['down', 1]]);
  expect(run(['verify', file], home).stdout).toMatch(/Duel, .*rounds (1-0|0-1): ok/);
  expect(run(['race', file], home).stderr).toContain('a duel cannot be raced');
  expect(run(['race', 'last'], home).stderr).toContain('the games so far are all Duel or Arena');
  run(['export', '-o', 'end.png'], home);
  const { data } = PNG.sync.read(readFileSync(join(home, 'end.png')));
  expect(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size).toBe(4);
});

test('the demo plays match after match, and stores nothing', async () => {
  const game = launch(['demo', '--game', 'duel', '--maze', '1', '--rounds', '1', '--speed', '30', '--seed', '1']);
  await game.until(() => /Demo, Hard [2-9]-\d Normal/.test(game.text));
  expect([await game.quit(), readdirSync(game.home)]).toEqual([0, []]);
});
