// Shares batches out among copies of this program, one for each core.
import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { type Batch, type BatchResult, playBatch } from './play-batch';
import { WORKER_FLAG } from './worker-flag';

interface Worker {
  play(batch: Batch): Promise<BatchResult>;
  stop(): Promise<unknown> | void;
}

/** What a copy does. It ends with the program that started it. */
export async function work(): Promise<void> {
  process.on('disconnect', () => process.exit());
  for await (const [batch] of on(process, 'message')) process.send?.(await playBatch(batch as Batch));
}

function startWorker(): Worker {
  const child = fork(process.argv[1], [WORKER_FLAG], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  return {
    async play(batch) {
      child.send(batch);
      const [result] = (await Promise.race([once(child, 'message'), exited])) as unknown[];
      if (typeof result !== 'object' || result === null) throw new Error('a copy that was playing matches has ended');
      return result as BatchResult;
    },
    stop() {
      if (child.connected) child.disconnect();
      return exited;
    },
  };
}

/** `take` is given the results in the order of the batches, up to and including the first that failed. */
export async function playBatches(
  batches: readonly Batch[],
  jobs: number,
  take: (result: BatchResult) => void,
  onProgress: (playedInBatch: number) => void,
): Promise<void> {
  const count = Math.min(jobs, batches.length);
  const here: Worker = { play: (batch) => playBatch(batch, onProgress), stop: () => undefined };
  const workers = count > 1 ? Array.from({ length: count }, startWorker) : [here];
  const results = new Map<number, BatchResult>();
  let [next, taken, end] = [0, 0, batches.length];
  const takeInOrder = (): void => {
    while (taken < end) {
      const result = results.get(taken);
      if (!result) return;
      results.delete(taken++);
      take(result);
    }
  };
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (next < end) {
      const index = next++;
      const result = await worker.play(batches[index]);
      results.set(index, result);
      if (result.failure) end = Math.min(end, index + 1);
      takeInOrder();
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    end = 0;
    await Promise.all(workers.map(async (worker) => worker.stop()));
  }
}
