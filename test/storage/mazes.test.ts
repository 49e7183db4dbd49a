// No drawing is replaced or removed unasked, whatever another copy does.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOLD } from '../../src/lcd/fonts/bold';
import { withMark } from '../../src/mazes/plan';
import { shippedPlan } from '../../src/mazes/shipped';
import { planFrom } from '../../src/mazes/plan-text';
import { newDrawingIn } from '../../src/mazes/tidy-text';
import { MazeFolder } from '../../src/storage/maze-folder';
import { contentsOf, jsonIn, scratch } from '../support/homes';
import { showsText, tap } from '../support/phone';
import { copy, pauseAGame } from '../support/saves';

const SAVE = ['menu', 'down', 'menu', 'menu'];
const draw = (walls) => Array(walls).fill(['5', '6']).flat();
const wallsByName = (home) =>
  Object.fromEntries(
    Object.entries(contentsOf(join(home, 'mazes'))).map(([name, text]) => [name, text.match(/#/g).length]),
  );
const twoEditors = (home, opening = {}) => [1, 2].map(() => copy(home, { at: 'editor', ...opening }));

test('two editors that save under the suggested name at the same moment keep both drawings', async () => {
  const home = scratch();
  const editors = twoEditors(home);
  await Promise.all(editors.map((editor, i) => editor.press(...draw(i + 1), ...SAVE)));
  expect(Object.keys(wallsByName(home)).sort()).toEqual(['maze-2.txt', 'maze.txt']);
  expect(Object.values(wallsByName(home)).sort()).toEqual([1, 2]);
  expect(editors.flatMap(({ warnings }) => warnings)).toEqual([
    'Another maze has taken the name maze, so yours is maze-2.',
  ]);
});

test('two drafts of one name stay apart as they grow, and saving one leaves the other', async () => {
  const home = scratch();
  const editors = twoEditors(home);
  for (let round = 0; round < 3; round++) await Promise.all(editors.map((editor, i) => editor.press(...draw(i + 1))));
  expect(Object.values(wallsByName(home)).sort()).toEqual([3, 6]);
  await editors[0].press(...SAVE);
  expect(wallsByName(home)['maze.txt']).toBe(3);
  expect(Object.values(wallsByName(home)).sort()).toEqual([3, 6]);
});

test('a drawing that changes while it is being written stays one draft', async () => {
  const home = scratch();
  const editor = copy(home, { at: 'editor' });
  for (let i = 0; i < 12; i++) {
    tap(editor.phone, ...draw(1));
    await new Promise((resolve) => setTimeout(resolve, i % 4));
  }
  await editor.exit();
  expect([wallsByName(home), editor.warnings]).toEqual([{ 'maze-draft.txt': 12 }, []]);
});

test('the later of two editors is asked before it replaces what the first has saved', async () => {
  const home = scratch();
  const [first, second] = twoEditors(home);
  await first.press(...draw(1), ...SAVE);
  await second.press(...draw(2), ...SAVE);
  await second.press('menu');
  expect(wallsByName(home)['maze.txt']).toBe(1);
  await second.press('menu', 'down', 'menu');
  expect(wallsByName(home)).toEqual({ 'maze.txt': 2 });
});

test("a killed copy's temporary file is cleared at the next save", async () => {
  const home = scratch();
  mkdirSync(join(home, 'mazes'));
  writeFileSync(join(home, 'mazes/.old.txt.abc123.snake3310-tmp'), '#');
  await new MazeFolder(home).save('mine', shippedPlan('pillars'));
  expect(readdirSync(join(home, 'mazes'))).toEqual(['mine.txt']);
});

test('deleting a maze on the phone ends its paused game', async () => {
  const [home, plan] = [scratch(), shippedPlan('pillars')];
  await new MazeFolder(home).save('mine', plan);
  const game = copy(home, { at: 'maze', maze: { name: 'mine', plan } });
  await pauseAGame(game, 1);
  await game.press('up', 'menu', 'down', 'menu');
  expect([readdirSync(join(home, 'mazes')), jsonIn(home, 'phone.json').paused]).toEqual([[], {}]);
});

function folderWith(files) {
  const folder = new MazeFolder(scratch());
  mkdirSync(folder.directory);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder.directory, name), text);
  return folder;
}

const BOX = ['#'.repeat(20), ...Array(7).fill(`#${'.'.repeat(18)}#`), '#'.repeat(20)];

test.each([
  ['dots for floor', BOX.map((row) => `    ${row}`)],
  ['a closed box', BOX.map((row) => `  ${row.replaceAll('.', ' ')}`)],
  ['tabs', BOX.map((row) => `\t${row}`)],
])('an indent that is certain, by %s, reads one way under any name and in import', (_, rows) => {
  const text = rows.join('\n');
  const folder = folderWith({ 'cave.txt': text, 'My Cave.txt': text });
  expect([folder.find('cave'), folder.find('my-cave'), planFrom(newDrawingIn(text))]).toEqual([BOX, BOX, BOX]);
});

test.each([
  ['an indent that is in doubt', 'cave.txt', '    #  #\n      ##', ['....#..#', '......##']],
  ['a first row that may be a title', 'cave.txt', 'A\n#.#', ['@.......', '#.#.....']],
  ['spaced cells', 'cave.txt', '# # #\n# . #', ['#.#.#...', '#...#...']],
  ['spaced cells, under a name of its own', 'Cave.txt', '# # #\n# . #', ['#.#.#...', '#...#...']],
])('a stored maze with %s keeps the shape that it was read with', (_, name, text, rows) => {
  const plan = folderWith({ [name]: text }).find('cave');
  expect(plan.slice(0, 2).map((row) => row.slice(0, 8))).toEqual(rows);
});

test('a file that is copied in is listed under the name that importing it would give', () => {
  const files = { 'Größe.TXT': '  ##..', 'my maze.txt': '#', 'My-Maze.txt': '###', 'pillars.txt': 'xx.', 'a.md': '#' };
  const folder = folderWith(files);
  expect(folder.names()).toEqual(['grosse', 'my-maze', 'my-maze-2', 'pillars-2']);
  expect(folder.names().map((name) => folder.find(name)[0].slice(0, 4))).toEqual(['##..', '###.', '#...', '##..']);
  expect(folder.otherFiles()).toEqual(['a.md']);
});

test('a file that is copied in is edited in place', async () => {
  const folder = folderWith({ 'my cave.txt': '#' });
  await folder.save('my-cave', shippedPlan('pillars'), folder.find('my-cave'));
  expect(readdirSync(folder.directory)).toEqual(['my cave.txt']);
  expect(folder.find('my-cave')).toEqual(shippedPlan('pillars'));
});

test.each([
  ['another maze in another file', '/b/m.txt', withMark(shippedPlan('pillars'), 0, '#'), false],
  ['the same maze in another file', '/b/m.txt', shippedPlan('pillars'), true],
  ['the same maze, imported', undefined, shippedPlan('pillars'), true],
  ['the same file, edited', '/a/m.txt', withMark(shippedPlan('pillars'), 0, '#'), true],
])('whether %s offers the game that was paused in a file of that name', async (_, path, plan, isOffered) => {
  const home = scratch();
  await pauseAGame(copy(home, { at: 'maze', maze: { name: 'm', plan: shippedPlan('pillars'), path: '/a/m.txt' } }), 1);
  const { phone } = copy(home, { at: 'maze', maze: { name: 'm', plan, path } });
  expect(showsText(phone.frame(), BOLD, 'Continue')).toBe(isOffered);
});
