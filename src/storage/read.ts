// Reading files that anyone may have written.
import { isUtf8 } from 'node:buffer';
import { closeSync, constants, promises as fs, fstatSync, openSync, readFileSync, type Stats } from 'node:fs';
import type * as Encoding from '@exodus/bytes/encoding-lite.js';
import { FormatError } from '../core/schema';
import { describeSize, FileError } from './errors';

/** Without O_NONBLOCK, opening a named pipe would wait for ever. */
const FLAGS = constants.O_RDONLY | constants.O_NONBLOCK;
/** The decoder puts this in place of bytes that are not valid text. */
export const REPLACEMENT = '\uFFFD';

export interface FileText {
  readonly text: string;
  /** Set if the text is not all that the bytes held, so that writing it back would lose some. */
  readonly fault?: string;
}

let encoding: typeof Encoding | undefined;

/** UTF-8, unless a byte order mark says UTF-16. */
function decode(bytes: Buffer): FileText {
  encoding ??= require('@exodus/bytes/encoding-lite.js') as typeof Encoding;
  const text = encoding.legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\0'))
    return { text, fault: 'it has zero bytes, as UTF-16 with no byte order mark does; save it as UTF-8' };
  if (!text.includes(REPLACEMENT) || isUtf8(bytes)) return { text };
  const line = text.slice(0, text.indexOf(REPLACEMENT)).split(/\r\n?|\n/).length;
  return { text, fault: `line ${line} is not valid text, perhaps Latin-1; save it as UTF-8` };
}

/** If the parser refuses a file that is not valid text, the error names both. */
export function parseText<T>({ text, fault }: FileText, parse: (text: string) => T): T {
  try {
    return parse(text);
  } catch (error) {
    if (fault && error instanceof FormatError) error.message += `, and ${fault}`;
    throw error;
  }
}

export function checkRegularFile(stats: Stats): void {
  if (!stats.isFile()) throw new FileError(stats.isDirectory() ? 'it is a directory' : 'it is not a regular file');
}

function checkSize(size: number, maxBytes: number): void {
  if (size > maxBytes) throw new FormatError(`it is too large (the limit is ${describeSize(maxBytes)})`);
}

function checkReadable(stats: Stats, maxBytes: number): void {
  checkRegularFile(stats);
  checkSize(stats.size, maxBytes);
}

/** It stops at the limit, since a stream may have no end. */
export async function readStream(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<FileText> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of stream) {
    checkSize((size += piece.length), maxBytes);
    pieces.push(piece);
  }
  return decode(Buffer.concat(pieces));
}

export function readTextSync(path: string, maxBytes: number): FileText {
  const file = openSync(path, FLAGS);
  try {
    checkReadable(fstatSync(file), maxBytes);
    return decode(readFileSync(file));
  } finally {
    closeSync(file);
  }
}

export async function readText(path: string, maxBytes: number): Promise<FileText> {
  const file = await fs.open(path, FLAGS);
  try {
    checkReadable(await file.stat(), maxBytes);
    return decode(await file.readFile());
  } finally {
    await file.close();
  }
}
