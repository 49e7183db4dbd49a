import fc from 'fast-check';
import { nextNumber } from '../../src/core/random';
import { sceneOf } from '../../src/app/phone-session';
import { GAMES, initialChoices } from '../../src/games/catalogue';
import { createMatch, createPhone } from '../../src/index';
import { closeUp } from '../../src/lcd/fit';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd, TINTS } from '../../src/lcd/lcd';
import { LIST_FIT } from '../../src/lcd/widgets';
import { Match } from '../../src/match/match';
import { defaultSettings, SETTINGS, valuesOf } from '../../src/settings/settings';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { chooseRenderer } from '../../src/terminal/output/choose-renderer';
import { channelsOf, nearestEntry, paletteRgb } from '../../src/terminal/picture/colour';
import { chooseLayout } from '../../src/terminal/picture/layout';
import { Notices } from '../../src/terminal/picture/notices';
import { octantGlyph } from '../../src/terminal/picture/octants';
import { TINT_PARTS } from '../../src/terminal/picture/raster';
import { lcdColours, partColours } from '../../src/terminal/picture/themes';
import { emulate } from '../support/fake-terminal';
import { showsText, tap, wholePhone } from '../support/phone';
import { readHeader, readLcd, readQuadrants, screenLines } from '../support/screen';

const BLANK = {
  motion: { isSteered: true, canPause: true },
  hints: ['Arrows steer', '{pause} pause', '{help} keys', '{quit} quit'],
  frame: new Uint8Array(84 * 48),
  fit: { ...GAMES.snake2.fit, bands: [] },
  backlight: true,
  title: 'Top score 7',
};

function noise(state) {
  const random = { state };
  return Uint8Array.from({ length: 84 * 48 }, () => (nextNumber(random) >> 5) & 1);
}

const middleOf = (frame) => frame.map((pixel, i) => (i % 84 < 2 || i % 84 >= 82 ? 0 : pixel));

function rendererFor(columns, rows, settings = {}, env = {}) {
  const capabilities = detectCapabilities({ TERM: 'xterm-256color', ...env });
  return chooseRenderer({
    window: { columns, rows },
    capabilities,
    answers: {},
    settings: { ...defaultSettings(), ...settings },
  }).create();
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
  [79, 50, 'unicode', 'narrow ×1'],
  [42, 23, 'unicode', 'narrow ×1 cropped'],
  [79, 25, 'console', undefined],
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
  const layout = chooseLayout('auto', { glyphs }, { columns, rows });
  expect(layout && `${layout.renderer} ×${layout.scale}${layout.cropped ? ' cropped' : ''}`).toBe(expected);
});

test.each([
  [84, 24, 'half', 1],
  [101, 31, 'half', 1],
  [170, 50, 'half', 2],
  [42, 12, 'braille', 1],
])('at %i × %i, %s shows all 4,032 pixels', async (columns, rows, renderer, scale) => {
  expect(
    readLcd(
      await emulate(rendererFor(columns, rows).draw({ ...BLANK, frame: noise(1) }), { columns, rows }),
      renderer,
      scale,
    ),
  ).toEqual(noise(1));
});

describe('in fewer than 80 columns', () => {
  test('every pane of 42 × 23 or more gets the widest solid picture that fits', () => {
    for (let columns = 42; columns < 84; columns++)
      for (const rows of [23, 24, 30, 47])
        expect(chooseLayout('auto', { glyphs: 'unicode' }, { columns, rows })).toMatchObject({
          renderer: 'narrow',
          columns: [80, 63, 42].find((width) => width <= columns),
        });
  });

  test.each([
    [63, [2, 1]],
    [42, [1, 1]],
  ])('at %i, every pixel shows, and every two are as wide as any other two', async (columns, widths) => {
    const frame = noise(4);
    const wanted = Array.from({ length: 48 }, (_, y) =>
      [...frame.subarray(84 * y, 84 * y + 84)].map((pixel, x) => String(pixel).repeat(widths[x % 2])).join(''),
    );
    expect(readQuadrants(await picture(columns, 24, { frame }))).toEqual(wanted);
    expect(Object.values(GAMES).filter(({ cells }) => cells.pitch % 2 !== 0)).toEqual([]);
  });

  test.each([
    ['two colours share a full cell', [0, 1, 0, 1], ['▐', 'red', 'blue']],
    ['the commoner of two takes a cell with paper in it', [0, 0, 1, 'paper'], ['▗', 'paper', 'blue']],
    ['a snake takes a cell from the food beside it', ['ink', 1, 'paper', 'paper'], ['▄', 'paper', 'red']],
  ])('%s', async (_, shades, [glyph, ...parts]) => {
    const frame = new Uint8Array(84 * 48);
    [frame[40], frame[41], frame[124], frame[125]] = shades.map((shade) => TINTS[shade] ?? Number(shade === 'ink'));
    const { buffer } = await emulate(rendererFor(42, 24).draw({ ...BLANK, frame }), { columns: 42, rows: 24 });
    const cell = buffer.active.getLine(0).getCell(20);
    const colours = [cell.getFgColor(), cell.getBgColor()];
    expect([cell.getChars(), ...(cell.isInverse() ? colours.reverse() : colours)]).toEqual([
      glyph,
      ...parts.map((part) => nearestEntry(partColours('green', 'navy', true)[part].rgb)),
    ]);
  });

  test('braille is bold, but not where bold would make its ink grey', async () => {
    const isBold = async (colours) => {
      const drawn = rendererFor(42, 12, { colours }).draw({ ...BLANK, frame: noise(1) });
      return Boolean((await emulate(drawn, { columns: 42, rows: 12 })).buffer.active.getLine(5).getCell(20).isBold());
    };
    expect([await isBold('256'), await isBold('16')]).toEqual([true, false]);
  });
});

test('at 80 × 23, only the two spare rows are left out', async () => {
  const frame = middleOf(noise(2));
  const shown = readLcd([...(await picture(80, 23, { frame })), ''], 'narrow').slice(0, 46 * 84);
  expect(shown).toEqual(frame.filter((_, i) => ![6, 7].includes(Math.floor(i / 84))));
});

test('in 80 columns, each of the middle 80 pixel columns has a whole cell', async () => {
  const frame = middleOf(noise(3));
  expect(readLcd(await picture(80, 24, { frame }), 'narrow')).toEqual(frame);
});

test('a border that has been left out is drawn as a thin line, and a sprite that overhangs the field is still whole', async () => {
  const lcd = new Lcd();
  lcd.outline(0, 0, 84, 48);
  lcd.dot(1, 11);
  const lines = await picture(80, 23, { frame: lcd.pixels, fit: GAMES.micro.fit });
  expect([lines[0][40], lines[10][0], lines[10][79], lines[5][0]]).toEqual([...'▔▏▕▘']);
});

test('closing up takes from the widest gap, and leaves the text at each side as it is', () => {
  const lcd = new Lcd();
  lcd.fill(0, 0, 10, 6);
  lcd.dot(3, 2, 0);
  lcd.fill(70, 0, 14, 5);
  const closed = closeUp(lcd.pixels, { bands: [{ top: 0, bottom: 6 }] });
  expect([...closed.slice(2 * 84, 3 * 84)].join('')).toBe(`001110111111${'0'.repeat(56)}${'1'.repeat(14)}00`);
});

test('two colours in one cell are its two halves', async () => {
  const frame = new Uint8Array(84 * 48);
  [frame[40], frame[84 + 40]] = TINTS;
  const { buffer } = await emulate(rendererFor(84, 24).draw({ ...BLANK, frame }), { columns: 84, rows: 24 });
  const cell = buffer.active.getLine(0).getCell(40);
  const { blue, red } = partColours('green', 'navy', true);
  expect([cell.getChars(), cell.getBgColor(), cell.getFgColor()]).toEqual([
    '▄',
    ...[blue, red].map(({ rgb }) => nearestEntry(rgb)),
  ]);
});

test('ASCII has a different character for each pair of pixels', async () => {
  const frame = new Uint8Array(84 * 48);
  frame[10] = frame[84 + 11] = frame[12] = frame[84 + 12] = 1;
  expect((await picture(84, 24, { frame }, { renderer: 'ascii' }))[0].slice(9, 13)).toBe(' "o#');
});

describe('words', () => {
  const sceneAt = (opening, ...keys) => {
    const phone = wholePhone(opening);
    tap(phone, ...keys);
    const scene = sceneOf(phone.inner);
    return { ...scene, frame: scene.frame.slice() };
  };
  const MENU = { at: 'menu', game: 'snake2' };

  test('stand above and below the LCD where there is room', async () => {
    const lines = await picture(84, 26, { status: 'Score 3' });
    expect([lines[0].trim(), lines[25].trim()]).toEqual([
      'Top score 7   Score 3',
      expect.stringMatching(/^Arrows steer.*Q quit/),
    ]);
  });

  test('at 80 × 24, the keys that matter show, but in play only to a newcomer', async () => {
    const words = async (scene) => (await picture(80, 24, scene)).join('\n');
    expect(await words(sceneAt({ at: 'splash' }))).toMatch(/\? keys[^]*more games.*Q quit/);
    expect(await words({})).not.toMatch(/[a-z]/);
    expect(await words({ needsHints: true })).toMatch(/Arrows steer[^]*P pause[^]*Q quit/);
    expect(await words(sceneAt(MENU))).toMatch(/New game: Play Snake II, level 1[^]*more games[^]*\? keys[^]*Q quit/);
    const help = await words({ help: true });
    for (const entry of ['WASD HJKL  steer', 'play again', 'back, more games', 'Ctrl-L  repaint'])
      expect(help).toContain(entry);
    expect(help).not.toContain('Ctrl-Z');
    expect(await words({ help: true, canSuspend: true })).toMatch(/Ctrl-Z {2}suspend[^]*Ctrl-L/);
  });

  test('in the smallest window, hints make way for what a row says of itself', async () => {
    const text = (await picture(42, 12, sceneAt(MENU, 'down'))).join('\n');
    expect([/Level[^]*snake/.test(text), text.includes('quit')]).toEqual([true, false]);
  });

  test.each(['snake2', 'arcade', 'micro', 'monster'])("in %s, a race's figures stay in their columns", async (game) => {
    const goal = { measure: 'score', target: 1000 };
    const { recording } = Match.start({ game, choices: initialChoices(game), seed: 1, turnQueue: false, goal });
    const phone = wholePhone({ at: 'race', recording });
    tap(phone, 'menu');
    const places = [];
    for (const score of [0, 9, 10, 100]) {
      phone.inner.game.match.world.snakes[0].tally.score = score;
      const text = (await picture(80, 24, sceneOf(phone.inner))).join('');
      places.push([/Score/, /Even|Ahead/, /retry/].map((word) => text.search(word)));
    }
    expect([new Set(places.map(String)).size, places[0].includes(-1)]).toEqual([1, false]);
  });

  test.each([80, 63])(
    "in %i columns, Micro's score is set into the foot of the fence, and cuts no hole in it",
    async (columns) => {
      const scene = { ...BLANK, needsHints: true, status: 'Score 3', fit: GAMES.micro.fit };
      const frame = createMatch({ game: 'micro', seed: 1 }).frame();
      for (const rows of [24, 23]) {
        const terminal = await emulate(rendererFor(columns, rows).draw({ ...scene, frame }), { columns, rows });
        const foot = terminal.buffer.active.getLine(rows - 1);
        const isWall = (x) => /[▄▁▙▟▌▐█▏▕]/.test(foot.getCell(x).getChars()) || foot.getCell(x).isInverse();
        expect([...Array(columns).keys()].filter((x) => !isWall(x))).toEqual([]);
        expect(screenLines(terminal).at(-1)).toContain('Score 3');
      }
    },
  );

  test('a notice that is longer than its row is shown a part at a time', () => {
    const notices = new Notices();
    notices.add('one two three four five six');
    const fits = (text) => text.length <= 14;
    expect([0, 10_000, 20_000, 30_000].map((now) => notices.current(now, fits))).toEqual([
      'one two...',
      'three four...',
      'five six',
      undefined,
    ]);
  });

  test('a notice about this moment goes first, and is dropped once it is no longer true', () => {
    const notices = new Notices();
    let isTrue = true;
    const at = (now) => notices.current(now, () => true);
    notices.add('Welcome');
    const shown = [at(0)];
    notices.add('ann waits', () => isTrue);
    shown.push(at(3000));
    isTrue = false;
    notices.add('ann waits again', () => isTrue);
    expect([...shown, at(3100), at(6000), at(7000)]).toEqual(['Welcome', 'ann waits', 'Welcome', 'Welcome', undefined]);
  });

  test('the help lists each key once', async () => {
    const help = (await picture(80, 24, { help: true })).join('\n');
    expect([/Arrows/g, / P /g].map((key) => help.match(key).length)).toEqual([1, 1]);
  });

  test('a notice waits for the game to stop, unless it has a row of its own', () => {
    const allowed = (rows, motion) => rendererFor(80, rows).hasRoomFor('Trophy: Pounce', { ...BLANK, motion });
    const live = { isSteered: true, canPause: false };
    expect([allowed(24, BLANK.motion), allowed(24, undefined), allowed(24, live), allowed(25, BLANK.motion)]).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  test('a notice cannot carry control codes', async () => {
    expect((await picture(80, 24, { notice: 'a\x1b]2;b\x07\x9bc' }))[0].trim()).toBe('a?]2;b??c');
  });

  test('a window that is too small is told the size, in as few cells as five', async () => {
    expect(await picture(5, 1)).toEqual(['42x12']);
  });
});

test('after any series of pictures, the terminal shows what it would after the last alone', async () => {
  const changes = fc.array(fc.nat(4031), { maxLength: 6 });
  const pictures = fc.record({
    // With a blank foot, where words can stand.
    frame: changes.map((pixels) =>
      noise(1)
        .fill(0, 38 * 84)
        .map((pixel, i) => pixel ^ Number(pixels.includes(i))),
    ),
    backlight: fc.constantFrom(true, true, true, false),
    needsHints: fc.boolean(),
    notice: fc.constantFrom(undefined, 'Hello'),
    status: fc.constantFrom(undefined, 'Score 1', 'Score 100'),
    litKey: fc.constantFrom(undefined, 'c', '5'),
    fit: fc.constantFrom(BLANK.fit, BLANK.fit, LIST_FIT, GAMES.micro.fit),
    help: fc.constantFrom(false, false, true),
  });
  const sizes = fc.constantFrom([90, 26], [80, 23], [50, 12], [110, 46], [170, 50]);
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
])('in 80 columns, %s shows an overhanging pixel in the outer cell, and a border as a bar', async (_, env, glyphs) => {
  const frame = new Uint8Array(84 * 48);
  frame[1] = frame[84 + 3] = frame[83] = 1;
  const [line] = await picture(80, 24, { frame }, {}, env);
  expect([line[0], line[1], line[79]]).toEqual([glyphs[1], glyphs[2], '|']);
});

test.each([
  [{ TERM: 'xterm' }, 256, 'unicode'],
  [{ TERM: 'rxvt' }, 16, 'unicode'],
  [{ TERM: 'screen', LANG: 'C.UTF-8' }, 8, 'unicode'],
  [{ TERM: 'screen.linux', LANG: 'C.UTF-8' }, 8, 'console'],
  [{ TERM: 'tmux-256color' }, 256, 'ascii'],
  [{ TERM: 'xterm-256color', TMUX: '/tmp/s,1,0', LANG: 'C' }, 256, 'ascii'],
  [{ TERM: 'foot', LANG: 'en_US' }, 'true', 'ascii'],
  [{ TERM: 'foot', LC_CTYPE: 'UTF-8' }, 'true', 'unicode'],
  [{ TERM: 'xterm', COLORTERM: 'truecolor' }, 'true', 'unicode'],
  [{ TERM: 'linux', LANG: 'en_GB.UTF-8' }, 8, 'console'],
  [{ TERM: 'vt100' }, 0, 'ascii'],
  [{ TERM: 'foot', NO_COLOR: '1' }, 0, 'unicode'],
  [{ TERM: 'foot', NO_COLOR: '', LANG: 'POSIX' }, 'true', 'unicode'],
  [{ TERM: 'foot', LANG: 'de_DE.ISO-8859-15@euro' }, 'true', 'ascii'],
  [{ TERM: 'foot', LANG: 'ru_RU.KOI8-R', LC_ALL: 'C' }, 'true', 'unicode'],
  [{ TERM: 'foot', LANG: 'en_US.utf8', LC_CTYPE: 'ja_JP.eucJP' }, 'true', 'ascii'],
])('%j has %s colours and %s glyphs', (env, colours, glyphs) => {
  expect(detectCapabilities(env)).toMatchObject({ colours, glyphs });
});

test.each(valuesOf('theme'))(
  'the %s theme has a contrast of at least 4.5 to 1, lit or not, from 256 colours up',
  (theme) => {
    const linear = (level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
    const luminance = (rgb) =>
      channelsOf(rgb).reduce((sum, level, i) => sum + [0.2126, 0.7152, 0.0722][i] * linear(level / 255), 0.05);
    for (const backlight of [true, false]) {
      const { ink, paper, cell } = partColours(theme, 'navy', backlight);
      const reduced = [ink, paper].map(({ rgb, entry }) => paletteRgb(entry ?? nearestEntry(rgb)));
      for (const levels of [reduced, [ink.rgb, paper.rgb], [ink.rgb, cell.rgb]].map((pair) => pair.map(luminance))) {
        expect(Math.max(...levels) / Math.min(...levels)).toBeGreaterThan(4.5);
      }
    }
  },
);

test.each(valuesOf('theme'))('in 256 colours, the light of the %s theme dims, and keeps its hue', (theme) => {
  const [lit, unlit] = [true, false].map((backlight) => {
    const { rgb, entry } = lcdColours(theme, backlight).paper;
    const [red, green, blue] = channelsOf(paletteRgb(entry ?? nearestEntry(rgb)));
    return {
      level: red + green + blue,
      hue: (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI,
    };
  });
  expect(unlit.level).toBeLessThan(lit.level);
  expect(Math.abs(unlit.hue - lit.hue)).toBeLessThan(15);
});

test("in 256 colours, which flat exports also use, each theme's ink and lit paper are as released", () => {
  const entries = SETTINGS.theme.values.map((theme) =>
    Object.values(lcdColours(theme, true)).map(({ rgb }) => nearestEntry(rgb)),
  );
  expect(entries).toEqual([
    [234, 149],
    [17, 117],
    [233, 214],
    [149, 235],
    [16, 231],
  ]);
});

test.each([
  ['truecolour', /48;2;170;203;105/],
  ['256', /48;5;149/],
  ['8', /[[;]42[;m]/],
])('the setting %s overrules NO_COLOR', (colours, code) => {
  expect(rendererFor(84, 24, { colours }, { NO_COLOR: '1' }).draw(BLANK)).toMatch(code);
});

test("in 80 columns, Snake II's score and countdown are drawn at their full width", async () => {
  const lcd = new Lcd();
  lcd.pixels.set(createMatch().frame());
  TINY.draw(lcd, '20', 76, 0);
  const header = readHeader(await picture(80, 24, { frame: lcd.pixels, fit: GAMES.snake2.fit }));
  expect(['0000', '20'].map((text) => showsText(header, TINY, text))).toEqual([true, true]);
});

test('in braille, the selected row is a dark bar with its letters in dots', async () => {
  const frame = createPhone({ game: 'snake2' }).frame();
  const { buffer } = await emulate(rendererFor(42, 12).draw({ ...BLANK, frame }), { columns: 42, rows: 12 });
  const endOfBar = buffer.active.getLine(2).getCell(36);
  expect([endOfBar.getChars(), Boolean(endOfBar.isInverse())]).toEqual([' ', true]);
});

test('octants have the code points that Unicode 16 names for them', () => {
  // BLOCK OCTANT-3, -23, -1235 and -2345678, the upper half and the middle left quarter.
  const masks = [0b100, 0b110, 0b10111, 0b11111110, 0b1111, 0b10100];
  expect(masks.map((mask) => octantGlyph(mask).codePointAt(0))).toEqual([
    0x1cd00, 0x1cd01, 0x1cd0f, 0x1cde5, 0x2580, 0x1fbe6,
  ]);
  expect(new Set(Array.from({ length: 256 }, (_, mask) => octantGlyph(mask))).size).toBe(256);
});

test.each([
  [{ VTE_VERSION: '7802' }, undefined, 'octant'],
  [{ VTE_VERSION: '7600' }, undefined, 'braille'],
  [{ VTE_VERSION: '7802', TMUX: 's', LANG: 'C.UTF-8' }, undefined, 'braille'],
  [{ TERM_PROGRAM: 'ghostty', TERM_PROGRAM_VERSION: '1.2.0' }, undefined, 'octant'],
  [{ TERM_PROGRAM: 'ghostty', TERM_PROGRAM_VERSION: '1.1.3' }, undefined, 'braille'],
  [{ VTE_VERSION: '7802' }, 'XTerm(379)', 'braille'],
  [{ VTE_VERSION: '7802' }, '', 'braille'],
  [{}, 'VTE(7802)', 'octant'],
  [{}, 'foot(1.20.2)', 'braille'],
  [{}, 'kitty(0.46.2)', 'braille'],
  [{}, 'kitty(0.47.0)', 'octant'],
])('a small window with %j, named %s, gets %s', (env, name, expected) => {
  const situation = {
    window: { columns: 50, rows: 14 },
    capabilities: detectCapabilities(env),
    answers: name === undefined ? {} : { name: name || undefined, quirks: {} },
    settings: defaultSettings(),
  };
  expect(chooseRenderer(situation).name).toBe(expected);
});

describe('the phone round the LCD', () => {
  const layoutAt = (columns, rows, hasCover = true) =>
    chooseLayout('auto', { glyphs: 'unicode' }, { columns, rows }, hasCover);

  test.each([
    [84, 24, [], 0],
    [90, 26, ['paper'], 0],
    [100, 30, ['paper', 'cover'], 0],
    [120, 40, ['paper', 'cover'], 4],
    [160, 45, ['paper', 'cover'], 16],
    [200, 60, ['paper', 'cover'], 4],
  ])('%i × %i has %j and %i keys', (columns, rows, parts, keys) => {
    const { casing } = layoutAt(columns, rows);
    const shown = ['paper', 'cover'].filter((part) =>
      casing.shapes.some((shape) => shape.part === part && shape.x < 0),
    );
    expect([shown, casing.buttons.length]).toEqual([parts, keys]);
  });

  test('at any size, it fits the window on whole rows, takes nothing from the LCD, and no key lies on another', () => {
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    const property = fc.property(
      fc.integer({ min: 42, max: 260 }),
      fc.integer({ min: 12, max: 110 }),
      (columns, rows) => {
        const { left, top, casing, titleRow = 0, hintRow = 0, ...drawing } = layoutAt(columns, rows);
        const { x, y, width, height } = casing.bounds;
        const bare = layoutAt(columns, rows, false);
        expect([drawing.columns, drawing.rows, bare.casing.shapes.length]).toEqual([bare.columns, bare.rows, 1]);
        expect(
          [
            top,
            titleRow,
            hintRow,
            rows - 1 - hintRow,
            left + x,
            columns - left - x - width,
            top + y / 2,
            rows - top - (y + height) / 2,
          ].filter((gap) => gap < 0 || gap % 1),
        ).toEqual([]);
        const boxes = [{ x: 0, y: 0, width: drawing.columns, height: 2 * drawing.rows }, ...casing.buttons];
        expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      },
    );
    fc.assert(property, { seed: 3310, numRuns: 1500 });
  });
});

test.each([
  ['half', {}],
  ['braille', {}],
  ['octant', {}],
  ['ascii', {}],
  ['half', { NO_COLOR: '1' }],
])('a faint pixel shows in %s with %j, in a paler ink where there is colour', async (renderer, env) => {
  const cellFor = async (shade) => {
    const frame = new Uint8Array(84 * 48).fill(shade, 20 * 84 + 40, 20 * 84 + 41);
    const size = { columns: 84, rows: 24 };
    const { buffer } = await emulate(
      rendererFor(84, 24, { renderer, cover: 'none' }, env).draw({ ...BLANK, title: '', frame }),
      size,
    );
    const cells = Array.from({ length: 84 * 14 }, (_, i) => buffer.active.getLine(Math.floor(i / 84)).getCell(i % 84));
    return cells.filter((cell) => cell.getChars().trim()).map((cell) => [cell.getChars(), cell.getFgColor()]);
  };
  const [[dark], [faint]] = [await cellFor(1), await cellFor(2)];
  expect([faint[0], faint[1] === dark[1]]).toEqual([dark[0], 'NO_COLOR' in env]);
});

test.each(valuesOf('theme'))("in the %s theme with 8 or 16 colours, no snake has the paper's hue", (theme) => {
  for (const colours of [true, false].map((backlight) => partColours(theme, 'navy', backlight)))
    expect(TINT_PARTS.filter((part) => colours[part].basic % 8 === colours.paper.basic % 8)).toEqual([]);
});

test.each(['green', 'night'] as const)('in the %s theme with 16 colours, no two snakes have one colour', (theme) => {
  const colours = partColours(theme, 'navy', true);
  expect(new Set(TINT_PARTS.map((part) => colours[part].basic)).size).toBe(8);
});

test.each([
  [84, 24],
  [80, 24],
  [63, 24],
  [42, 24],
])('with colour at %d × %d, no glyph has to reach the top of its cell alone', async (columns, rows) => {
  const frame = Uint8Array.from({ length: 84 * 48 }, (_, i) => (i ** 2 % 97) % 2);
  const drawn = rendererFor(columns, rows).draw({ ...BLANK, frame });
  expect([/[▀▛▜]/.test(drawn), drawn.includes('▄')]).toEqual([false, true]);
});

test.each([
  ['455.1', 256],
  ['466', 'true'],
])("Terminal.app's version %s outranks COLORTERM", (version, colours) => {
  const env = { COLORTERM: 'truecolor', TERM_PROGRAM: 'Apple_Terminal', TERM_PROGRAM_VERSION: version };
  expect(detectCapabilities({ TERM: 'xterm-256color', ...env }).colours).toBe(colours);
});

test("in 256 colours, braille's lit paper is the theme's green", () => {
  expect(rendererFor(42, 12).draw({ ...BLANK, backlight: true })).toContain('48;5;149');
});
