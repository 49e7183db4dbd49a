import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { Random } from '../../src/core/random';
import { PREFERENCES } from '../../src/phone/preferences';
import { withDefaultBindings } from '../../src/settings/bindings';
import { Canvas } from '../../src/terminal/canvas';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { canShowNotice, compose, composeTooSmall } from '../../src/terminal/compose';
import { Display } from '../../src/terminal/display';
import { helpLines } from '../../src/terminal/hints';
import { chooseLayout } from '../../src/terminal/layout';
import { lcdColours, paletteRgb } from '../../src/terminal/themes';
import { readLcd } from '../support/screen';

const BINDINGS = withDefaultBindings({});
const COLOURS = lcdColours('green', 256, true);

function noise(seed) {
  const random = new Random(seed);
  return Uint8Array.from({ length: 84 * 48 }, () => (random.next() >> 5) & 1);
}

function picture(columns, rows, scene = {}, { renderer = 'auto', ...trimmings } = {}) {
  const canvas = new Canvas(columns, rows);
  const fullScene = {
    kind: 'play',
    frame: new Uint8Array(84 * 48),
    spareRows: [6, 7],
    backlight: true,
    title: 'Top score 7',
    ...scene,
  };
  compose(canvas, chooseLayout(renderer, 'unicode', canvas), fullScene, {
    colours: COLOURS,
    bindings: BINDINGS,
    help: false,
    ...trimmings,
  });
  const lines = Array.from({ length: rows }, (_, y) =>
    canvas.characters.slice(y * columns, (y + 1) * columns).join(''),
  );
  return { canvas, lines };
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
  [80, 24, 'ascii', undefined],
  [84, 24, 'console', 'half ×1'],
  [80, 25, 'console', undefined],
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
])('at %i × %i, %s shows all 4,032 pixels', (columns, rows, renderer, scale) => {
  expect(readLcd(picture(columns, rows, { frame: noise(1) }).lines, renderer, scale)).toEqual(noise(1));
});

test('at 80 × 23, only the two spare rows are left out', () => {
  const frame = noise(2);
  const shown = readLcd([...picture(80, 23, { frame }).lines, ''], 'narrow').slice(0, 46 * 84);
  expect(shown).toEqual(frame.filter((_, i) => ![6, 7].includes(Math.floor(i / 84))));
});

test('ASCII has a different character for each pair of pixels', () => {
  const frame = new Uint8Array(84 * 48);
  frame[10] = frame[84 + 11] = frame[12] = frame[84 + 12] = 1;
  expect(picture(84, 24, { frame }, { renderer: 'ascii' }).lines[0].slice(9, 13)).toBe(' "o#');
});

describe('words', () => {
  test('stand above and below the LCD where there is room', () => {
    const { lines } = picture(84, 26, { status: 'Score 3' });
    expect([lines[0].trim(), lines[25].trim()]).toEqual([
      'Top score 7     Score 3',
      expect.stringMatching(/^Arrows steer.*Q quit/),
    ]);
  });

  test.each([
    [80, 24],
    [42, 12],
  ])('at %i × %i, hints lie over the splash only, and all keys fit', (columns, rows) => {
    expect(picture(columns, rows, { kind: 'splash' }).lines.join()).toMatch(/\? keys.*more games.*Q quit/);
    expect(picture(columns, rows, { kind: 'menu' }).lines.join('').trim()).toBe('');
    const help = picture(columns, rows, { kind: 'menu' }, { help: true }).lines.join('\n');
    for (const line of helpLines('menu', BINDINGS, rows)) expect(help).toContain(line);
  });

  test('a live figure takes a corner, and steps aside for what is drawn there', () => {
    expect(picture(84, 24, { status: 'Score 3' }).lines[0]).toMatch(/ Score 3 $/);
    const frame = new Uint8Array(84 * 48).fill(1, 78, 80).fill(1, 84 + 78, 84 + 80);
    expect(picture(84, 24, { status: 'Score 3', frame }).lines[0]).toMatch(/^ Score 3 .*██/);
  });

  test('a notice waits for the game to stop, unless it has a row of its own', () => {
    const allowed = (rows, kind) =>
      canShowNotice('Trophy: Pounce', kind, chooseLayout('auto', 'unicode', { columns: 80, rows }), {
        columns: 80,
        rows,
      });
    expect([allowed(24, 'play'), allowed(24, 'result'), allowed(25, 'play')]).toEqual([false, true, true]);
  });

  test('a notice cannot carry control codes', () => {
    expect(picture(80, 24, { kind: 'menu' }, { notice: 'a\x1b]2;b\x07\x9bc' }).lines[23].trim()).toBe('a?]2;b??c');
  });

  test('a window that is too small is told the size, in as few cells as five', () => {
    const canvas = new Canvas(5, 1);
    composeTooSmall(canvas, { columns: 42, rows: 12 });
    expect(canvas.characters.join('')).toBe('42x12');
  });
});

test('after any series of frames, the terminal shows the last one in the right colours', async () => {
  const frames = fc.array(
    fc.record({ seed: fc.nat(5), depth: fc.constantFrom(256, 16, 8, 0), notice: fc.constantFrom(undefined, 'Hello') }),
    { minLength: 1, maxLength: 4 },
  );
  const property = fc.asyncProperty(frames, async (series) => {
    const [display, terminal] = [new Display(), new Terminal({ cols: 90, rows: 26, allowProposedApi: true })];
    display.reset({ columns: 90, rows: 26 });
    const canvases = series.map(
      ({ seed, depth, notice }) =>
        picture(90, 26, { frame: noise(seed) }, { colours: lcdColours('green', depth, true), notice }).canvas,
    );
    await new Promise<void>((resolve) =>
      terminal.write(canvases.map((canvas) => display.render(canvas)).join(''), resolve),
    );
    const { characters, styles } = canvases.at(-1);
    const shown = characters.map((_, i) => {
      const cell = terminal.buffer.active.getLine(Math.floor(i / 90)).getCell(i % 90);
      return [cell.getChars() || ' ', cell.getFgColor(), cell.getBgColor(), Boolean(cell.isInverse())].join();
    });
    expect(shown).toEqual(
      styles.map((style, i) => [characters[i], style.foreground, style.background, Boolean(style.inverse)].join()),
    );
    expect(display.render(canvases.at(-1))).toBe('');
    display.close();
  });
  await fc.assert(property, { seed: 3310, numRuns: 20 });
});

test.each([
  [{ TERM: 'xterm' }, 16, 'unicode'],
  [{ TERM: 'screen' }, 8, 'unicode'],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 256, 'unicode'],
  [{ TERM: 'linux', LANG: 'en_GB.UTF-8' }, 8, 'console'],
  [{ TERM: 'vt100' }, 0, 'unicode'],
  [{ TERM: 'foot', NO_COLOR: '1' }, 0, 'unicode'],
  [{ TERM: 'foot', NO_COLOR: '', LANG: 'POSIX' }, 256, 'unicode'],
  [{ TERM: 'foot', LANG: 'de_DE.ISO-8859-15@euro' }, 256, 'ascii'],
  [{ TERM: 'foot', LANG: 'ru_RU.KOI8-R', LC_ALL: 'C' }, 256, 'unicode'],
  [{ TERM: 'foot', LANG: 'en_US.utf8', LC_CTYPE: 'ja_JP.eucJP' }, 256, 'ascii'],
])('%j has %i colours and %s glyphs', (env, colours, glyphs) => {
  expect(detectCapabilities(env)).toMatchObject({ colours, glyphs });
});

test.each(PREFERENCES.theme.values)('the %s theme has a contrast of at least 4.5 to 1, lit or not', (theme) => {
  const luminance = (entry) =>
    paletteRgb(entry).reduce((sum, level, i) => sum + [0.2126, 0.7152, 0.0722][i] * (level / 255) ** 2.2, 0.05);
  for (const backlight of [true, false]) {
    const levels = Object.values(lcdColours(theme, 256, backlight)).map(luminance);
    expect(Math.max(...levels) / Math.min(...levels)).toBeGreaterThan(4.5);
  }
});
