import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import Screen from 'blessed/lib/widgets/screen';
import { BOLD } from '../../src/lcd/fonts/bold';
import { openPhoneSession } from '../../src/app/phone-session';
import { emulate, FakeTerminal } from '../support/fake-terminal';
import { jsonIn, scratch } from '../support/homes';
import { showsText } from '../support/phone';
import { readLcd, screenLines } from '../support/screen';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

const pass = (ms) => jest.advanceTimersByTimeAsync(ms);

function open(terminal = new FakeTerminal(), choices = {}, home = scratch()) {
  const start = { opening: { at: 'menu', game: 'snake2' }, chosen: { game: 'snake2', picks: choices } } as const;
  const session = openPhoneSession({ terminal, home }, start);
  session.start();
  return { terminal, home, session };
}

const savedKeys = (home) => jsonIn(home, 'phone.json').paused.snake2.keys.map(([, input]) => input);

test('fifty sessions share a process, each with its own size, keys and saves, and leave nothing behind', async () => {
  const listening = () => process.eventNames().map((name) => [name, process.listenerCount(name)]);
  const before = listening();
  const sizes = [
    [84, 24, 'half'],
    [80, 24, 'narrow'],
    [42, 12, 'braille'],
  ] as const;
  const all = Array.from({ length: 50 }, (_, i) => {
    const [columns, rows, renderer] = sizes[i % 3];
    return { ...open(new FakeTerminal(columns, rows), { level: 1 + (i % 9) }), renderer, turn: i % 2 ? 'up' : 'down' };
  });
  for (const { terminal } of all) terminal.type('\r');
  await pass(200);
  for (const { terminal, turn } of all) terminal.type(turn === 'up' ? 'w' : 's');
  await pass(200);

  const [broken, ...others] = all;
  const fault = new Error('planted');
  jest.spyOn(broken.terminal, 'write').mockImplementationOnce(() => {
    throw fault;
  });
  const written = others.map(({ terminal }) => terminal.output.length);
  await pass(4000);
  expect(await broken.session.ended).toEqual({ by: 'error', error: fault });
  expect(others.filter(({ terminal }, i) => terminal.output.length === written[i])).toEqual([]);

  for (const { terminal } of others) terminal.type('p');
  await pass(200);
  const paused = others.map(({ terminal }) => terminal.output);
  others.forEach(({ terminal }, i) => (i % 2 ? terminal.type('q') : terminal.tell('close')));
  const endings = await Promise.all(others.map(({ session }) => session.ended));
  expect(endings).toEqual(others.map((_, i) => ({ by: i % 2 ? 'player' : 'closing' })));
  expect([jest.getTimerCount(), listening(), Screen.instances]).toEqual([0, before, []]);

  all.forEach(({ terminal, home, turn }, i) => {
    const { choices } = jsonIn(home, 'phone.json');
    expect([terminal.listeners.size, savedKeys(home), choices.snake2.level]).toEqual([0, [turn], 1 + (i % 9)]);
    expect(terminal.output).toContain('\x1b[?1049l');
  });
  jest.useRealTimers();
  for (const [i, { terminal, renderer }] of others.entries()) {
    expect(showsText(readLcd(await emulate(paused[i], terminal.size), renderer), BOLD, 'Continue')).toBe(true);
  }
});

test('a lock holds up no frame and no key, and leaving waits for the save', async () => {
  const home = scratch();
  mkdirSync(join(home, 'phone.json.lock'));
  const { terminal, session } = open(undefined, {}, home);
  for (const key of ['\r', 'p', 'p', 'w']) {
    const written = terminal.output.length;
    terminal.type(key);
    await pass(key === 'w' ? 700 : 300);
    expect([key, terminal.output.length > written]).toEqual([key, true]);
  }
  terminal.type('q');
  expect(existsSync(join(home, 'phone.json'))).toBe(false);
  rmdirSync(join(home, 'phone.json.lock'));
  const ticking = (async () => {
    while (terminal.listeners.size > 0) await pass(1);
  })();
  await Promise.all([session.ended, ticking]);
  expect(savedKeys(home)).toEqual(['resume', 'up']);
});

test('an idle session keeps no timer', async () => {
  const { session } = open();
  await pass(20_000);
  expect(jest.getTimerCount()).toBe(0);
  session.end();
  await session.ended;
});

test('a player who quits on a stalled terminal is waited for, and a signal is not', async () => {
  const [patient, hurried] = [open(), open()];
  for (const { terminal } of [patient, hurried]) {
    await pass(100);
    terminal.isBackedUp = true;
    terminal.type('q');
  }
  await pass(120_000);
  hurried.session.end({ by: 'outside' });
  await pass(1500);
  await hurried.session.ended;
  expect(patient.terminal.listeners.size).toBe(1);
  patient.terminal.isBackedUp = false;
  patient.terminal.tell('drain');
  expect(await patient.session.ended).toEqual({ by: 'player' });
});

test('Ctrl-L clears the screen and draws all of it again', async () => {
  const { terminal, session } = open();
  await pass(100);
  const first = terminal.output;
  terminal.output = '';
  terminal.type('\x0c');
  await pass(100);
  const again = terminal.output;
  session.end();
  await session.ended;
  jest.useRealTimers();
  expect(readLcd(await emulate(`rubbish${again}`, terminal.size))).toEqual(
    readLcd(await emulate(first, terminal.size)),
  );
  expect(again).toContain('\x1b[2J');
});

test('a VT100 is sent only what it has', async () => {
  const { terminal, session } = open(new FakeTerminal(80, 24, { TERM: 'vt100' }));
  for (const key of ['s', '\r', '?', 'q']) {
    terminal.type(key);
    await pass(300);
  }
  await session.ended;
  const rest = terminal.output.replace(/\x1b\[(\d+;\d+H|H|\d*[ACD]|2J|[07;]*m|\?7[hl]|5n)|\x1bD|\x08/g, '');
  expect(rest).toMatch(/^[ -~]{1000,}$/);
});

test('a key of the handset lights when it is pressed, and goes dark again', async () => {
  const { terminal, session } = open(new FakeTerminal(160, 45));
  terminal.type('\r');
  await pass(300);
  terminal.type('w');
  await pass(50);
  const pressed = terminal.output;
  await pass(200);
  const released = terminal.output;
  session.end();
  await session.ended;
  jest.useRealTimers();
  const coloursOf = async (output) => {
    const emulator = await emulate(output, terminal.size);
    return ['2 abc', '8 tuv'].map((face) => {
      const y = screenLines(emulator).findIndex((line) => line.includes(face));
      return emulator.buffer.active.getLine(y).getCell(screenLines(emulator)[y].indexOf(face)).getBgColor();
    });
  };
  expect([await coloursOf(pressed), await coloursOf(released)]).toEqual([
    [149, 254],
    [254, 254],
  ]);
});

test('a pane that is too low for solid pixels says so once', async () => {
  const { terminal } = open(new FakeTerminal(60, 16));
  for (const rows of [17, 18]) {
    await pass(10_000);
    terminal.size = { columns: 60, rows };
    terminal.tell('resize');
  }
  await pass(10_000);
  expect(terminal.output.match(/23 rows give/g)).toHaveLength(1);
});

test('a new player starts at level 5, and one who has chosen level 1 keeps it', async () => {
  const [fresh, chosen] = [open(), open(undefined, { level: 1 })];
  await pass(200);
  for (const { terminal } of [fresh, chosen]) terminal.type('q');
  await Promise.all([fresh, chosen].map(({ session }) => session.ended));
  const again = open(undefined, {}, chosen.home);
  await pass(200);
  expect([fresh, again].map(({ terminal }) => /level (\d)/.exec(terminal.output)[1])).toEqual(['5', '1']);
});

test('Share fills the window with the text, whose code the terminal wraps by itself, until a key', async () => {
  const { terminal } = open(new FakeTerminal(42, 24), { level: 9, maze: 1 });
  for (const key of ['\r', 'w', '\t', 'd', '\r']) {
    terminal.type(key);
    await pass(key === 'w' ? 1000 : 300);
  }
  const shown = terminal.output;
  await pass(20_000);
  expect(shown).toMatch(/\?7hsnake3310: Snake II[^]*\r\nsnake3310 race sn1-[-\w]+\r\n/);
  expect(terminal.output.slice(shown.length)).toBe('');
  terminal.type('\r');
  await pass(300);
  expect(terminal.output.slice(shown.length)).toContain('█');
});

test.each([
  ['is told once how to make it pause', '', 1],
  ['whose focus is reported is told nothing', '\x1b[I', 0],
])('a visitor in tmux %s', async (_, report, times) => {
  const terminal = new FakeTerminal(100, 30);
  const options = { terminal, home: undefined, focusAdvice: 'focus-events' };
  openPhoneSession(options, { opening: { at: 'menu', game: 'snake2' } }).start();
  terminal.type(report);
  for (const key of 'sws') {
    terminal.type(key);
    await pass(10_000);
  }
  expect(terminal.output.split('focus-events').length - 1).toBe(times);
});

test('in VS Code the wheel sends reports in place of arrows, but not while a text is there to be selected', async () => {
  const { terminal, session } = open(new FakeTerminal(84, 24, { TERM_PROGRAM: 'vscode' }));
  const isReporting = ({ output }) => output.lastIndexOf('?1000h') > output.lastIndexOf('?1000l');
  const states = [];
  for (const act of [() => {}, () => session.showText('a code'), () => terminal.type('s'), () => session.end()]) {
    act();
    await pass(200);
    states.push(isReporting(terminal));
  }
  expect([...states, isReporting(open().terminal)]).toEqual([true, false, true, false, false]);
});
