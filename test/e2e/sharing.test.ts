// A game goes from one player to another: as a code, through the clipboard, and as a GIF.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { TINY } from '../../src/lcd/fonts/tiny';
import { DOWN, ENTER, Game, launch, RIGHT, run, SCORES_ONCE } from '../support/cli';
import { scratch } from '../support/homes';
import { serve } from '../support/hosts';
import { describeWith } from '../support/needs';
import { BIN } from '../support/pty';

const FILE = join(__dirname, '../../recordings/snake2-maze.json');
const shared = (name = FILE) => JSON.parse(run(['share', name, '--json']).stdout);
const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const durationOf = (gif) =>
  Array.from({ length: gif.numFrames() }, (_, i) => 10 * gif.frameInfo(i).delay).reduce((a, b) => a + b);

test('share prints a text whose code works in verify, export and share, whole or cut into lines', () => {
  const { text, code } = shared();
  const home = scratch();
  expect([run(['share', FILE]).stdout, text.endsWith(`race ${code}`)]).toEqual([`${text}\n`, true]);
  for (const words of [[code], [code.replace(/.{30}/g, '$&\n')], code.match(/.{1,30}/g)])
    expect(run(['verify', ...words])).toMatchObject({
      status: 0,
      stdout: `${code}: Snake II, lost, score 125, length 16, time 0:27.0: ok\n`,
    });
  expect(shared(code)).toEqual({ text, code });
  run(['export', code, '-o', 'game.json'], home);
  expect(JSON.parse(readFileSync(join(home, 'game.json'), 'utf8')).result).toEqual(
    JSON.parse(readFileSync(FILE, 'utf8')).result,
  );
});

test('a bad code gets one line', () => {
  expect(run(['replay', shared().code.slice(0, 50)])).toMatchObject({
    status: 2,
    stderr: 'snake3310: cannot use the code: its end is missing; copy all of it\n',
  });
});

test('export --last keeps only the end', () => {
  const home = scratch();
  run(['export', FILE, '-o', 'end.gif', '--last', '5'], home);
  // The blink and the last picture follow.
  expect(durationOf(new GifReader(readFileSync(join(home, 'end.gif'))))).toBe(5000 + 1750 + 1500);
  expect(run(['export', FILE, '-o', 'end.png', '--last', '5']).stderr).toContain(
    '--last applies only to a .gif or a .cast',
  );
});

test('the results page copies the text and prints it on leaving, and saves a GIF without replacing one', async () => {
  const home = scratch({ 'snake3310-snake2-9.gif': 'mine' });
  const command = `cd "$HOME" && exec "${process.execPath}" "${BIN}" play snake2 --level 9 ${SCORES_ONCE.join(' ')}`;
  const game = await new Game('sh', ['-c', command], { home }).startPlaying();
  await game.untilText('Tab results');
  await game.type('\t');
  await game.untilShows('GIF', TINY);
  await game.type(RIGHT, ENTER);
  await game.untilText('snake3310 race sn1-');
  await game.type(DOWN, RIGHT, ENTER);
  await game.untilText('-9-2.gif');
  await game.quit();
  const copied = Buffer.from(/\x1b\]52;c;([\w+/=]+)\x1b\\/.exec(game.output)[1], 'base64').toString();
  expect(copied).toBe(run(['share'], home).stdout.trim());
  expect(game.output.slice(game.output.lastIndexOf('\x1b[?1049l')).replaceAll('\r', '')).toContain(
    `-9-2.gif\n${copied}`,
  );
  expect(readFileSync(join(home, 'snake3310-snake2-9.gif'), 'utf8')).toBe('mine');
  const gif = new GifReader(readFileSync(join(home, 'snake3310-snake2-9-2.gif')));
  expect([gif.width, gif.frameInfo(gif.numFrames() - 1).delay]).toEqual([558, 300]);
});

test('race takes a code, and between friends the quit key asks first', async () => {
  await launch(['race', shared().code]).untilShows('125', TINY);
  const friends = await launch(['play', 'duel', '--against', 'friend']).startPlaying();
  await friends.type('q');
  await friends.untilShows('Quit?');
  await friends.type(ENTER);
  expect(await friends.exited).toBe(0);
});

describeWith('ssh')('on a host', () => {
  test('a long shared text is pasted and raced, and so is a code in the command', async () => {
    const { text, code } = shared(FILE.replace('maze', 'full-board'));
    const host = await serve();
    const pasting = await host.play('kim', 'play snake2').untilShows('New game');
    pasting.child.write(paste(text));
    for (const game of [pasting, host.play('bob', `race ${code}`)]) {
      await game.untilShows('To beat', TINY);
      await game.type(ENTER);
      await game.untilText('Even');
    }
  });
});
