import fc from 'fast-check';
import { nextNumber } from '../../src/core/random';
import { bindingsOf } from '../../src/settings/bindings';
import { defaultSettings, SETTINGS } from '../../src/settings/settings';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { chooseRenderer } from '../../src/terminal/output/choose-renderer';
import { channelsOf, nearestEntry, paletteRgb } from '../../src/terminal/picture/colour';
import { helpLines } from '../../src/terminal/picture/hints';
import { chooseLayout } from '../../src/terminal/picture/layout';
import { lcdColours } from '../../src/terminal/picture/themes';
import { emulate } from '../support/fake-terminal';
import { readLcd, screenLines } from '../support/screen';

const BINDINGS = bindingsOf(defaultSettings());
const BLANK = {
  kind: 'play',
  frame: new Uint8Array(84 * 48),
  spareRows: [6, 7],
  backlight: true,
  title: 'Top score 7',
};

function noise(state) {
  const random = { state };
  return Uint8Array.from({ length: 84 * 48 }, () => (nextNumber(random) >> 5) & 1);
}

function rendererFor(columns, rows, settings = {}, env = {}) {
  const capabilities = detectCapabilities({ TERM: 'xterm-256color', ...env });
  return chooseRenderer({ columns, rows }, capabilities, { ...defaultSettings(), ...settings }, false).renderer;
}

async function picture(columns, rows, scene = {}, settings = {}, env = {}) {
  const drawn = rendererFor(columns, rows, settings, env).draw({ ...BLANK, ...scene });
  return screenLines(await emulate(drawn, { columns, rows }));
}

test.each([
  [260, 80, 'unicode', 'half ×3'],
  [168, 48, 'unicode', 'half ×2'],
  [168, 47, 'unicode', 'half ×1'],
  [84, 24, 'unicode', 'half ×1'],
  [84, 23, 'unicode', 'half ×1 cropped'],
  [80, 24, 'unicode', 'narrow ×1'],
  [80, 23, 'unicode', 'narrow ×1 cropped'],
  [80, 22, 'unicode', 'braille ×1'],
  [79, 50, 'unicode', 'braille ×1'],
  [42, 12, 'unicode', 'braille ×1'],
  [41, 12, 'unicode', undefined],
  [1, 1, 'unicode', undefined],
  [84, 24, 'ascii', 'ascii ×1'],
  [80, 24, 'ascii', 'ascii ×1'],
  [80, 23, 'ascii', 'ascii ×1 cropped'],
  [79, 24, 'ascii', undefined],
  [84, 24, 'console', 'half ×1'],
  [80, 25, 'console', 'narrow ×1'],
  [80, 23, 'console', 'narrow ×1 cropped'],
] as const)('%i × %i with %s glyphs draws %s', (columns, rows, glyphs, expected) => {
  const layout = chooseLayout('auto', glyphs, { columns, rows });
  expect(layout && `${layout.renderer} ×${layout.scale}${layout.cropped ? ' cropped' : ''}`).toBe(expected);
});

test.each([
  [84, 24, 'half', 1],
  [101, 31, 'half', 1],
  [170, 50, 'half', 2],
  [80, 24, 'narrow', 1],
  [42, 12, 'braille', 1],
])('at %i × %i, %s shows all 4,032 pixels', async (columns, rows, renderer, scale) => {
  expect(readLcd(await picture(columns, rows, { frame: noise(1) }), renderer, scale)).toEqual(noise(1));
});

test('at 80 × 23, only the two spare rows are left out', async () => {
  const frame = noise(2);
  const shown = readLcd([...(await picture(80, 23, { frame })), ''], 'narrow').slice(0, 46 * 84);
  expect(shown).toEqual(frame.filter((_, i) => ![6, 7].includes(Math.floor(i / 84))));
});

test('ASCII has a different character for each pair of pixels', async () => {
  const frame = new Uint8Array(84 * 48);
  frame[10] = frame[84 + 11] = frame[12] = frame[84 + 12] = 1;
  expect((await picture(84, 24, { frame }, { renderer: 'ascii' }))[0].slice(9, 13)).toBe(' "o#');
});

describe('words', () => {
  test('stand above and below the LCD where there is room', async () => {
    const lines = await picture(84, 26, { status: 'Score 3' });
    expect([lines[0].trim(), lines[25].trim()]).toEqual([
      'Top score 7     Score 3',
      expect.stringMatching(/^Arrows steer.*Q quit/),
    ]);
  });

  test.each([
    [80, 24],
    [42, 12],
  ])('at %i × %i, hints lie over the splash only, and all keys fit', async (columns, rows) => {
    expect((await picture(columns, rows, { kind: 'splash' })).join()).toMatch(/\? keys.*more games.*Q quit/);
    expect((await picture(columns, rows, { kind: 'menu' })).join('').trim()).toBe('');
    const help = (await picture(columns, rows, { kind: 'menu', help: true })).join('\n');
    for (const line of helpLines('menu', BINDINGS, rows)) expect(help).toContain(line);
  });

  test('a live figure takes a corner, and steps aside for what is drawn there', async () => {
    expect((await picture(84, 24, { status: 'Score 3' }))[0]).toMatch(/ Score 3 $/);
    const frame = new Uint8Array(84 * 48).fill(1, 78, 80).fill(1, 84 + 78, 84 + 80);
    expect((await picture(84, 24, { status: 'Score 3', frame }))[0]).toMatch(/^ Score 3 .*██/);
  });

  test('a notice waits for the game to stop, unless it has a row of its own', () => {
    const allowed = (rows, kind) => rendererFor(80, rows).hasRoomFor('Trophy: Pounce', kind);
    expect([allowed(24, 'play'), allowed(24, 'result'), allowed(25, 'play')]).toEqual([false, true, true]);
  });

  test('a notice cannot carry control codes', async () => {
    expect((await picture(80, 24, { kind: 'menu', notice: 'a\x1b]2;b\x07\x9bc' }))[23].trim()).toBe('a?]2;b??c');
  });

  test('a window that is too small is told the size, in as few cells as five', async () => {
    expect(await picture(5, 1)).toEqual(['42x12']);
  });
});

test('after any series of pictures, the terminal shows what it would after the last alone', async () => {
  const changes = fc.array(fc.nat(4031), { maxLength: 6 });
  const pictures = fc.record({
    frame: changes.map((pixels) => noise(1).map((pixel, i) => pixel ^ Number(pixels.includes(i)))),
    backlight: fc.constantFrom(true, true, true, false),
    kind: fc.constantFrom('play', 'menu', 'splash'),
    notice: fc.constantFrom(undefined, 'Hello'),
    status: fc.constantFrom(undefined, 'Score 1', 'Score 100'),
    help: fc.constantFrom(false, false, true),
  });
  const sizes = fc.constantFrom([90, 26], [80, 23], [50, 12], [120, 40], [170, 50]);
  const terms = fc.constantFrom('xterm-256color', 'rxvt', 'linux', 'vt100');
  const property = fc.asyncProperty(
    sizes,
    terms,
    fc.array(pictures, { minLength: 2, maxLength: 5 }),
    async ([columns, rows], TERM, series) => {
      const cellsAfter = async (some) => {
        const renderer = rendererFor(columns, rows, {}, { TERM });
        const { buffer } = await emulate(some.map((each) => renderer.draw({ ...BLANK, ...each })).join(''), {
          columns,
          rows,
        });
        expect(renderer.draw({ ...BLANK, ...some.at(-1) })).toBe('');
        return Array.from({ length: columns * rows }, (_, i) => {
          const cell = buffer.active.getLine(Math.floor(i / columns)).getCell(i % columns);
          return [cell.getChars() || ' ', cell.getFgColor(), cell.getBgColor(), Boolean(cell.isInverse())].join();
        }).join('|');
      };
      expect((await cellsAfter(series)) === (await cellsAfter(series.slice(-1)))).toBe(true);
    },
  );
  await fc.assert(property, { seed: 3310, numRuns: 60 });
});

test.each([
  ['the console', { TERM: 'linux' }, ' ▀▄█'],
  ['ASCII', { LANG: 'en_US' }, ' "o#'],
])('in 80 columns, %s merges the outer pixel columns in pairs', async (_, env, glyphs) => {
  const frame = new Uint8Array(84 * 48);
  frame[0] = frame[84 + 3] = frame[4] = frame[81] = frame[84 + 80] = 1;
  const [line] = await picture(80, 24, { frame }, {}, env);
  expect([...line.slice(0, 4), ...line.slice(-3)].map((glyph) => glyphs.indexOf(glyph))).toEqual([1, 2, 1, 0, 0, 3, 0]);
});

test.each([
  [{ TERM: 'xterm' }, 16, 'unicode'],
  [{ TERM: 'screen', LANG: 'C.UTF-8' }, 8, 'unicode'],
  [{ TERM: 'screen.linux', LANG: 'C.UTF-8' }, 8, 'console'],
  [{ TERM: 'tmux-256color' }, 256, 'ascii'],
  [{ TERM: 'xterm-256color', TMUX: '/tmp/s,1,0', LANG: 'C' }, 256, 'ascii'],
  [{ TERM: 'foot', LANG: 'en_US' }, 256, 'ascii'],
  [{ TERM: 'foot', LC_CTYPE: 'UTF-8' }, 256, 'unicode'],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256, 'unicode'],
  [{ TERM: 'linux', LANG: 'en_GB.UTF-8' }, 8, 'console'],
  [{ TERM: 'vt100' }, 0, 'ascii'],
  [{ TERM: 'foot', NO_COLOR: '1' }, 0, 'unicode'],
  [{ TERM: 'foot', NO_COLOR: '', LANG: 'POSIX' }, 256, 'unicode'],
  [{ TERM: 'foot', LANG: 'de_DE.ISO-8859-15@euro' }, 256, 'ascii'],
  [{ TERM: 'foot', LANG: 'ru_RU.KOI8-R', LC_ALL: 'C' }, 256, 'unicode'],
  [{ TERM: 'foot', LANG: 'en_US.utf8', LC_CTYPE: 'ja_JP.eucJP' }, 256, 'ascii'],
])('%j has %i colours and %s glyphs', (env, colours, glyphs) => {
  expect(detectCapabilities(env)).toMatchObject({ colours, glyphs });
});

test.each(SETTINGS.theme.values)('the %s theme has a contrast of at least 4.5 to 1, lit or not', (theme) => {
  const luminance = ({ rgb }) =>
    channelsOf(paletteRgb(nearestEntry(rgb))).reduce(
      (sum, level, i) => sum + [0.2126, 0.7152, 0.0722][i] * (level / 255) ** 2.2,
      0.05,
    );
  for (const backlight of [true, false]) {
    const levels = Object.values(lcdColours(theme, backlight)).map(luminance);
    expect(Math.max(...levels) / Math.min(...levels)).toBeGreaterThan(4.5);
  }
});
