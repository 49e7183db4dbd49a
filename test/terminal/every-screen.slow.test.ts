// Nothing is squeezed, cut or covered: not on the LCD, and not in the windows that most people have.
import { ELLIPSIS } from '../../src/lcd/font';
import { Lcd } from '../../src/lcd/lcd';
import { defaultSettings } from '../../src/settings/settings';
import { detectCapabilities } from '../../src/terminal/capabilities';
import { chooseRenderer } from '../../src/terminal/output/choose-renderer';
import { Notices } from '../../src/terminal/picture/notices';
import { everyScreen, LONG_NAME } from '../support/every-screen';
import { emulate } from '../support/fake-terminal';
import { screenLines } from '../support/screen';

const SHOTS = [...everyScreen()];
const NOTICE = 'Challenge complete: Warm-up. You get the lime cover and adder skin.';
const IN_PLAY = ['ready', 'play', 'shared', 'live', 'watching', 'still', 'crash'];
const HALVES = { '▀': [1, 0], '▄': [0, 1], '█': [1, 1] };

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
  expect(new Set(SHOTS.map(({ scene }) => scene.kind)).size).toBe(18);
  expect(SHOTS.length).toBeGreaterThan(600);
});

test('on the LCD, every text is whole, and nothing else is drawn over it or through it', () => {
  const isWhole = (frame, drawn) =>
    drawn.x + drawn.font.measure(drawn.text) <= 85 &&
    pixelsOf(drawn).every(([dx, dy, isInk]) => {
      const [x, y] = [drawn.x + dx, drawn.y + dy];
      return x >= 0 && y >= 0 && y < 48 && (frame[y * 84 + x] === drawn.shade) === Boolean(isInk);
    });
  // The editor clears Snake II's score, and Monster's numbers are pieces on the board.
  const counts = ({ kind }, { text }) => !(kind === 'editor' && text === '0000') && !/^\d$/.test(text);
  const faults = faultsOf(({ scene, texts }) =>
    texts.filter((drawn) => counts(scene, drawn) && !isWhole(scene.frame, drawn)).map(({ text }) => text),
  );
  expect(faults).toEqual([]);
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
      return screenLines(terminal);
    };
    for (const shot of SHOTS) {
      const { scene } = shot;
      const notices = new Notices();
      notices.add(NOTICE);
      const renderer = create();
      const notice = notices.current(0, (text) => renderer.hasRoomFor(text, scene));
      const roundTrip = scene.kind === 'live' ? undefined : 'Lag 299 ms';
      const { frame, fit, backlight } = scene;
      shown.set(shot, {
        notice,
        bare: await linesOf({ kind: 'demo', title: '', frame, fit, backlight }),
        plain: await linesOf(scene),
        busy: await linesOf({ ...scene, notice, roundTrip }),
      });
    }
  }, 120_000);

  test('no word lies on ink', () => {
    const faults = faultsOf((shot) => {
      const { bare, plain, busy } = shown.get(shot);
      const isSolidFoot = (y) =>
        y === top + Math.min(24, rows) - 1 && /^[▄█]+$/.test(bare[y].slice(left + 1, columns - left - 1));
      const covers = (lines, y) =>
        [...bare[y]].some(
          (glyph, x) => x >= left && x < columns - left && !' ▏▕▔▁'.includes(glyph) && lines[y][x] !== glyph,
        );
      const lcdRows = Array.from({ length: Math.min(24, rows) }, (_, i) => top + i);
      return [plain, busy].flatMap((lines) =>
        lcdRows.filter((y) => !isSolidFoot(y) && covers(lines, y)).map((y) => lines[y]),
      );
    });
    expect(faults).toEqual([]);
  });

  // A narrower pane draws every pixel as it is. Its hints and notices may find no room, and a status may stand on the field.
  if (columns < 80) {
    test('every status shows whole, unless it holds the longest of names, or describes a row', () => {
      const faults = faultsOf((shot) => {
        const { status = '', kind } = shot.scene;
        const text = shown.get(shot).plain.join('\n');
        return status.includes(LONG_NAME) || (columns < 63 && ['list', 'menu'].includes(kind))
          ? []
          : status.split(/ +/).filter((word) => !text.includes(word));
      });
      expect(faults).toEqual([]);
    });
    return;
  }

  test('every status shows whole, and every hint for the "more" key, and a notice outside play', () => {
    const faults = faultsOf((shot) => {
      const { status = '', more = '', kind, frame } = shot.scene;
      const { plain, busy, notice } = shown.get(shot);
      const isFireworks = kind === 'result' && frame[0] !== 0;
      const missing = (text, lines) => text.split(/ +/).filter((word) => !lines.join('\n').includes(word));
      const noticeFaults = IN_PLAY.includes(kind) ? [] : notice ? missing(notice, busy) : ['no room for a notice'];
      return isFireworks ? [] : [...missing(status, plain), ...missing(more, plain), ...noticeFaults];
    });
    expect(faults).toEqual([]);
  });

  test('no words stand on a field of play, but on the one that fills the LCD', () => {
    const faults = faultsOf((shot) => {
      const { kind, fit } = shot.scene;
      if (!IN_PLAY.includes(kind) || fit.body.top === 0) return [];
      return shown
        .get(shot)
        .plain.slice(top + 3, top + Math.min(24, rows) - 1)
        .filter((line) => /[a-z]/.test(line));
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
      const texts = shot.texts.filter(
        ({ text }) => !(shot.scene.kind === 'editor' && text === '0000') && !/^\d$/.test(text),
      );
      return texts.flatMap(({ font, text, shade }) =>
        text.split(' ').filter((word) => word && !shows(font, word, shade)),
      );
    });
    expect(faults).toEqual([]);
  });

  test('no menu or page is squeezed at its sides', () => {
    const inkIn = (lines) => lines.join('').match(/[▘▝▖▗▌▐▚▞▛▜▙▟]/g) ?? [];
    const isCursorOrSprite = ({ kind, fit }) => kind === 'editor' || kind === 'splash' || fit.body.bottom > 40;
    expect(faultsOf((shot) => (isCursorOrSprite(shot.scene) ? [] : inkIn(shown.get(shot).bare)))).toEqual([]);
  });
});
