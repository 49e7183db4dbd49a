// Nothing is squeezed, cut or covered: not on the LCD, and not in the windows that most people have.
import { GAMES } from '../../src/games/catalogue';
import { overlap } from '../../src/lcd/boxes';
import { ELLIPSIS } from '../../src/lcd/font';
import { Lcd } from '../../src/lcd/lcd';
import { defaultSettings } from '../../src/settings/settings';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { chooseRenderer } from '../../src/terminal/output/choose-renderer';
import { Notices } from '../../src/terminal/picture/notices';
import { everyScreen, LONG_MAZE, LONG_NAME } from '../support/every-screen';
import { emulate } from '../support/fake-terminal';
import { screenLines } from '../support/screen';

const SHOTS = [...everyScreen()];
const NOTICE = 'Challenge complete: Warm-up. You get the lime cover and adder skin.';
const IN_PLAY = ['ready', 'play', 'shared', 'live', 'watching', 'still', 'crash'];
const BOARDS = [...IN_PLAY, 'replay'];
const HALVES = { '▀': [1, 0], '▄': [0, 1], '█': [1, 1] };

/** Of the 256 colours, the usual theme's paper has much green, and its ink and tints have little. */
const isInk = (index) => index >= 16 && (index >= 232 ? index < 244 : Math.floor((index - 16) / 6) % 6 < 3);
/** Where two inks meet, one is the background. */
const isAllInk = (cell) => isInk(cell.getBgColor()) && isInk(cell.getFgColor());

const faultsOf = (find: (shot) => string[]) =>
  SHOTS.flatMap((shot) => find(shot).map((fault) => `${shot.name}: ${fault}`));

const boxes = new Map();

/** The pixels of the text's box, row by row, as [x, y, isInk]. */
function pixelsOf({ font, text }) {
  const known = boxes.get(font) ?? boxes.set(font, new Map()).get(font);
  if (known.has(text)) return known.get(text);
  const [lcd, width] = [new Lcd(), font.measure(text) - 1];
  font.draw(lcd, text, 0, 0);
  const all = Array.from({ length: 84 * 16 }, (_, i) => [i % 84, Math.floor(i / 84), lcd.pixels[i]]);
  return known
    .set(
      text,
      all.filter(([x, y, isInk]) => isInk || (x < width && y < font.capHeight)),
    )
    .get(text);
}

test('the walk finds every kind of screen', () => {
  expect(new Set(SHOTS.map(({ kind }) => kind)).size).toBe(18);
  expect(SHOTS.length).toBeGreaterThan(600);
});

test('on the LCD, every text is whole, and nothing else is drawn over it or through it', () => {
  const isWhole = (frame, drawn) =>
    drawn.x + drawn.font.measure(drawn.text) <= 85 &&
    pixelsOf(drawn).every(([dx, dy, isInk]) => {
      const [x, y] = [drawn.x + dx, drawn.y + dy];
      return x >= 0 && y >= 0 && y < 48 && (frame[y * 84 + x] === drawn.shade) === Boolean(isInk);
    });
  // Monster's numbers are pieces on the board.
  const faults = faultsOf(({ scene, texts }) =>
    texts.filter((drawn) => !/^\d$/.test(drawn.text) && !isWhole(scene.frame, drawn)).map(({ text }) => text),
  );
  expect(faults).toEqual([]);
});

test('our own pages keep their headings a pixel clear of the top edge', () => {
  // The real phone's lists have a path there, and its Level screen its name.
  const isThePhones = ({ text }) => /^\d(-\d)+$|^Level:$/.test(text);
  const faults = faultsOf(({ kind, texts }) =>
    BOARDS.includes(kind) ? [] : texts.filter((drawn) => drawn.y < 1 && !isThePhones(drawn)).map(({ text }) => text),
  );
  expect(faults).toEqual([]);
});

test("a row's line names the row and then explains it, and every page has a line", () => {
  const faults = faultsOf(({ kind, texts, scene: { status = '' } }) => {
    if (kind === 'page' && !status) return ['no line'];
    if (!['games', 'menu', 'list', 'results'].includes(kind)) return [];
    const [, name, note] = /^(.+?)(?: \(.*?\))?: (.+)$/.exec(status) ?? [];
    const isDrawn = texts.some(({ text }) => text && name?.startsWith(text.replace(/\.\.$/, '')));
    return isDrawn && note !== 'undefined' && !texts.some(({ text }) => text === note) ? [] : [status];
  });
  expect(faults).toEqual([]);
});

test("no place for words lies on a cell of a game's field", () => {
  const faults = Object.values(GAMES).filter(({ fit, grid, cells: { left, top, pitch } }) => {
    const corner = pitch / 2 - 1;
    const field = { x: left - corner, y: top - corner, width: pitch * grid.width, height: pitch * grid.height };
    return fit.places.some((place) => overlap(place, field));
  });
  expect(faults.map(({ name }) => name)).toEqual([]);
});

test("only a player's own long name is shortened", () => {
  const isShortened = ({ text }) => text.replace('...', '').includes(ELLIPSIS) && !/w\.\./i.test(text);
  expect(faultsOf(({ texts }) => texts.filter(isShortened).map(({ text }) => text))).toEqual([]);
});

describe.each([
  [80, 24],
  [80, 23],
  [100, 30],
  [63, 24],
  [42, 23],
  [42, 12],
])('at %i × %i', (columns, rows) => {
  const window = { columns, rows };
  const capabilities = detectCapabilities({ TERM: 'xterm-256color' });
  const create = () => chooseRenderer({ window, capabilities, answers: {}, settings: defaultSettings() }).create();
  const [left, top] = columns <= 80 ? [0, 0] : [8, 3];
  const shown = new Map();

  beforeAll(async () => {
    const terminal = await emulate('', window);
    const linesOf = async (picture) => {
      await new Promise<void>((resolve) => terminal.write(`\x1b[m\x1b[2J${create().draw(picture)}`, resolve));
      return screenLines(terminal).map((line, y) =>
        line.replace(/▄/g, (glyph, x) => (isAllInk(terminal.buffer.active.getLine(y).getCell(x)) ? '█' : glyph)),
      );
    };
    for (const shot of SHOTS) {
      const { scene } = shot;
      const notices = new Notices();
      notices.add(NOTICE);
      const renderer = create();
      const notice = notices.current(0, (text) => renderer.hasRoomFor(text, scene));
      const { frame, fit, backlight } = scene;
      shown.set(shot, {
        notice,
        bare: await linesOf({ hints: [], title: '', frame, fit, backlight }),
        plain: await linesOf(scene),
        busy: await linesOf({ ...scene, notice, status: 'word '.repeat(80), needsHints: true }),
        full: await linesOf({ ...scene, status: 'word '.repeat(80) }),
      });
    }
  }, 120_000);

  test('no word lies on ink', () => {
    const faults = faultsOf((shot) => {
      const { bare, plain, busy, full } = shown.get(shot);
      const isSolidFoot = (y) =>
        y === top + Math.min(24, rows) - 1 && /^[▄█]+$/.test(bare[y].slice(left + 1, columns - left - 1));
      const covers = (lines, y) =>
        [...bare[y]].some(
          (glyph, x) => x >= left && x < columns - left && !' ▏▕▔▁'.includes(glyph) && lines[y][x] !== glyph,
        );
      const lcdRows = Array.from({ length: Math.min(24, rows) }, (_, i) => top + i);
      return [plain, busy, full].flatMap((lines) =>
        lcdRows.filter((y) => !isSolidFoot(y) && covers(lines, y)).map((y) => lines[y]),
      );
    });
    expect(faults).toEqual([]);
  });

  if (rows === 12) {
    test('the help is whole', async () => {
      const scenes = new Map(SHOTS.map(({ scene }) => [scene.ownKeys, scene]));
      for (const [ownKeys = ['', '\tsteer', '\tselect', '\thalt, in Monster'], scene] of scenes) {
        const drawn = create().draw({ ...scene, help: true, canSuspend: true });
        const text = screenLines(await emulate(drawn, window)).join('\n');
        const meanings = [...ownKeys.slice(1).map((entry) => entry.split('\t')[1]), 'suspend', 'repaint'];
        expect(meanings.filter((meaning) => !text.includes(meaning))).toEqual([]);
      }
    });
  }

  test('a notice takes no other place than the status and the hints have', () => {
    const faults = faultsOf((shot) => {
      const { bare, busy, full } = shown.get(shot);
      return busy.filter((line, y) => line !== bare[y] && full[y] === bare[y]);
    });
    expect(faults).toEqual([]);
  });

  // A narrower pane draws every pixel as it is, and may cut a long line short.
  if (columns < 80) return;

  test('every status shows whole, and every hint for the "more" key, and a notice outside play', () => {
    const faults = faultsOf((shot) => {
      const { kind, more = '' } = shot;
      const { status = '', frame } = shot.scene;
      const { plain, busy, notice } = shown.get(shot);
      const isFireworks = kind === 'result' && frame[0] !== 0;
      const missing = (text, lines) => text.split(/\s+/).filter((word) => !lines.join('\n').includes(word));
      const noticeFaults = IN_PLAY.includes(kind) ? [] : notice ? missing(notice, busy) : ['no room for a notice'];
      return isFireworks
        ? []
        : [
            ...missing([LONG_NAME, LONG_MAZE].some((name) => status.includes(name)) ? '' : status, plain),
            ...missing(more, plain),
            ...noticeFaults,
          ];
    });
    expect(faults).toEqual([]);
  });

  test('every word of the LCD shows at its full width and height', () => {
    const faults = faultsOf((shot) => {
      const { bare } = shown.get(shot);
      const pixelRows = bare.flatMap((line) =>
        [0, 1].map((half) => [...line].map((glyph) => HALVES[glyph]?.[half] ?? 0).join('')),
      );
      const shows = (font, text, shade) => {
        const pixels = pixelsOf({ font, text }).filter(([, y]) => y < font.capHeight);
        const wanted = Array.from({ length: font.capHeight }, (_, row) =>
          pixels.flatMap(([, y, isInk]) => (y === row ? Number(Boolean(isInk) === Boolean(shade)) : [])).join(''),
        );
        return pixelRows.some((first, y) => {
          for (let x = first.indexOf(wanted[0]); x !== -1; x = first.indexOf(wanted[0], x + 1))
            if (wanted.every((row, dy) => pixelRows[y + dy]?.startsWith(row, x))) return true;
          return false;
        });
      };
      const texts = shot.texts.filter(({ text }) => !/^\d$/.test(text));
      return texts.flatMap(({ font, text, shade }) =>
        text.split(' ').filter((word) => word && !shows(font, word, shade)),
      );
    });
    expect(faults).toEqual([]);
  });

  test('no menu or page is squeezed at its sides', () => {
    const inkIn = (lines) => lines.join('').match(/[▘▝▖▗▌▐▚▞▛▜▙▟]/g) ?? [];
    const isCursorOrSprite = ({ kind, scene }) =>
      ['editor', 'splash', ...BOARDS].includes(kind) || scene.fit.places.length === 0;
    expect(faultsOf((shot) => (isCursorOrSprite(shot) ? [] : inkIn(shown.get(shot).bare)))).toEqual([]);
  });
});
