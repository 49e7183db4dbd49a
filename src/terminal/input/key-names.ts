// What the bytes of one key mean. A key's name is as in settings.json, or "Home", "End" or "Ctrl-" and a letter.
import { latinKeyAt } from './alphabets';

/** Goes before the name of a key that the terminal says is held. */
export const REPEAT = 'Repeat:';

type Names = Readonly<Partial<Record<string, string>>>;

const CONTROLS: Names = {
  '\r': 'Enter',
  '\n': 'Enter',
  '\r\n': 'Enter',
  ' ': 'Space',
  '\t': 'Tab',
  '\x1b': 'Escape',
  '\x7f': 'Backspace',
  '\b': 'Backspace',
  '\x03': 'Ctrl-C',
  '\x0c': 'Ctrl-L',
  '\x1a': 'Ctrl-Z',
};

/** Small letters are rxvt's, with Shift or Ctrl. E and G are the middle of the keypad. */
const CURSOR_KEYS: Names = {
  A: 'Up',
  B: 'Down',
  C: 'Right',
  D: 'Left',
  a: 'Up',
  b: 'Down',
  c: 'Right',
  d: 'Left',
  H: 'Home',
  F: 'End',
  E: '5',
  G: '5',
};
const NUMBERED_KEYS: Names = {
  1: 'Home',
  2: 'Insert',
  3: 'Delete',
  4: 'End',
  5: 'PageUp',
  6: 'PageDown',
  7: 'Home',
  8: 'End',
};
/** In application mode. Its digits are upside down to a phone's, so they go by their place. */
const KEYPAD: Names = {
  w: 'Home',
  x: 'Up',
  y: 'PageUp',
  t: 'Left',
  u: '5',
  v: 'Right',
  q: 'End',
  r: 'Down',
  s: 'PageDown',
  p: '0',
  j: '*',
  k: '+',
  m: '-',
  o: '/',
  M: 'Enter',
};

/** kitty's codes for the keypad: with Num Lock, and then without. */
const FIRST_KEYPAD_CODE = 57399;
const CODED_KEYPAD = [
  ...'0123456789./*-+',
  ...['Enter', '=', ',', 'Left', 'Right', 'Up', 'Down', 'PageUp', 'PageDown', 'Home', 'End', 'Insert', 'Delete', '5'],
];
/** For when kitty gives only the unshifted key. */
const [US_PLAIN, US_SHIFTED] = ["`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?'];

const [SHIFT, CTRL, CAPS_LOCK] = [1, 4, 64];
/** Alt, Super, Hyper and Meta. */
const SHORTCUT = 2 | 8 | 16 | 32;
const [REPEATED, RELEASED] = [2, 3];

const characterOf = (code: number | undefined): string => (code && code <= 0x10ffff ? String.fromCodePoint(code) : '');
const printed = (character: string): string | undefined =>
  /^([^\p{C}\ufffd]|\u200c|\u200d)$/u.test(character) ? character : undefined;

/** A key that comes as a number. `typed` is the character that it gives, and `base` the US key in its place. */
function codedName(code: number, modifiers: number, typed?: number, base?: number): string | undefined {
  const key = characterOf(code);
  const named = CODED_KEYPAD[code - FIRST_KEYPAD_CODE] ?? CONTROLS[key];
  if (named || modifiers & SHORTCUT) return named;
  if (modifiers & CTRL) {
    const latin = key <= '~' ? key : characterOf(base) || latinKeyAt(key.toLowerCase(), 'qwerty');
    return /^[a-z[]$/i.test(latin) ? CONTROLS[characterOf(latin.charCodeAt(0) % 32)] : undefined;
  }
  if (typed) return printed(characterOf(typed));
  if (modifiers & SHIFT && key && US_PLAIN.includes(key)) return US_SHIFTED[US_PLAIN.indexOf(key)];
  return printed(modifiers & (SHIFT | CAPS_LOCK) ? key.toUpperCase() : key);
}

/** Takes a sequence without its ESC. Another program may have left kitty's or xterm's extended keys switched on. */
export function sequenceName(sequence: string): string | undefined {
  const final = sequence.slice(-1);
  if (sequence.startsWith('O')) return KEYPAD[final] ?? CURSOR_KEYS[final];
  if (!/^\[[\d:;]*.$/.test(sequence)) return undefined;
  const fields = sequence.slice(1, -1).split(';');
  const [[code, shifted, base], [sum, event] = [], [last] = []] = fields.map((field) => field.split(':').map(Number));
  const modifiers = (sum || 1) - 1;
  let name: string | undefined;
  if (final === 'u') name = codedName(code, modifiers, last || shifted, base);
  else if (final === '~' && code === 27) name = codedName(last, modifiers, last);
  else if ('~$^@'.includes(final)) name = NUMBERED_KEYS[code] ?? CODED_KEYPAD[code - FIRST_KEYPAD_CODE];
  else if (code <= 1) name = CURSOR_KEYS[final];
  return event === RELEASED ? undefined : name && (event === REPEATED ? REPEAT + name : name);
}

/** Takes a character's bytes, one to each UTF-16 unit. A lone high byte is Latin-1. */
export function characterName(bytes: string): string | undefined {
  if (bytes in CONTROLS) return CONTROLS[bytes];
  return printed(bytes.length === 1 ? bytes : Buffer.from(bytes, 'latin1').toString('utf8'));
}
