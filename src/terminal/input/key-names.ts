// What the bytes of one key mean. A key's name is as in settings.json, or "Home", "End" or "Ctrl-" and a letter.
type Names = Readonly<Partial<Record<string, string>>>;

const CONTROLS: Names = {
  '\r': 'Enter',
  '\n': 'Enter',
  '\r\n': 'Enter',
  ' ': 'Space',
  '\t': 'Tab',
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

/** Takes a sequence without its ESC. Modifiers make no difference. */
export function sequenceName(sequence: string): string | undefined {
  const final = sequence.slice(-1);
  if (sequence.startsWith('O')) return KEYPAD[final] ?? CURSOR_KEYS[final];
  if (/^\[((1?;\d+|1)?[A-H]|[a-d])$/.test(sequence)) return CURSOR_KEYS[final];
  return /^\[\d(;\d+)?[~$^@]$/.test(sequence) ? NUMBERED_KEYS[sequence[1]] : undefined;
}

/** Takes a character's bytes, one to each UTF-16 unit. A lone high byte is Latin-1. */
export function characterName(bytes: string): string | undefined {
  if (bytes in CONTROLS) return CONTROLS[bytes];
  const character = bytes.length === 1 ? bytes : Buffer.from(bytes, 'latin1').toString('utf8');
  return /^([^\p{C}\ufffd]|\u200c|\u200d)$/u.test(character) ? character : undefined;
}
