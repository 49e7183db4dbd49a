import { createPhone } from '../../src/index';
import { LARGE } from '../../src/lcd/fonts/large';
import { TINY } from '../../src/lcd/fonts/tiny';
import { BACKSPACE, DOWN, ENTER, ESCAPE, launch, onDay, LEFT, playing, RESTORED, UP } from '../support/cli';
import { jsonIn } from '../support/homes';
import { showsText } from '../support/phone';
import { sleep } from '../support/pty';
import { readHeader } from '../support/screen';

const savedKeys = (game, slot = 'snake2') =>
  jsonIn(game.home, 'phone.json').paused[slot].keys.map(([, input]) => input);

/** The first food lies one row below the snake, across the wrap. */
async function eatOnceAndCrash(game) {
  await game.type(DOWN + LEFT);
  await game.untilShows('0005', TINY);
  await game.type(UP + 'd');
  await sleep(250);
  await game.type('S');
}

test('a whole game: splash, menu, play, pause, exit, Continue, a crash, and the top score next time', async () => {
  const game = launch(['--level', '5']);
  const splash = createPhone();
  splash.advance(1240);
  await game.untilFrame(splash.frame());
  expect(game.text).toMatch(/Top score 0[^]*Esc more games/);
  await game.startPlaying();
  await game.type('p');
  await game.untilShows('Continue');
  expect(await game.quit()).toBe(0);
  expect(game.modes).toEqual(RESTORED);

  const again = launch([], { home: game.home });
  await again.untilShows('Continue');
  await again.type(ENTER);
  await again.untilBoard();
  await eatOnceAndCrash(again);
  await again.untilShows('TOP SCORE:', LARGE);
  // The bite, the crash, and the tune as far as three bells a second allow.
  expect(again.bells).toBeGreaterThanOrEqual(6);
  await again.type('r');
  await again.untilBoard();
  await again.quit();

  await launch([], { home: game.home }).untilText('Top score 5');
  expect(jsonIn(game.home, 'scores.json').games.snake2).toMatchObject([{ score: 5, length: 8, level: 5, maze: 0 }]);
});

test('the LCD is bright on the menu and dull in play', async () => {
  const game = await launch(['play', 'snake2']).untilShows('New game');
  const paper = () => game.terminal.buffer.active.getLine(3).getCell(40).getBgColor();
  expect(paper()).toBe(149);
  await game.startPlaying();
  expect(paper()).toBe(107);
});

test.each([
  [[], ['up', 'left']],
  [['--no-queue'], ['up']],
])('two quick turns in one read, with %j', async (flags, keys) => {
  const game = await playing(flags);
  await game.type('W\x1bOD');
  await game.quit();
  expect(savedKeys(game)).toEqual(keys);
});

test('an arrow split over reads steers, and reports and pastes neither steer nor quit', async () => {
  const game = await playing();
  await game.type(
    '\x1b[<0;8;2M\x1b[M q8\x1b[I\x1b[?62;2;8c\x1b[8;2R\x1b]11;rgb:28/28/28\x1b\\',
    '\x1b[200~quit 2\x03\x1b[201~',
  );
  for (const part of ['\x1b', '[', 'B']) {
    game.child.write(part);
    await sleep(25);
  }
  await game.type('p');
  await game.untilShows('Continue');
  await game.quit();
  expect(savedKeys(game)).toEqual(['down']);
});

test('a held # turns once', async () => {
  const game = await playing(['--level', '9']);
  for (let i = 0; i < 60; i++) {
    game.child.write('#');
    await sleep(15);
  }
  await game.quit();
  expect(savedKeys(game)).toEqual(['down']);
});

test('? pauses and shows all keys; losing the focus pauses, and gaining it does not resume', async () => {
  const game = await playing();
  await game.type('?');
  await game.untilText('pause, resume');
  await game.type(ESCAPE);
  await game.untilShows('Continue');
  await game.type('p');
  await game.untilBoard();
  await game.type('\x1b[O', '\x1b[I');
  await sleep(500);
  expect(game.shows('Continue')).toBe(true);
});

test('Escape pauses in play, goes back to the Games list, and stops there', async () => {
  const game = await playing();
  await game.type(ESCAPE);
  await game.untilShows('Continue');
  await game.type(ESCAPE);
  await game.untilShows('Arcade');
  await game.type(ESCAPE, ESCAPE, 'm');
  await game.untilText('Muted');
  await game.type('q');
  expect(await game.exited).toBe(0);
});

test('mute lasts to the next run', async () => {
  const game = await launch(['play', 'snake2', '--maze', '1', '--level', '9']).untilShows('New game');
  await game.type('m');
  await game.untilText('Muted');
  await game.quit();
  const again = await playing([], { home: game.home });
  await again.untilShows('Game over!', LARGE);
  expect(again.bells).toBe(0);
});

test('Settings on the LCD takes effect and is saved', async () => {
  const game = await launch(['play', 'snake2']).untilShows('New game');
  await game.type(BACKSPACE, UP, UP, ENTER, DOWN, ENTER, DOWN, DOWN, ENTER);
  await game.until(() => game.terminal.buffer.active.getLine(3).getCell(40).getBgColor() === 214);
  await game.untilShows('Change');
  await game.type(BACKSPACE);
  await game.untilShows('Settings');
  await game.quit();
  const again = await launch(['play', 'snake2'], { home: game.home }).untilShows('New game');
  expect(again.terminal.buffer.active.getLine(3).getCell(40).getBgColor()).toBe(214);
});

test.each(['arcade', 'micro', 'monster'])('%s plays in braille, and survives an exit', async (name) => {
  const options = { columns: 42, rows: 12, renderer: 'braille' };
  const game = await launch(['play', name], options).untilShows('New game');
  await game.type(ENTER, UP + 'q');
  await game.exited;
  expect(savedKeys(game, name)).toEqual(['up']);
  await launch(['play', name], { ...options, home: game.home }).untilShows('Continue');
});

test("in the default window, Micro's score is set into its foot, and Space halts in Monster", async () => {
  const options = { columns: 80, rows: 24, renderer: 'narrow' };
  const micro = await launch(['play', 'micro'], options).untilShows('New game');
  await micro.type(ENTER, LEFT);
  await micro.until(() => micro.lines[23].includes('Score 0'));
  const monster = await launch(['play', 'monster'], options).untilShows('New game');
  await monster.type(' ', UP, ' ');
  await monster.until(() => showsText(readHeader(monster.lines), TINY, '||'));
});

test('the Daily opens at its goal, and is saved apart from the own game', async () => {
  const game = await launch(['daily'], { env: onDay('2027-01-09') }).untilShows('Daily');
  await game.type(ENTER);
  await game.until(() => /[a-z] \d+\/\d+/.test(game.text));
  await game.type(UP);
  await game.quit();
  expect(jsonIn(game.home, 'phone.json')).toMatchObject({
    seed: 1,
    paused: { daily: {} },
    choices: { snake2: { level: 5, maze: 0 } },
  });
});
