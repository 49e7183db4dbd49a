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
const MAX_PASTE_BYTES = 256 * 1024;
export const PASTE_START = `${ESC}[200~`;
export const PASTE_END = `${ESC}[201~`;

// Input is read as Latin-1, a character a byte, since an old-style mouse report is not UTF-8. Only what terminals really
// send counts as a sequence. Anything else is Escape and then other keys, which tmux and slow links put in one read.
const STRING_START = String.raw`(?:\]\d{1,3};|P>\||P[01][$+]r|P!\||_G)`;
const STRING_BODY = String.raw`[^\x00-\x1f]{0,4096}`;
const SEQUENCE = new RegExp(
  String.raw`\x1b(?:\[M[^]{3}|\[\[[A-E]|\[[A-ILOPZa-d]|\[\d{1,2}\$|\[[0-?]{1,256}[ -/]{0,2}[@-~]|O[\d;]{0,8}[A-Za-y ]|${STRING_START}${STRING_BODY}(?:\x07|\x1b\\))`,
  'y',
);
const UNFINISHED_SEQUENCE = new RegExp(
  String.raw`\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{1,256}[ -/]{0,2}|O[\d;]{1,8}|${STRING_START}${STRING_BODY}\x1b?)$`,
  'y',
);
/* eslint-disable no-control-regex */
/** Either the start of a sequence, or Escape and perhaps other keys. */
const AMBIGUOUS = /\x1b(?:[[O_]|\]\d{0,3}|P(?:[>!]|[01][$+]?)?)?$/y;
/** Far more often a sequence that the link has cut than Escape and a key. */
const CUT_SHORT = /^\x1b[[O]$/;
/* eslint-enable no-control-regex */
const UNFINISHED_CHARACTER = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/y;
const CHARACTER = /\r\n|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^]/y;

function matchStart(pattern: RegExp, text: string): string | undefined {
  pattern.lastIndex = 0;
  return pattern.exec(text)?.[0];
}

export class KeyDecoder {
  private buffer = '';
  private pasting = false;
  private pasted = '';
  /** The start of a sequence that timed out. Its rest, if it comes, is not typing. */
  private expiredPrefix = '';

  /** How long to wait for more input before calling `expire`. */
  get timeoutMs(): number {
    if (this.pasting || this.expiredPrefix) return SEQUENCE_TIMEOUT_MS;
    if (this.buffer === '') return Infinity;
    return this.isMidSequence ? SEQUENCE_TIMEOUT_MS : ESCAPE_TIMEOUT_MS;
  }

  /** Whether what it waits with may be the Escape key. */
  get mayHoldEscape(): boolean {
    return !this.pasting && this.buffer === ESC;
  }

  feed(bytes: Buffer): Token[] {
    const text = bytes.toString('latin1');
    const late = matchStart(SEQUENCE, this.expiredPrefix + text) ?? '';
    const isItsRest = late.length > this.expiredPrefix.length + 1 || /[A-D]$/.test(late);
    // Ctrl-C in a read of its own was typed, so the paste's end mark has been lost.
    if (this.pasting && text === '\x03') this.expire();
    this.buffer += (isItsRest ? this.expiredPrefix : '') + text;
    this.expiredPrefix = '';
    return this.takeTokens(false);
  }

  /** Stops waiting, and decodes what is in the buffer as it stands. */
  expire(): Token[] {
    this.expiredPrefix = !this.pasting && CUT_SHORT.test(this.buffer) ? this.buffer : '';
    if (this.pasting || this.isMidSequence || this.expiredPrefix) this.buffer = '';
    this.pasting = false;
    this.pasted = '';
    return this.takeTokens(true);
  }

  private get isMidSequence(): boolean {
    return matchStart(UNFINISHED_SEQUENCE, this.buffer) !== undefined;
  }

  private takeTokens(isFinal: boolean): Token[] {
    const tokens: Token[] = [];
    while (this.buffer !== '' && (!this.pasting || this.readPaste(tokens))) {
      const key = this.buffer === '' ? undefined : this.firstKey(isFinal);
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

  /** Undefined if more input could change it. */
  private firstKey(isFinal: boolean): { token: Token | undefined; end: number } | undefined {
    const { buffer } = this;
    const sequence = matchStart(SEQUENCE, buffer);
    if (sequence) return { token: sequenceName(sequence.slice(1)) ?? sequence, end: sequence.length };
    if (!isFinal && [UNFINISHED_SEQUENCE, AMBIGUOUS, UNFINISHED_CHARACTER].some((start) => matchStart(start, buffer)))
      return undefined;
    const bytes = matchStart(CHARACTER, buffer) ?? '';
    return { token: characterName(bytes), end: bytes.length };
  }
}
