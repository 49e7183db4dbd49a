import { GAMES } from '../../src/games/catalogue';
import { BOLD } from '../../src/lcd/fonts/bold';
import { LARGE } from '../../src/lcd/fonts/large';
import { PLAIN } from '../../src/lcd/fonts/plain';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { drawMessage, PAGE_LINES, pageLines, SMALL_PAGE_LINES } from '../../src/lcd/widgets';
import { CHALLENGES } from '../../src/progress/challenge-table';
import { dailyChallenge } from '../../src/progress/daily';
import { TROPHIES } from '../../src/progress/trophy-table';
import { showsText } from '../support/phone';

const VISIBLE = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i));

test.each(Object.entries({ BOLD, LARGE, PLAIN, TINY }))(
  '%s has a well-formed glyph for all of printable ASCII',
  (_, font) => {
    const faulty = VISIBLE.filter((character) => {
      const glyph = font.glyph(character);
      return !glyph?.rows.join('').includes('#') || glyph.rows.some((row) => row.length !== glyph.width);
    });
    expect(faulty).toEqual([]);
  },
);

test.each([5, 9, 11, 14, 16])('a score of %i digits shows whole, even beside the cup', (digits) => {
  const score = '8765432109876543'.slice(0, digits);
  const lcd = new Lcd();
  drawMessage(lcd, ['', score], 63);
  lcd.fill(64, 0, 20, 48);
  expect([LARGE, BOLD, PLAIN, TINY].some((font) => showsText(lcd.pixels, font, score))).toBe(true);
});

test('no instruction, trophy or challenge runs off its page', () => {
  const pages = Object.values(GAMES).flatMap((game) => game.instructions);
  const titled = TROPHIES.map(({ description }) => `Title\n${description}`);
  expect([...pages, ...titled].filter((text) => pageLines(text).length > PAGE_LINES)).toEqual([]);
  // Two more lines of figures follow each of these.
  const days = Array.from({ length: 1000 }, (_, i) => new Date(Date.UTC(2027, 0, i)).toISOString().slice(0, 10));
  const briefed = [...CHALLENGES, ...days.map(dailyChallenge), ...TROPHIES.filter(({ reward }) => reward)];
  expect(briefed.filter(({ description }) => pageLines(description, TINY).length > SMALL_PAGE_LINES - 2)).toEqual([]);
});

test.each([
  ['example.org:8710', 'ex..:8710'],
  ['my-long-bot(2)', 'my-l..(2)'],
  ['my-long-bot', 'my-lon..'],
])('%s is cut to %s', (name, short) => expect(TINY.cut(name, 32)).toBe(short));
