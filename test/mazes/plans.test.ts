import { Forager } from '../../src/bots/forager';
import { boardOf } from '../../src/match/board';
import { Match } from '../../src/match/match';
import { printRecording, readRecording } from '../../src/match/recording-format';
import { verify } from '../../src/match/verify';
import { fieldOf, isPlan } from '../../src/mazes/plan';
import { MAX_MAZE_BYTES, parsePlan, planFrom, printPlan } from '../../src/mazes/plan-text';
import { SHIPPED_MAZES, shippedPlan } from '../../src/mazes/shipped';
import { findStart, startOf } from '../../src/mazes/start';
import { newDrawingIn } from '../../src/mazes/tidy-text';
import { parseText, readTextSync } from '../../src/storage/read';
import { scratch } from '../support/homes';

const ROWS = ['##...#', '......', '..>..#', '#.....'];
const CLEAN = `${ROWS.join('\n')}\n`;
const SPACED = CLEAN.replaceAll('.', ' ');
const read = (content) =>
  planFrom(parseText(readTextSync(`${scratch({ m: content })}/m`, MAX_MAZE_BYTES), newDrawingIn));
const start = (plan, seed = 1) =>
  Match.start({
    game: fieldOf(plan).game,
    choices: { level: 9, ...(plan.length === 9 && { maze: 0 }) },
    seed,
    turnQueue: false,
    plan,
  });

test('a small maze lies in the corner of the field, and printing is the reverse of parsing', () => {
  const plan = parsePlan(CLEAN);
  expect(plan).toEqual(Array.from({ length: 9 }, (_, y) => (ROWS[y] ?? '').padEnd(20, '.')));
  expect(parsePlan(printPlan(plan))).toEqual(plan);
});

test.each([
  ['CRLF and a BOM', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['blank lines', `\n\n${CLEAN.replaceAll('\n', '\n\n')}\n`],
  ['a title', `# My maze, v2 #\n=====\n\n${CLEAN}`],
  ['short titles', `Start\nv2\n#1\n${CLEAN}`],
  ['spaces for floor', SPACED],
  ['an indent', `Try this:\n\n${CLEAN.replace(/^(?=.)/gm, '    ')}`],
  ['an indent of tabs', SPACED.replace(/^(?=.)/gm, '\t')],
  ['a code fence', `Try this:\n\`\`\`text\n${CLEAN}\`\`\`\nHave fun.`],
  ['a title of one letter', `A\n${CLEAN}`],
  ['a title between walls', `### A ###\n${CLEAN}`],
  ['a title of one letter, set apart', `B\n\n${SPACED}`],
  ['an underlined title of one letter', `A\n=\n${CLEAN}`],
  ['an indented title and maze', `A\n${CLEAN}`.replace(/^(?=.)/gm, '    ')],
  ...[...'x█*+o=🧱'].map((wall) => [`walls of ${wall}`, `# Box of rocks\n------\n${CLEAN.replaceAll('#', wall)}`]),
  ['stripped trailing spaces', `My maze\n${SPACED.replace(/ +$/gm, '')}`],
  [
    "nsnake's header and ring",
    `name = A\n; start here\n\nstart\n########\n${ROWS.map((row) => `#${row.replaceAll('.', ' ')}#\n`).join('')}########\nend`,
  ],
])('%s make no difference', (_, content) => {
  expect(read(content)).toEqual(read(CLEAN));
});

test.each([
  ['walls of X', ['XXXX X', 'X    X', 'XXXXXX'], ['####.#', '#....#', '######']],
  ['a frame on two sides', ['XXXX X|', '      |', 'XXXXX |', '------+'], ['####.#', '......', '#####.']],
  ['a whole frame and a title', ['Maze one', '+----+', '|XS X|', '|XXFX|', '+----+'], ['#@.#', '##.#']],
  ['A and B', ['#####B#', '##### #', 'A     #'], ['#####.#', '#####.#', '@.....#']],
  ['a start and a goal in the first row', ['#SE###', '#....#', '######'], ['#@.###', '#....#', '######']],
  ['a first row with no wall', ['S    E', '## ###'], ['@.....', '##.###']],
])('a maze with %s is read', (_, rows, plain) => {
  expect(parsePlan(rows.join('\r\n'))).toEqual(parsePlan(plain.join('\n')));
});

test.each([
  [20, 9, 'snake2'],
  [21, 9, 'micro'],
  [5, 10, 'micro'],
  [40, 22, 'micro'],
])('%i × %i plays as %s', (width, height, game) => {
  expect(fieldOf(parsePlan(`${'.'.repeat(width)}\n`.repeat(height))).game).toBe(game);
});

test.each([
  ['Title\n###\n#x#', 'line 3, column 2: "x" is not # for wall'],
  ['#x##\n####', 'line 1, column 2: "x"'],
  ['##xx####\n####', 'line 1, column 3: "x"'],
  ['###\n#\t#', 'line 2, column 2: a tab'],
  ['#@#\n...\n#v#', 'line 3: a second head; the first is on line 1'],
  ['name = A\nstart\n###', 'line 2: this "start" has no "end"'],
  ['Just words\n', 'it has no rows'],
  ['1111\n1001\n1111', 'it has no rows of # and ., but mostly "1" and "0"'],
  ['+--+--+\n|     |\n+--+--+', 'but mostly "-" and "+" and "|"'],
  ['#ST###\n#....#\n######', 'line 1, column 3: "T"'],
  ['#GOAL#\n#....#\n######', 'line 1, column 2: "G"'],
  ['#S..A#\n######', 'line 1: a second head'],
  [`start\n${`${'#'.repeat(78)}\n`.repeat(21)}end`, 'it is 76x19, and the largest maze is 40x22'],
])('%j is refused with its cause', (text, message) => {
  expect(() => parsePlan(text)).toThrow(message);
});

const indented = (rows) => rows.map((row) => `    ${row}`).join('\n');

test.each([
  ['a closed box', ['#'.repeat(18), `#${' '.repeat(16)}#`, '#'.repeat(18)]],
  ['a whole field', [`##${' '.repeat(16)}##`, `#${' '.repeat(18)}#`]],
  ['a framed maze', ['+----+', '|XS X|', '|XXFX|', '+----+']],
])('%s with spaces for floor may be indented', (_, rows) => {
  expect(read(indented(rows))).toEqual(parsePlan(rows.join('\n')));
});

test('spaces before every row are floor where the rows are as wide as the field', () => {
  const rows = ['    #          #    ', '    #          #    '];
  expect(read(rows.join('\n'))).toEqual(parsePlan(rows.join('\n').replaceAll(' ', '.')));
});

test.each([
  [indented(['#  #', '  ##']), 'line 1: every row starts with 4 spaces, which may be an indent or floor'],
  ['### A ###\n#       #\n#########', 'line 1: "### A ###" may be a title or a row'],
  [indented(['####', '#?.#', '####']), 'line 2, column 6: "?" is not # for wall'],
  ['xxoxx\nx...x\nxxxxx', 'line 1, column 3: "o" is not x for wall'],
  ['####\n#..#\n.xx.', 'line 3, column 2: "x" is not # for wall'],
])('the file %j is refused with its doubt', (text, message) => expect(() => read(text)).toThrow(message));

test.each([
  ['above and below', ['      ', '      ', '  ##  ', '      ']],
  ['between shelves', Array.from({ length: 12 }, (_, y) => (y % 2 ? '      ' : ' #####'))],
  ['through a box', ['######', '#    #', '      ', '#    #', '######']],
])('whole rows of spaces %s are floor', (_, rows) => {
  const text = rows.join('\n');
  expect(parsePlan(`Title\n\n${text}\n\n`)).toEqual(parsePlan(text.replaceAll(' ', '.')));
});

test.each([
  [12, 7],
  [22, 11],
])('with no mark, the snake starts inside a box of %i × %i', (width, height) => {
  const wall = '#'.repeat(width);
  const plan = parsePlan([wall, ...Array(height - 2).fill(`#${'.'.repeat(width - 2)}#`), wall].join('\n'));
  const { grid } = fieldOf(plan);
  const { body, sealed } = startOf(plan);
  expect(body.filter((cell) => grid.x(cell) >= width || grid.y(cell) >= height)).toEqual([]);
  expect(sealed).toHaveLength(grid.width * grid.height - width * height);
});

const walled = (...rows) => parsePlan(Array.from({ length: 9 }, (_, y) => (rows[y] ?? '').padEnd(20, '#')).join('\n'));

test.each([
  ['where it is marked', ['#.......<.......'], 8, 'left'],
  ['a cell back, if the arrow faces a wall', ['#........>'], 8, 'right'],
  ['as near as it fits', ['#>.........'], 2, 'left'],
  ['bent, in a small room', ['#..@', '#...', '#...'], 3, 'left'],
  ['in another room, if the marked one is too small', ['#@#........'], 4, 'left'],
])('the snake starts %s', (_, rows, x, heading) => {
  const maze = startOf(walled(...rows));
  const { grid } = fieldOf(walled());
  const cells = [grid.neighbour(maze.body[0], maze.heading), ...maze.body];
  expect([new Set(cells).size, cells.filter((cell) => maze.walls.includes(cell))]).toEqual([8, []]);
  expect([maze.body[0], maze.heading]).toEqual([x, heading]);
});

test('a maze with no room is refused, also in a recording', () => {
  expect(() => startOf(walled('#.......'))).toThrow('needs 8 cells of floor');
  const document = JSON.parse(printRecording(start(parsePlan(CLEAN)).recording));
  for (const plan of [walled(), ['#'], shippedPlan('orchard')]) {
    expect(() => readRecording({ ...document, setup: { ...document.setup, plan } })).toThrow(/setup.plan must be/);
  }
});

test.each([
  ['Snake II', walled('#.....#..', '#.>...#..')],
  ['Micro', parsePlan(['#######', '#.....#', '#..>..#', '#######', ...Array(7).fill('.')].join('\n'))],
])('in %s, food falls only where it can be reached, and covering that wins', (_, plan) => {
  const match = start(plan);
  const top = plan.length === 9 ? 0 : 1;
  const lap = ({ x, y }) => (y === top ? (x === 1 ? 'down' : 'left') : x === 5 ? 'up' : 'right');
  while (!match.isOver && match.time < 100_000) {
    const { snake, foods } = boardOf(match);
    expect(foods.filter(({ x, y }) => x > 5 || y > top + 1)).toEqual([]);
    match.steer(lap(snake[0]));
    match.advance(match.dueAt);
  }
  expect(match.result).toMatchObject({ outcome: 'won', length: 10 });
  const recording = JSON.parse(printRecording(match.recording));
  expect([recording.version, recording.setup.plan, verify(readRecording(recording)).falseClaims]).toEqual([
    2,
    plan,
    [],
  ]);
});

test('ten mazes are shipped', () => expect(SHIPPED_MAZES).toHaveLength(10));

test.each(SHIPPED_MAZES)('%s is whole, has no sealed floor, and a bot grows long in it', (name) => {
  const plan = shippedPlan(name);
  expect([isPlan(plan), findStart(plan).sealed]).toEqual([true, []]);
  const match = start(plan);
  const bot = new Forager(boardOf(match));
  while (!match.isOver && match.result.length < 25) {
    match.steer(bot.next(boardOf(match)) ?? 'up');
    match.advance(match.dueAt);
  }
  expect(match.result.length).toBe(25);
});

test.each([
  ['# # # # #\n# . . . #\n# # # # #', 1],
  ['Room\n  X X X X\n  X     X\n  X X X X', 2],
  ['#  #  #\n#  @  .\n#  #  #', 1],
  ['🧱 🧱 🧱\n🧱 . 🧱', 1],
])('spaces between the cells of %j are named, and not taken for floor', (text, line) => {
  expect(() => read(text)).toThrow(`line ${line}: the spaces between its cells may be only spacing`);
});

test.each([['#   #   #\n#   #   #'], ['# # # #\n####  #'], ['#.#.#\n.....']])('%j has no spaced cells', (text) => {
  expect(read(text)[0]).toBe(text.split('\n')[0].replaceAll(' ', '.').padEnd(20, '.'));
});
