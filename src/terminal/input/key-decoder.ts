// Cuts the terminal's input into keys and replies. It buffers, since a sequence may be split across reads.
import { characterName, sequenceName } from './key-names';

/** A key's name, or else a whole sequence that is no key of ours, such as the reply to a question. */
export type Token = string;

const ESC = '\x1b';
export const isReply = (token: Token): boolean => token.startsWith(ESC);

/** Longer than a split sequence takes to come, and too short for Escape to feel slow. */
const ESCAPE_TIMEOUT_MS = 80;
/** After this, the rest of a sequence or of a paste is not coming. */
const SEQUENCE_TIMEOUT_MS = 1000;

/** A paste is one token: this, and then the start of its text. */
export const PASTE = 'Paste:';
/** Room for the longest code that the phone takes, with the text round it. */
const MAX_PASTE_BYTES = 8000;
export const PASTE_START = `${ESC}[200~`;
export const PASTE_END = `${ESC}[201~`;

// Input is read as Latin-1, a character a byte, since an old-style mouse report is not UTF-8. Every sequence starts as
// Alt with some key does, so only what terminals really send counts as one: anything else is that key, and then another.
const STRING_START = String.raw`(?:\]\d{1,3};|P>\||P[01][$+]r|P!\||_G)`;
const STRING_BODY = String.raw`[^\x00-\x1f]{0,4096}`;
const SEQUENCE = new RegExp(
  String.raw`\x1b(?:\t|\[M[^]{3}|\[\[[A-E]|\[[A-ILOPZa-d]|\[\d{1,2}\$|\[[0-?]{1,256}[ -/]{0,2}[@-~]|O[\d;]{0,8}[A-Za-y ]|${STRING_START}${STRING_BODY}(?:\x07|\x1b\\))`,
  'y',
);
const UNFINISHED_SEQUENCE = new RegExp(
  String.raw`\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{1,256}[ -/]{0,2}|O[\d;]{1,8}|${STRING_START}${STRING_BODY}\x1b?)$`,
  'y',
);
/* eslint-disable no-control-regex */
/** Either the start of a sequence, or a key with Alt and perhaps another key. */
const AMBIGUOUS = /\x1b(?:[[O_]|\]\d{0,3}|P(?:[>!]|[01][$+]?)?)$/y;
/* eslint-enable no-control-regex */
const REPORT = /^(\[([IO]|200~|[\d;]+[nt]|\?.*|\d+;\d{2,}R)$|[\]P_])/;
const UNFINISHED_CHARACTER = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/y;
const CHARACTER = /\r\n|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^]/y;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

export class KeyDecoder {
  private buffer = '';
  private pasting = false;
  private pasted = '';
  /** The start of a sequence that timed out and was read as Alt with a key. Its rest, if it comes, is not typing. */
  private expiredPrefix = '';

  /** How long to wait for more input before calling `expire`. */
  get timeoutMs(): number {
    if (this.pasting || this.expiredPrefix) return SEQUENCE_TIMEOUT_MS;
    if (this.buffer === '') return Infinity;
    return this.isMidSequence ? SEQUENCE_TIMEOUT_MS : ESCAPE_TIMEOUT_MS;
  }

  feed(bytes: Buffer): Token[] {
    const text = bytes.toString('latin1');
    const late = matchAt(SEQUENCE, this.expiredPrefix + text, 0) ?? '';
    const isItsRest = late.length > this.expiredPrefix.length + 1 || /[A-D]$/.test(late);
    // Ctrl-C in a read of its own was typed, so the paste's end mark has been lost.
    if (this.pasting && text === '\x03') this.expire();
    this.buffer += (isItsRest ? this.expiredPrefix : '') + text;
    this.expiredPrefix = '';
    return this.takeTokens(false);
  }

  /** Stops waiting, and decodes what is in the buffer as it stands. */
  expire(): Token[] {
    if (this.pasting || this.isMidSequence) this.buffer = '';
    this.pasting = false;
    this.pasted = '';
    this.expiredPrefix = this.buffer.length === 2 && matchAt(AMBIGUOUS, this.buffer, 0) ? this.buffer : '';
    return this.takeTokens(true);
  }

  private get isMidSequence(): boolean {
    return [0, 1].some((at) => matchAt(UNFINISHED_SEQUENCE, this.buffer, at));
  }

  private takeTokens(isFinal: boolean): Token[] {
    const tokens: Token[] = [];
    while (this.buffer !== '' && (!this.pasting || this.readPaste(tokens))) {
      const key = this.buffer === '' ? undefined : this.keyAt(0, isFinal);
      if (!key) break;
      this.buffer = this.buffer.slice(key.end);
      if (key.token === PASTE_START) this.pasting = true;
      else if (key.token !== undefined) tokens.push(key.token);
    }
    return tokens;
  }

  /** Returns whether the paste has ended. Its end mark may be split too. */
  private readPaste(tokens: Token[]): boolean {
    const end = this.buffer.indexOf(PASTE_END);
    this.pasting = end === -1;
    this.pasted = (this.pasted + this.buffer.slice(0, this.pasting ? -PASTE_END.length : end)).slice(
      0,
      MAX_PASTE_BYTES,
    );
    this.buffer = this.buffer.slice(this.pasting ? -PASTE_END.length : end + PASTE_END.length);
    if (this.pasting) return false;
    tokens.push(PASTE + Buffer.from(this.pasted, 'latin1').toString());
    this.pasted = '';
    return true;
  }

  /** The key that starts at `at`, which is 1 behind the ESC that means Alt. Undefined if more input could change it. */
  private keyAt(at: 0 | 1, isFinal: boolean): { token: Token | undefined; end: number } | undefined {
    const { buffer } = this;
    if (buffer[at] !== ESC) {
      if (!isFinal && matchAt(UNFINISHED_CHARACTER, buffer, at)) return undefined;
      const bytes = matchAt(CHARACTER, buffer, at) ?? '';
      return { token: at === 0 ? characterName(bytes) : undefined, end: at + bytes.length };
    }
    const sequence = matchAt(SEQUENCE, buffer, at);
    // A report cannot have Alt held, so the ESC before it was the Escape key.
    if (sequence && at === 1 && REPORT.test(sequence.slice(1))) return { token: 'Escape', end: 1 };
    if (sequence) return { token: sequenceName(sequence.slice(1)) ?? sequence, end: at + sequence.length };
    const isLast = at === buffer.length - 1;
    if (!isFinal && (isLast || matchAt(UNFINISHED_SEQUENCE, buffer, at) || matchAt(AMBIGUOUS, buffer, at)))
      return undefined;
    if (at === 1) return { token: undefined, end: 2 };
    return isLast ? { token: 'Escape', end: 1 } : this.keyAt(1, isFinal);
  }
}
