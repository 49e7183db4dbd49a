// Reading files that anyone may have written, and saying plainly why one cannot be read.
import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { FormatError } from '../core/schema';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or directory',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file size limit is reached',
  ENOTDIR: 'a part of the path is not a directory',
  EEXIST: 'a file is in the way',
  ELOCKED: 'another copy holds the lock',
};

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

/** Completes a sentence such as "cannot save scores.json: ...". */
export function reasonOf(error: unknown): string {
  return REASONS[errorCode(error)] ?? (error as Error).message;
}

function describeSize(bytes: number): string {
  return bytes >= 1024 * 1024 ? `${bytes / 1024 / 1024} MiB` : `${bytes / 1024} KiB`;
}

/** Drops a byte order mark, and takes the UTF-16 that Windows tools write. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString('utf16le', 2);
  if (bytes[0] === 0xfe && bytes[1] === 0xff && bytes.length % 2 === 0) return bytes.swap16().toString('utf16le', 2);
  return bytes.toString('utf8').replace(/^\uFEFF/, '');
}

export function readText(path: string, maxBytes: number): string {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a directory' : 'it is not a regular file');
    if (stats.size > maxBytes) throw new FormatError(`it is too large (the limit is ${describeSize(maxBytes)})`);
    return decode(readFileSync(file));
  } finally {
    closeSync(file);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.trim() === '') throw new FormatError('it is empty');
    const unclosed = /^\s*\{/.test(text) && text.split('{').length > text.split('}').length;
    throw new FormatError(unclosed ? 'it is truncated: its JSON stops short' : 'it is not valid JSON');
  }
}
