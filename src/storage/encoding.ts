// Text as editors save it. Encoding is the exact reverse of decoding, so what we do not change is written as it was.
import { isUtf8 } from 'node:buffer';
import { FormatError } from '../core/schema';

export interface Encoding {
  readonly name: 'UTF-8' | 'UTF-16LE' | 'UTF-16BE' | 'Latin-1';
  readonly hasMark: boolean;
}

export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
}

export const PLAIN_UTF8: Encoding = { name: 'UTF-8', hasMark: false };
const BYTE_ORDER_MARK = '\uFEFF';

/** JSON starts with an ASCII character, so UTF-16 shows by its zero byte even without a mark. */
function encodingOf(bytes: Buffer): Encoding['name'] {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'UTF-16LE';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'UTF-16BE';
  return isUtf8(bytes) ? 'UTF-8' : 'Latin-1';
}

export function decode(bytes: Buffer): Decoded {
  const name = encodingOf(bytes);
  if (name.startsWith('UTF-16') && bytes.length % 2 === 1)
    throw new FormatError('it is truncated: its UTF-16 stops short');
  if (name === 'Latin-1' && bytes.toString('utf8', 0, 3) === BYTE_ORDER_MARK) {
    throw new FormatError('it is marked as UTF-8, but holds another encoding, such as Latin-1');
  }
  const ordered = name === 'UTF-16BE' ? Buffer.from(bytes).swap16() : bytes;
  const text = ordered.toString(name === 'UTF-8' ? 'utf8' : name === 'Latin-1' ? 'latin1' : 'utf16le');
  const hasMark = text.startsWith(BYTE_ORDER_MARK);
  return { text: hasMark ? text.slice(1) : text, encoding: { name, hasMark } };
}

/** What Latin-1 lacks can only be in a JSON string that we added, so it becomes an escape. */
export function encode({ text, encoding: { name, hasMark } }: Decoded): Buffer {
  if (name === 'Latin-1') {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return Buffer.from(text.replace(/[\u0100-\uffff]/g, escape), 'latin1');
  }
  const bytes = Buffer.from(hasMark ? BYTE_ORDER_MARK + text : text, name === 'UTF-8' ? 'utf8' : 'utf16le');
  return name === 'UTF-16BE' ? bytes.swap16() : bytes;
}
