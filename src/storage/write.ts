// Writing that survives a kill and other copies of the program. Its libraries load at the first write.
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type * as Lockfile from 'proper-lockfile';
import type WriteFileAtomic from 'write-file-atomic';
import { errorCode } from './read';

/** A lock this old was left by a copy that was killed. */
const LOCK_STALE_MS = 3000;
const LOCK_PATIENCE_MS = 6000;
const LOCK_RETRY_MS = 10;

// Both libraries would let this signal kill the program, where Node alone lets the write fail.
process.on('SIGXFSZ', () => undefined);

function makeParent(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    // The recursive form reports a read-only disk as a missing file; the plain form names the cause.
    if (errorCode(error) !== 'ENOENT') throw error;
    mkdirSync(dirname(path));
  }
}

export function writeAtomically(path: string, text: string): void {
  makeParent(path);
  (require('write-file-atomic') as typeof WriteFileAtomic).sync(path, text);
}

function acquire(path: string): () => void {
  const { lockSync } = require('proper-lockfile') as typeof Lockfile;
  // After the clock is put back, a killed copy's lock would not go stale until the clock had caught up.
  const lockedAt = statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (lockedAt > Date.now() + LOCK_STALE_MS) rmSync(`${path}.lock`, { recursive: true, force: true });
  for (let waited = 0; ; waited += LOCK_RETRY_MS) {
    try {
      return lockSync(path, { realpath: false, stale: LOCK_STALE_MS });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || waited >= LOCK_PATIENCE_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_RETRY_MS);
    }
  }
}

/** Synchronous, so that no signal handler can run between reading a file and writing it back. */
export function withLock<T>(path: string, work: () => T): T {
  makeParent(path);
  const release = acquire(path);
  try {
    return work();
  } finally {
    release();
  }
}
