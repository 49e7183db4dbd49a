import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { closeUp } from '../../src/lcd/fit';
import { LIST_FIT } from '../../src/lcd/widgets';
import { createPhone } from '../../src/index';
import { LARGE } from '../../src/lcd/fonts/large';
import { ENTER, Game, launch, playing, RESTORED, SCORES_ONCE } from '../support/cli';
import { jsonIn, readIn, scratch } from '../support/homes';
import { BIN, sleep } from '../support/pty';

const MENU = createPhone({ game: 'snake2' }).frame();
const atMenu = (options, flags = []) => launch(['play', 'snake2', ...flags], options);
const paperOf = (game) => game.terminal.buffer.active.getLine(3).getCell(40).getBgColor();

test.each([
  ...['xterm', 'xterm-256color', 'tmux', 'tmux-256color', 'screen-256color', 'no-such-terminal'].map((TERM) => [
    { TERM },
    149,
  ]),
  ...['alacritty', 'foot', 'xterm-kitty', 'xterm-ghostty'].map((TERM) => [{ TERM }, 0xaacb69]),
  [{ TERM: 'rxvt' }, 10],
  [{ TERM: 'linux' }, 2],
  [{ NO_COLOR: '1' }, -1],
  [{ LANG: '' }, 149],
])('%j shows the menu whole, on colour %i, with no error text', async (env, paper) => {
  const game = atMenu({ env });
  await game.untilFrame(MENU);
  expect(paperOf(game)).toBe(paper);
  await game.quit();
  expect(game.text.trim()).toBe('');
  expect(game.output).not.toMatch(/\x1b\(0|\x0e/);
});

test('a Latin-1 locale gets nothing but ASCII', async () => {
  const game = atMenu({ env: { LANG: 'de_DE.ISO-8859-1' } });
  await game.untilText('###');
  expect(game.output).toMatch(/^[\0-\x7f]+$/);
});

test('a dumb terminal is refused in one line', async () => {
  const game = launch([], { env: { TERM: 'dumb' } });
  expect(await game.exited).toBe(2);
  expect(game.output).toMatch(/^snake3310: TERM is "dumb"[^\n\x1b]*\n$/);
});

test('where blocks are double width, braille is drawn', async () => {
  const game = atMenu({ renderer: 'braille' }, ['--cover', 'none']);
  game.link = (data) => game.terminal.write(data.replace('▀\x1b[6n', '字\x1b[6n'));
  await game.untilFrame(MENU);
});

test('every size is picked again on resize; where nothing fits, the game pauses and says so, and recovers from 1 × 1', async () => {
  const game = await playing();
  game.resize(30, 8);
  await game.untilText('needs 42x12');
  game.resize(1, 1);
  await game.type(ENTER);
  for (const [columns, rows, renderer] of [
    [80, 24, 'narrow'],
    [50, 14, 'braille'],
    [90, 26, 'half'],
  ] as const) {
    game.resize(columns, rows);
    game.renderer = renderer;
    await game.untilShows('Continue');
  }
  const menu = game.frame;
  game.resize(180, 52);
  await game.until(() => Buffer.compare(game.lcd('half', 2), menu) === 0);
});

test('a change of font that keeps the rows and columns is noticed', async () => {
  const game = await atMenu({}).untilShows('New game');
  const clearings = () => game.output.split('\x1b[2J').length;
  const before = clearings();
  game.child.kill('SIGWINCH');
  await game.until(() => clearings() > before);
  await game.untilFrame(MENU);
});

test('a renderer that does not fit is refused if it is a flag, and gives way if it is a setting', async () => {
  await atMenu({ columns: 80, rows: 24 }, ['--renderer', 'half']).untilText('needs 84x24');
  const home = scratch({ 'settings.json': '{ "renderer": "half" }' });
  const game = await atMenu({ columns: 80, rows: 24, renderer: 'narrow', home }).untilShows('New game');
  expect(game.text).toContain('The half renderer needs 84x24');
});

test('with no spare row, hints stand under the splash and the top score is in the title, which is put back', async () => {
  const game = launch([], { columns: 80, rows: 24, renderer: 'narrow' });
  game.terminal.write('\x1b]2;my shell\x07');
  await game.until(() => game.lines[22].includes('? keys'));
  await game.untilFrame(closeUp(MENU, LIST_FIT));
  expect(game.title).toContain('Top score 0');
  await game.quit();
  expect(game.title).toBe('my shell');
});

test('a paused game writes nothing', async () => {
  const game = await playing();
  await game.type('p');
  await game.untilShows('Continue');
  await sleep(200);
  const written = game.output.length;
  await sleep(1500);
  expect(game.output.length).toBe(written);
});

test('on a link that cannot keep up, frames are skipped, not queued', async () => {
  const game = await playing(['--level', '9', '--lag', 'auto']);
  await sleep(800);
  let [held, frames] = ['', 0];
  game.link = (data) => ((held += data), frames++);
  await sleep(2500);
  // There have been 28 steps.
  expect(frames).toBeLessThan(12);
  const stale = game.frame;
  game.link = (data) => game.terminal.write(data);
  game.link(held);
  await game.until(() => Buffer.compare(game.frame, stale) !== 0);
  // So long a hiccup has paused the game.
  await game.untilShows('Continue');
});

test('a game does not start until the terminal has taken its first board', async () => {
  const game = atMenu({ columns: 600, rows: 180 }, ['--level', '9', ...SCORES_ONCE]);
  await game.untilText('Top score 0');
  await game.untilText('more games');
  game.child.pause();
  await game.type(ENTER);
  const hasEnded = () => existsSync(join(game.home, 'scores.json'));
  await sleep(3000);
  expect(hasEnded()).toBe(false);
  game.child.resume();
  await game.until(hasEnded);
  expect(await game.quit()).toBe(0);
});

describe('on a terminal that has stopped reading', () => {
  async function stalled() {
    const script = `sh -c 'echo $$ > "$HOME/pid"; exec "$@"' sh "$@"; echo $? > "$HOME/code"; read line`;
    const game = new Game('sh', ['-c', script, 'sh', process.execPath, BIN, 'play', 'snake2'], {
      columns: 600,
      rows: 180,
    });
    await game.untilText('more games');
    game.child.pause();
    await game.type('s', 's', 's', 's', ENTER);
    return game;
  }

  test('q restores it when it reads again', async () => {
    const game = await stalled();
    await game.type('q');
    await sleep(5000);
    game.child.resume();
    await game.until(() => game.modes.screen === 'normal' && existsSync(join(game.home, 'code')));
    expect([game.modes, readIn(game.home, 'code')]).toEqual([RESTORED, '0\n']);
  });

  test('SIGTERM ends the game without waiting for it', async () => {
    const game = await stalled();
    process.kill(Number(readIn(game.home, 'pid')), 'SIGTERM');
    await game.until(() => existsSync(join(game.home, 'code')));
    await game.until(() => readIn(game.home, 'code') !== '');
    expect(readIn(game.home, 'code')).toBe('143\n');
  });
});

describe('the speaker', () => {
  const crashWith = async (script) => {
    const bin = scratch(script && { aplay: `#!/bin/sh\n${script}\n` });
    if (script) chmodSync(join(bin, 'aplay'), 0o755);
    const game = await playing(['--sound', 'speaker', '--level', '9', '--maze', '1'], {
      env: { PATH: bin, HEARD: join(bin, 'heard') },
    });
    await game.untilShows('Game over!', LARGE);
    return { game, heard: join(bin, 'heard') };
  };

  test('hands each note to a player, and rings no bell', async () => {
    const { game, heard } = await crashWith('[ -s "$2" ] && echo "$2" >> "$HEARD"');
    const files = readFileSync(heard, 'utf8').trim().split('\n');
    expect(files.map((file) => file.split('/').at(-1))).toEqual(Array(3).fill('440hz-16ms.wav'));
    expect(game.bells).toBe(0);
    await game.quit();
    expect(existsSync(files[0])).toBe(false);
  });

  test('tries a player again that was busy for a note', async () => {
    const { game, heard } = await crashWith('[ -e "$HEARD" ] || { : > "$HEARD"; exit 1; }; echo "$2" >> "$HEARD"');
    const notes = () => readFileSync(heard, 'utf8').split('\n').length - 1;
    const before = notes();
    await game.type('r');
    await game.until(() => notes() === before + 3);
  });

  test.each([undefined, 'exit 1'])('falls back to the bell when the player is %j', async (script) => {
    const { game } = await crashWith(script);
    expect(game.bells).toBe(1);
    expect(jsonIn(game.home, 'records.json').totals.snake2.games).toBe(1);
  });
});
