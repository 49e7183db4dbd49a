// Reading files that anyone may have written.
import { closeSync, constants, fstatSync, openSync, promises as fs, readFileSync, type Stats } from 'node:fs';
import { FormatError } from '../core/schema';
import { decode, type Decoded } from './encoding';
import { describeSize, FileError } from './errors';

/** Without O_NONBLOCK, opening a named pipe would wait for ever. */
const FLAGS = constants.O_RDONLY | constants.O_NONBLOCK;

export function demandRegularFile(stats: Stats): void {
  if (!stats.isFile()) throw new FileError(stats.isDirectory() ? 'it is a directory' : 'it is not a regular file');
}

function demandReadable(stats: Stats, maxBytes: number): void {
  demandRegularFile(stats);
  if (stats.size > maxBytes) throw new FormatError(`it is too large (the limit is ${describeSize(maxBytes)})`);
}

export function readTextSync(path: string, maxBytes: number): Decoded {
  const file = openSync(path, FLAGS);
  try {
    demandReadable(fstatSync(file), maxBytes);
    return decode(readFileSync(file));
  } finally {
    closeSync(file);
  }
}

export async function readText(path: string, maxBytes: number): Promise<Decoded> {
  const file = await fs.open(path, FLAGS);
  try {
    demandReadable(await file.stat(), maxBytes);
    return decode(await file.readFile());
  } finally {
    await file.close();
  }
}
