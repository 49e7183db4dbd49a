import { tableLines } from '../../src/cli/table';
import { printable } from '../../src/core/text';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { toMazeName } from '../../src/mazes/own-mazes';
import { typingScreen } from '../../src/phone/screens/typing';
import { defaultSettings, isPlayerName } from '../../src/settings/settings';
import { keyMapsFor } from '../../src/terminal/input/key-map';
import { commandsIn, Keyboard } from '../../src/terminal/input/keyboard';
import { inCells } from '../../src/terminal/picture/words';
import { tap, wholePhone } from '../support/phone';

const CODER = '👩\u200d💻';

function drawn(text) {
  const lcd = new Lcd();
  TINY.draw(lcd, text, 0, 0);
  return lcd.pixels;
}

test.each([
  ['Даша', 'Dasha'],
  ['Søren', 'Soren'],
  ['Jose\u0301', 'Jose'],
  ['Ελένη', 'Eleni'],
  ['Ольга', 'Olga'],
  [`a${CODER}`, 'a?'],
])('%s is drawn on the LCD as %s', (text, ascii) => {
  expect(drawn(text)).toEqual(drawn(ascii));
  expect(TINY.measure(text)).toBe(TINY.measure(ascii));
});

test.each([
  ['Größe', 'grosse'],
  ['Лабиринт 2', 'labirint-2'],
  ['Łódź', 'lodz'],
])('a maze called %s is the file %s', (text, name) => expect(toMazeName(text)).toBe(name));

test.each([
  ['Даша v Søren', 'Даша v Søren'],
  ['Jose\u0301', 'José'],
  ['蛇 bot', 'She bot'],
])('beside the LCD, %s is %s', (text, shown) => {
  expect(inCells(text)).toBe(shown);
});

test.each([
  ['sixteen letters with decomposed accents', 'e\u0301'.repeat(16), true],
  ['sixteen joined emoji', CODER.repeat(16), true],
  ['seventeen letters', 'é'.repeat(17), false],
  ['endless accents', `e${'\u0301'.repeat(300)}`, false],
  ['a mark that reverses the line', 'a\u202eb', false],
])('a name of %s is allowed: %#', (_, name, isAllowed) => expect(isPlayerName(name)).toBe(isAllowed));

test('a table lines up by what a terminal shows, and keeps an emoji whole', () => {
  const rows = ['蛇', 'e\u0301', 'abc'].map((name) => ({ cells: [name, 'x'] }));
  expect(tableLines(['N', 'X'], rows)).toEqual(['N    X', '蛇   x', 'e\u0301    x', 'abc  x']);
  expect(printable(CODER)).toBe(CODER);
});

describe('a field of eight characters', () => {
  function submit(...reads) {
    const phone = wholePhone();
    const { handset } = phone.inner;
    const keyboard = new Keyboard({ commandOf: keyMapsFor(defaultSettings()).text });
    let accepted;
    handset.show(
      typingScreen(handset, { label: 'Code', maxLength: 8, accept: (text) => void (accepted = text) }, 'old'),
    );
    reads.forEach((read, i) => tap(phone, ...commandsIn(keyboard.feed(Buffer.from(read), 1000 * i))));
    expect(accepted).toBeUndefined();
    tap(phone, 'menu');
    return accepted;
  }
  const marked = (text) => `\x1b[200~${text}\x1b[201~`;

  test.each([
    ['a paste', [marked('A4C7XK')], 'A4C7XK'],
    ['a paste with spaces and a line break round it', [marked(' A4C7XK\r\n')], 'A4C7XK'],
    ['a paste that comes in pieces', ['\x1b[200~A4', 'C7XK\x1b[2', '01~'], 'A4C7XK'],
    ['a paste after typing', ['a', marked('bc')], 'abc'],
    ['a paste with control codes, as text', [marked('a\x03\tb\nc\x07')], 'a b c'],
    ['the start of a long paste', [marked('0123456789'.repeat(9000))], '01234567'],
    ['the start of a long paste that is not marked', ['abcdefghij\r'.repeat(9)], 'abcdefgh'],
    ['eight joined emoji', [marked(CODER.repeat(9))], CODER.repeat(8)],
    ['a typed emoji, which one Backspace takes away', ['a', CODER, '\x7f'], 'a'],
  ])('takes %s', (_, reads, text) => expect(submit(...reads)).toBe(text));
});
