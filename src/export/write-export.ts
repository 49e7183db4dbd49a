// Writes an export so that a failure or an interruption leaves nothing half done.
import { replaceFile } from '../storage/write';
import type { Chunk } from './film';

/** A game may be running meanwhile. */
const YIELD_EVERY_MS = 5;
const BATCH_BYTES = 256 * 1024;

interface ExportOptions {
  readonly force: boolean;
  readonly signal?: AbortSignal;
  onProgress?(at: number): void;
}

/** Many pictures to a write, but often enough for progress to show and for a signal to be handled. */
async function* batches(chunks: Iterable<Chunk>, options: ExportOptions): AsyncGenerator<Uint8Array> {
  let batch: Uint8Array[] = [];
  let [size, startedAt] = [0, Date.now()];
  for (const { bytes, at } of chunks) {
    batch.push(Buffer.from(bytes));
    size += bytes.length;
    if (size < BATCH_BYTES && Date.now() - startedAt < YIELD_EVERY_MS) continue;
    options.onProgress?.(at);
    yield Buffer.concat(batch);
    await new Promise(setImmediate);
    options.signal?.throwIfAborted();
    [batch, size, startedAt] = [[], 0, Date.now()];
  }
  yield Buffer.concat(batch);
}

export function writeExport(path: string, chunks: Iterable<Chunk>, options: ExportOptions): Promise<void> {
  return replaceFile(path, batches(chunks, options), {
    beforeReplacing: () => options.signal?.throwIfAborted(),
    mustBeNew: !options.force,
  });
}
