// Writes an export under another name first, so that a failure or an interruption leaves nothing half done.
import { closeSync, lstatSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Chunk } from './film';

const BREATHE_EVERY_MS = 100;

export function isTaken(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

export async function writeExport(
  path: string,
  chunks: Iterable<Chunk>,
  force: boolean,
  onProgress: (at: number) => void,
): Promise<void> {
  const partial = `${path}.${process.pid}.part`;
  const file = openSync(partial, 'wx');
  const discard = (): void => rmSync(partial, { force: true });
  process.on('exit', discard);
  try {
    try {
      await writeChunks(file, chunks, onProgress);
    } finally {
      closeSync(file);
    }
    // Claims the name, and fails if something took it during the work.
    if (!force) closeSync(openSync(path, 'wx'));
    renameSync(partial, path);
  } finally {
    discard();
    process.off('exit', discard);
  }
}

async function writeChunks(file: number, chunks: Iterable<Chunk>, onProgress: (at: number) => void): Promise<void> {
  let breathedAt = Date.now();
  for (const { bytes, at } of chunks) {
    writeFileSync(file, bytes);
    if (Date.now() - breathedAt < BREATHE_EVERY_MS) continue;
    onProgress(at);
    // Lets a signal be handled.
    await new Promise(setImmediate);
    breathedAt = Date.now();
  }
}
