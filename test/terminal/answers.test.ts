// Each terminal's answers, as its source gives them, replayed to a session.
import { createMatch } from '../../src/index';
import { openPhoneSession } from '../../src/app/phone-session';
import { FakeTerminal } from '../support/fake-terminal';
import { scratch } from '../support/homes';
import { findLcd, showPixels } from '../support/pixels';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
const ends = [];
afterEach(async () => {
  for (const end of ends.splice(0)) await end();
  jest.useRealTimers();
});

const QUESTIONS = {
  name: ['\x1b[>q', (name) => `\x1bP>|${name}\x1b\\`],
  attributes: ['\x1b[c', (list) => `\x1b[?${list}c`],
  kitty: ['\x1b_Gi=3310', () => '\x1b_Gi=3310;OK\x1b\\'],
  cell: ['\x1b[16t', ([width, height]) => `\x1b[6;${height};${width}t`],
  window: ['\x1b[14t', ([width, height]) => `\x1b[4;${height};${width}t`],
  area: ['\x1b[?2;1;0S', ([width, height]) => `\x1b[?2;0;${width};${height}S`],
  background: ['\x1b]11;?', (rgb) => `\x1b]11;rgb:${rgb}\x1b\\`],
} as const;

const answersFor = (says) => [
  ['\x1b[5n', '\x1b[0n'],
  ...Object.entries(says).map(([key, value]) => [QUESTIONS[key][0], QUESTIONS[key][1](value)]),
];

const ITERM = { name: 'iTerm2 3.6.9', attributes: '64;1;2;4;6;17;18;21;22', background: '3333/3333/6666' };
const RETINA = { ...ITERM, window: [570, 445], area: [1120, 816] };
const NAMELESS_KONSOLE = { attributes: '62;1;4', kitty: true, cell: [10, 20], window: [800, 480], area: [1024, 1024] };
const KONSOLE = { ...NAMELESS_KONSOLE, name: 'Konsole 22.12.3', background: '3333/3333/6666' };
const CODE = { attributes: '62;4;9;22', cell: [8, 17], window: [627, 403], area: [627, 403] };
const XTERM = { name: 'XTerm(379)', attributes: '63;1;2;4;6', area: [720, 456] };
const EXACT = { cell: [10, 20], window: [800, 480] };

async function play(says, { size = { columns: 80, rows: 24 }, wholeSize = undefined, overrides = {} } = {}) {
  const terminal = Object.assign(new FakeTerminal(size.columns, size.rows), { wholeSize, answers: answersFor(says) });
  const session = openPhoneSession(
    { terminal, home: scratch(), overrides },
    { opening: { at: 'menu', game: 'snake2' }, chosen: { game: 'snake2', picks: { level: 1 } } },
  );
  session.start();
  await jest.advanceTimersByTimeAsync(200);
  terminal.type('\r');
  // Long enough for one step, which is drawn as patches.
  await jest.advanceTimersByTimeAsync(900);
  ends.push(() => (session.end(), jest.advanceTimersByTimeAsync(3000), session.ended));
  const latest = () => terminal.output.slice(terminal.output.lastIndexOf('\x1b[2J'));
  return {
    terminal,
    drawsWith: () => (latest().includes('\x1bP0;1q') ? 'sixel' : latest().includes('\x1b_Ga=T') ? 'kitty' : 'text'),
    screen: ([width, height], habits?) => showPixels(latest(), size, { width, height }, habits),
  };
}

const AFTER_A_STEP = (() => {
  const match = createMatch();
  match.step();
  return match.frame();
})();

test.each([
  ['iTerm2 on a Retina screen', RETINA, 'sixel', [14, 34], 13],
  ['iTerm2 on another screen', { ...ITERM, window: [570, 445], area: [560, 408] }, 'sixel', [7, 17], 6],
  ['Konsole', KONSOLE, 'kitty', [10, 20], 9],
  ['a Konsole that has no name', NAMELESS_KONSOLE, 'kitty', [10, 20], 9],
  ['xterm', XTERM, 'sixel', [9, 19], 8],
  ['xterm that may tell its cells', { ...XTERM, cell: [9, 19], window: [724, 460] }, 'sixel', [9, 19], 8],
  ['foot', { name: 'foot(1.20.2)', attributes: '62;4;22;28', ...EXACT, area: [800, 480] }, 'sixel', [10, 20], 9],
  [
    'foot 1.13 on a display of scale 2',
    { name: 'foot(1.13.1)', attributes: '62;4;22', cell: [7, 17], window: [560, 408], area: [1120, 816] },
    'sixel',
    [14, 34],
    13,
  ],
  ['WezTerm', { name: 'WezTerm 20240203', attributes: '65;4;6;18;22', kitty: true, ...EXACT }, 'sixel', [10, 20], 9],
  ['Windows Terminal', { attributes: '61;4;6;7;14;21;22;23;24;28;32;42', ...EXACT }, 'sixel', [10, 20], 9],
  ['mintty', { name: 'mintty 3.8.3', attributes: '64;2;3;4;6;9;11;15;21;28;29', ...EXACT }, 'sixel', [10, 20], 9],
  ['kitty', { name: 'kitty(0.26.5)', attributes: '62;', kitty: true, ...EXACT }, 'kitty', [10, 20], 9],
  ['Ghostty', { name: 'ghostty 1.1.3', attributes: '62;22', kitty: true, ...EXACT }, 'kitty', [10, 20], 9],
])('%s gets a whole picture', async (_, says, protocol, cell, scale) => {
  const { drawsWith, screen } = await play(says);
  expect(drawsWith()).toBe(protocol);
  expect(findLcd(screen(cell))).toEqual({ scale, frame: AFTER_A_STEP });
});

test.each([
  ['VS Code with images on', CODE],
  ['VS Code whose sizes happen to agree', { ...CODE, name: 'xterm.js(6.1.0)', window: [640, 408] }],
  ['VS Code with images off', { attributes: '1;2' }],
  ['an unknown terminal whose cells do not fill its window', { ...CODE, attributes: '62;4' }],
  ['an iTerm2 that has no name', { attributes: '62;4', window: [570, 445] }],
  ['Konsole without kitty graphics', { name: KONSOLE.name, attributes: KONSOLE.attributes, ...EXACT }],
  ['VTE', { name: 'VTE(7600)', attributes: '65;1;9', ...EXACT }],
  ['Alacritty', { attributes: '6', window: [800, 480] }],
])('%s gets text', async (_, says) => {
  expect((await play(says)).drawsWith()).toBe('text');
});

test.each([
  ['iTerm2', RETINA, [14, 34], { fillsHoles: true }],
  ['Konsole, when it is told to use sixel,', KONSOLE, [10, 20], { fillsHoles: true, padsBands: true }],
])('%s is left nothing to fill in, and gets its own background round the phone', async (_, says, cell, habits) => {
  const { screen } = await play(says, { overrides: { renderer: 'sixel' } });
  const { data } = screen(cell, habits);
  expect(data.equals(screen(cell).data)).toBe(true);
  expect(data.includes(Buffer.of(0x33, 0x33, 0x66, 0xff))).toBe(true);
});

test("iTerm2's sixel area stops at 255 cells", async () => {
  const { screen } = await play({ ...ITERM, area: [255 * 14, 816] }, { size: { columns: 300, rows: 24 } });
  expect(findLcd(screen([14, 34]))).toEqual({ scale: 15, frame: AFTER_A_STEP });
});

test('cells are counted over the whole window when a host draws in a part of it', async () => {
  const { screen } = await play({ ...ITERM, area: [240 * 14, 816] }, { wholeSize: { columns: 240, rows: 24 } });
  expect(findLcd(screen([14, 34]))).toEqual({ scale: 13, frame: AFTER_A_STEP });
});

test.each([
  ['a change of font', (terminal) => terminal.tell('resize')],
  ['a move to another display', (terminal) => terminal.type('\x1b[O\x1b[I')],
])('%s that keeps the rows and columns gets a picture of the new size', async (_, change) => {
  const { terminal, screen } = await play(XTERM);
  terminal.answers = answersFor({ ...XTERM, area: [480, 312] });
  change(terminal);
  await jest.advanceTimersByTimeAsync(200);
  expect(findLcd(screen([6, 13])).scale).toBe(5);
});

test('of two changes whose answers cross, the later stands', async () => {
  const { terminal, screen } = await play(XTERM);
  terminal.answers = [];
  for (let i = 0; i < 2; i++) {
    terminal.tell('resize');
    await jest.advanceTimersByTimeAsync(40);
  }
  terminal.type('\x1b[?2;0;560;360S\x1b[0n\x1b[?2;0;480;312S\x1b[0n');
  await jest.advanceTimersByTimeAsync(100);
  expect(findLcd(screen([6, 13])).scale).toBe(5);
});

test.each(['Zellij(4301)', 'tmux 3.5a'])('%s gets text, though it claims sixel and sets no variable', async (name) => {
  const { drawsWith } = await play({ name, attributes: '62;4', ...EXACT, area: [800, 480] });
  expect(drawsWith()).toBe('text');
});

test.each([
  ['GNU screen', { TERM: 'screen', STY: '1.pts' }, {}, false],
  ['GNU screen over SSH', { TERM: 'screen.xterm-256color' }, {}, false],
  ['tmux over SSH', { TERM: 'screen-256color' }, { name: 'tmux 3.3a' }, true],
  ['tmux', { TERM: 'screen', TMUX: '/tmp/t' }, {}, true],
])('whether %s is asked to copy', async (_, env, says, isAsked) => {
  const terminal = Object.assign(new FakeTerminal(80, 24, env), {
    answers: answersFor({ ...says, attributes: '1;2' }),
  });
  const session = openPhoneSession({ terminal, home: undefined }, { opening: { at: 'splash' } });
  session.start();
  ends.push(() => (session.end(), jest.advanceTimersByTimeAsync(3000), session.ended));
  await jest.advanceTimersByTimeAsync(200);
  session.copy('text');
  expect(terminal.output.includes('\x1b]52;')).toBe(isAsked);
});
