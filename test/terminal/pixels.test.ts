import { randomBytes } from 'node:crypto';
import { createMatch } from '../../src/index';
import { bindingsOf } from '../../src/settings/bindings';
import { defaultSettings } from '../../src/settings/settings';
import { Kitty } from '../../src/terminal/output/kitty';
import { Raster } from '../../src/terminal/picture/raster';
import { partColours } from '../../src/terminal/picture/themes';
import { PixelRenderer } from '../../src/terminal/output/pixel-renderer';
import { openPhoneSession } from '../../src/app/phone-session';
import { botFor } from '../support/bots';
import { FakeTerminal } from '../support/fake-terminal';
import { scratch } from '../support/homes';
import { findLcd, showPixels } from '../support/pixels';

const CELL = { width: 9, height: 19 };
const LOOK = { theme: 'green', cover: 'navy', depth: 256, bindings: bindingsOf(defaultSettings()) } as const;

describe.each(['sixel', 'kitty'] as const)('%s', (protocol) => {
  test.each([
    [80, 24, CELL, 8],
    [100, 60, CELL, 10],
    [160, 45, { width: 10, height: 20 }, 17],
    [42, 12, { width: 6, height: 13 }, 2],
    [80, 24, undefined, 7],
  ])('at %i × %i with cells of %j, patches add up to the frame at scale %i', (columns, rows, cell, scale) => {
    const window = { columns, rows };
    const match = createMatch({ maze: 2 });
    const bot = botFor(match.board);
    const picture = (litKey?) => ({ hints: [], frame: match.frame(), backlight: true, title: 'Top', litKey });
    const renderer = new PixelRenderer(protocol, window, { cell }, LOOK);
    let output = renderer.draw(picture());
    for (let i = 0; i < 70; i++) {
      match.steer(bot(match.board));
      match.step();
      output += renderer.draw(picture(i % 2 ? '5' : 'c'));
    }
    expect(renderer.draw(picture('5'))).toBe('');
    const show = (text) => showPixels(text, window, cell ?? { width: 8, height: 16 });
    const screen = show(output);
    expect(findLcd(screen)).toEqual({ scale, frame: match.frame() });
    expect(screen.data.equals(show(new PixelRenderer(protocol, window, { cell }, LOOK).draw(picture('5'))).data)).toBe(
      true,
    );
  });

  const still = (backlight) => ({ hints: [], frame: createMatch().frame(), backlight, title: '' });

  test('a change of backlight alone repaints the whole picture', () => {
    const window = { columns: 42, rows: 12 };
    const drawn = (...lights) => {
      const renderer = new PixelRenderer(protocol, window, { cell: CELL }, LOOK);
      return showPixels(lights.map((light) => renderer.draw(still(light))).join(''), window, CELL).data;
    };
    expect(drawn(true, false).equals(drawn(false))).toBe(true);
    expect(drawn(true).equals(drawn(false))).toBe(false);
  });

  test('a picture keeps within the most pixels that a host allows', () => {
    const window = { columns: 80, rows: 40, maxPixels: 300 };
    const screen = showPixels(
      new PixelRenderer(protocol, window, { cell: CELL }, LOOK).draw(still(true)),
      window,
      CELL,
    );
    const painted = screen.data.filter((alpha, i) => i % 4 === 3 && alpha).length;
    expect(findLcd(screen).scale).toBe(3);
    expect(painted).toBeLessThanOrEqual(300 * 300);
  });

  test.each([CELL, undefined])(
    'on a host, with cells of %j, a large change comes in strips that add up to it',
    (cell) => {
      const window = { columns: 100, rows: 40 };
      const renderer = new PixelRenderer(protocol, { ...window, maxPixels: 1280 }, { cell }, LOOK);
      // The light changes while the first picture is still on its way.
      const frames = [renderer.draw(still(true)), renderer.draw(still(false))];
      while (renderer.isUnfinished) frames.push(renderer.draw(still(false)));
      const show = (text) => showPixels(text, window, cell ?? { width: 8, height: 16 }).data;
      expect(frames.length).toBeGreaterThan(4);
      expect(
        show(frames.join('')).equals(show(new PixelRenderer(protocol, window, { cell }, LOOK).draw(still(false)))),
      ).toBe(true);
    },
  );

  test('a step at 80 × 24 takes at most 2.5 kB, as a median', () => {
    const match = createMatch({ level: 9 });
    const bot = botFor(match.board);
    const renderer = new PixelRenderer(protocol, { columns: 80, rows: 24 }, { cell: CELL }, LOOK);
    const sizes = Array.from({ length: 301 }, () => {
      match.steer(bot(match.board));
      match.step();
      return renderer.draw({ hints: [], frame: match.frame(), backlight: false, title: '' }).length;
    });
    expect(sizes.sort((a, b) => a - b)[150]).toBeLessThanOrEqual(2500);
  });
});

test("a tile too large for one of kitty's commands goes in chunks, each marked as continued but the last", () => {
  const cell = { width: 16, height: 32 };
  const raster = new Raster(8 * cell.width, 4 * cell.height, { x: 0, y: 0 });
  raster.dots.set(randomBytes(raster.dots.length).map((byte) => 1 + (byte % 12)));
  const kitty = new Kitty(raster, { column: 0, row: 0, cell });
  const output = kitty.send([{ x: 0, y: 0, width: 1, height: 1 }], partColours('green', 'navy', true));
  expect([...output.matchAll(/m=(\d),/g)].map(([, more]) => more).join('')).toMatch(/^1+0$/);
  expect(showPixels(output, { columns: 8, rows: 4 }, cell).data.at(-1)).toBe(255);
});

describe('in a session', () => {
  beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
  afterEach(() => jest.useRealTimers());
  const pass = (ms) => jest.advanceTimersByTimeAsync(ms);

  const ANSWERS = {
    sixel: [
      ['\x1b[>q', '\x1bP>|XTerm(379)\x1b\\'],
      ['\x1b[c', '\x1b[?63;1;2;4;6c'],
      ['\x1b[?2;1;0S', '\x1b[?2;0;720;456S'],
    ],
    kitty: [
      ['\x1b[>q', '\x1bP>|kitty(0.26.5)\x1b\\'],
      ['\x1b[c', '\x1b[?62;c'],
      ['\x1b[16t', '\x1b[6;19;9t'],
      ['\x1b_Gi=3310', '\x1b_Gi=3310;OK\x1b\\'],
    ],
    plain: [['\x1b[c', '\x1b[?1;2c']],
  };

  async function open(kind, { env = {}, overrides = {}, files = {}, prepare = (terminal) => terminal } = {}) {
    const terminal = new FakeTerminal(80, 24, env);
    terminal.answers.push(...ANSWERS[kind]);
    prepare(terminal);
    const session = openPhoneSession(
      { terminal, home: scratch(files), overrides },
      { opening: { at: 'menu', game: 'snake2' }, chosen: { game: 'snake2', picks: { level: 1 } } },
    );
    session.start();
    const first = terminal.output;
    await pass(200);
    const type = async (key) => (terminal.type(key), pass(300));
    const end = async () => (session.end(), pass(3000), session.ended);
    return { terminal, session, first, type, end, screen: () => showPixels(terminal.output, terminal.size, CELL) };
  }

  test.each(['sixel', 'kitty'])(
    'auto starts in text, moves to %s, and leaves no image at help, suspend or exit',
    async (kind) => {
      const { session, first, type, end, screen } = await open(kind);
      expect(first).toContain('█');
      await type('\r');
      const playing = { scale: 8, frame: createMatch().frame() };
      expect(findLcd(screen())).toEqual(playing);
      await type('?');
      expect(screen().isEmpty).toBe(true);
      await type('?');
      expect(screen().isEmpty).toBe(false);
      await session.suspend();
      expect(screen().isEmpty).toBe(true);
      session.start();
      await type('\r');
      expect(findLcd(screen())).toEqual(playing);
      await end();
      expect(screen().isEmpty).toBe(true);
    },
  );

  test('after a resize, only the new picture is there', async () => {
    const { terminal, type, end, screen } = await open('kitty');
    await type('\r');
    terminal.size = { columns: 60, rows: 18 };
    terminal.tell('resize');
    await pass(100);
    expect(findLcd(screen())).toEqual({ scale: 6, frame: createMatch().frame() });
    await end();
  });

  test.each([
    ['a terminal with neither', 'plain', {}],
    ['tmux', 'sixel', { env: { TMUX: '/tmp/s,1,0' } }],
    ['NO_COLOR', 'kitty', { env: { NO_COLOR: '1' } }],
  ])('auto keeps to text for %s', async (_, kind, options) => {
    const { end, screen } = await open(kind, options);
    expect(screen().isEmpty).toBe(true);
    await end();
  });

  test('a terminal that is not recognised is asked nothing that it might print', async () => {
    const { terminal, end } = await open('plain');
    await end();
    expect(terminal.output).not.toMatch(/\x1b[P_]|\x1b\[(1[46]t|\?[\d;]+S)/);
  });

  test('a saved sixel gives way, with a notice, where it is not offered', async () => {
    const { terminal, end, screen } = await open('plain', { files: { 'settings.json': '{"renderer":"sixel"}' } });
    expect([screen().isEmpty, terminal.output.includes('sixel')]).toEqual([true, true]);
    await end();
  });

  test('leaving waits for answers that are late, so that the shell does not get them', async () => {
    const { terminal, session } = await open('plain', { prepare: (terminal) => (terminal.answers = []) });
    terminal.type('q');
    await pass(2000);
    expect(terminal.listeners.size).toBe(1);
    const written = terminal.output;
    terminal.type('\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c\x1b[0n');
    await session.ended;
    expect(terminal.output).toBe(written);
  });

  test.each([
    [10_000, true],
    [2_000_000, false],
  ])('on a link of %i bytes a second, going back to text is %s', async (rate, isText) => {
    const prepare = (terminal) => {
      const write = terminal.write.bind(terminal);
      let freeAt = 0;
      terminal.write = (text) => {
        freeAt = Math.max(freeAt, performance.now()) + (1000 * text.length) / rate;
        setTimeout(() => write(text), Math.ceil(freeAt - performance.now()));
      };
    };
    const { end, screen } = await open('sixel', { prepare });
    await pass(12_000);
    expect(screen().isEmpty).toBe(isText);
    await end();
  });

  test.each([
    ['too large to tell its size', 200, 60, 1000, 1000, 21],
    ['with a part of a row left over', 80, 18, 720, 360, 6],
  ])('the cells of an xterm %s are counted', async (_, columns, rows, width, height, scale) => {
    const prepare = (terminal) => {
      terminal.size = { columns, rows };
      terminal.answers.at(-1)[1] = `\x1b[?2;0;${width};${height}S`;
      // As xterm 379 answers.
      const place = (share) =>
        `\x1b[${Math.ceil(Math.floor(share * height) / 19)};${1 + Math.ceil(Math.floor(share * width) / 9)}R`;
      terminal.answers.push(['\x1b[?8452h', [0.9, 0.88, 0.86, 0.84, 0.82].map(place).join('')]);
    };
    const { terminal, type, end } = await open('sixel', { prepare });
    await type('\r');
    const sinceRulers = terminal.output.slice(terminal.output.lastIndexOf('\x1b[2J'));
    expect(findLcd(showPixels(sinceRulers, terminal.size, CELL))).toEqual({ scale, frame: createMatch().frame() });
    await end();
  });
});
