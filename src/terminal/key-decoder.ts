// Turns the terminal's input into named keys. It buffers, since a sequence may be split across reads.

/** A key's name as in settings.json, "Ctrl-C" or "Ctrl-Z", or one of the reports below. */
export type Token = string;

export const FOCUS_LOST = 'FocusLost';
/** The answer to a status request. */
export const STATUS_OK = 'StatusOk';
/** The answer to a position request, when one block printed from the first column has taken two. */
export const BLOCKS_ARE_WIDE = 'BlocksAreWide';

/** Longer than a split sequence takes to come, and too short for Escape to feel slow. */
const ESCAPE_MS = 80;
/** After this, the rest of a sequence or of a paste is not coming. */
const GIVE_UP_MS = 1000;

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

type Names = Readonly<Partial<Record<string, Token>>>;

const CONTROLS: Names = {
  '\r': 'Enter',
  '\n': 'Enter',
  '\r\n': 'Enter',
  ' ': 'Space',
  '\t': 'Tab',
  '\x7f': 'Backspace',
  '\b': 'Backspace',
  '\x03': 'Ctrl-C',
  '\x1a': 'Ctrl-Z',
};
/** Without Num Lock, the numeric keypad sends Home, End and Begin for 7, 1 and 5. */
const CURSOR_KEYS: Names = { A: 'Up', B: 'Down', C: 'Right', D: 'Left', H: '7', F: '1', E: '5' };
const TILDE_KEYS: Names = { 1: '7', 2: 'Insert', 3: 'Delete', 4: '1', 5: 'PageUp', 6: 'PageDown', 7: '7', 8: '1' };
const REPORTS: Names = { O: FOCUS_LOST, '0n': STATUS_OK, '1;3R': BLOCKS_ARE_WIDE };

/* eslint-disable no-control-regex */
/** Input is read as Latin-1, a character a byte, since an old-style mouse report is not UTF-8. */
const SEQUENCE =
  /^\x1b(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\))/;
const UNFINISHED =
  /^(?:\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]PX^_][^\x03\x07\x1b]*\x1b?)?|[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?)$/;
const WITH_ALT = /^\x1b[ -~]/;
const CHARACTER = /^(?:\r\n|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[^])/;
/* eslint-enable no-control-regex */

function sequenceToken(sequence: string): Token | undefined {
  const body = sequence.slice(2);
  const final = body.slice(-1);
  if (sequence[1] === 'O') {
    // In application mode the keypad sends "j" to "y" for the characters 64 below them.
    if (final >= 'j' && final <= 'y') return String.fromCharCode(final.charCodeAt(0) - 64);
    return final === 'M' ? 'Enter' : CURSOR_KEYS[final];
  }
  if (sequence[1] !== '[') return undefined;
  if (/^(1?;\d+|1)?[A-H]$/.test(body)) return CURSOR_KEYS[final];
  return /^\d(;\d+)?~$/.test(body) ? TILDE_KEYS[body[0]] : REPORTS[body];
}

function characterToken(bytes: string): Token | undefined {
  if (bytes === ESC) return 'Escape';
  const character = Buffer.from(bytes, 'latin1').toString('utf8');
  return CONTROLS[bytes] ?? (character > ' ' && character !== '\ufffd' ? character.toLowerCase() : undefined);
}

export class KeyDecoder {
  private buffer = '';
  private pasting = false;

  /** How long to wait for more input before calling `expire`, if anything is unfinished. */
  get patienceMs(): number | undefined {
    if (this.pasting) return GIVE_UP_MS;
    if (this.buffer === '') return undefined;
    return this.buffer === ESC ? ESCAPE_MS : GIVE_UP_MS;
  }

  feed(bytes: Buffer): Token[] {
    const tokens: Token[] = [];
    this.buffer += bytes.toString('latin1');
    while (this.buffer !== '') {
      if (this.pasting && !this.skipPaste()) break;
      if (this.buffer === '' || UNFINISHED.test(this.buffer)) break;
      const token = this.take();
      if (token !== undefined) tokens.push(token);
    }
    return tokens;
  }

  expire(): Token[] {
    const tokens = this.buffer === ESC && !this.pasting ? ['Escape'] : [];
    this.buffer = '';
    this.pasting = false;
    return tokens;
  }

  /** Returns whether the paste has ended. Its end mark may be split too. */
  private skipPaste(): boolean {
    const end = this.buffer.indexOf(PASTE_END);
    this.pasting = end === -1;
    this.buffer = this.buffer.slice(this.pasting ? -PASTE_END.length : end + PASTE_END.length);
    return !this.pasting;
  }

  private take(): Token | undefined {
    const sequence = SEQUENCE.exec(this.buffer)?.[0];
    const ignored = sequence ? undefined : WITH_ALT.exec(this.buffer)?.[0];
    const taken = sequence ?? ignored ?? CHARACTER.exec(this.buffer)?.[0] ?? this.buffer;
    this.buffer = this.buffer.slice(taken.length);
    this.pasting = taken === PASTE_START;
    if (sequence) return sequenceToken(sequence);
    return ignored ? undefined : characterToken(taken);
  }
}
