// Shares batches out among copies of this program, one for each core.
import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { type Batch, type BatchResult, playBatch, type Played } from './play-batch';
import { WORKER_FLAG } from './worker-flag';

interface Worker {
  play(batch: Batch, onPlayed: (match: Played) => void): Promise<BatchResult>;
  stop(): Promise<unknown> | void;
}

type Message = { readonly played: Played } | { readonly result: BatchResult };

/** What a copy does. It ends with the program that started it. */
export async function work(): Promise<void> {
  process.on('disconnect', () => process.exit());
  // If that program has gone, this one is about to end too.
  const send = (message: Message): void => void process.send?.(message, () => undefined);
  for await (const [batch] of on(process, 'message'))
    send({ result: await playBatch(batch as Batch, (played) => send({ played })) });
}

function startWorker(): Worker {
  const child = fork(process.argv[1], [WORKER_FLAG], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  return {
    async play(batch, onPlayed) {
      child.send(batch);
      for await (const [message] of on(child, 'message', { close: ['exit'] }) as AsyncIterable<[Message]>) {
        if ('result' in message) return message.result;
        onPlayed(message.played);
      }
      throw new Error('a copy that was playing matches has ended');
    },
    stop() {
      if (child.connected) child.disconnect();
      return exited;
    },
  };
}

/**
 * `take` is given the matches in order, up to the first batch that cannot go on, whose failure is returned.
 * Once `interrupted` settles, it is given all others that have finished, and no more.
 */
export async function playBatches(
  batches: readonly Batch[],
  jobs: number,
  take: (match: Played) => Promise<void>,
  interrupted: Promise<unknown>,
): Promise<BatchResult['failure']> {
  const count = Math.min(jobs, batches.length);
  const here: Worker = { play: playBatch, stop: () => undefined };
  const workers = count > 1 ? Array.from({ length: count }, startWorker) : [here];
  const untaken = batches.map((): Played[] => []);
  const results = new Map<number, BatchResult>();
  let [next, taken, end] = [0, 0, batches.length];
  let taking = Promise.resolve();
  const inTurn = (match: Played): void => {
    taking = taking.then(() => take(match));
    // Its failure is thrown where it is next waited for.
    taking.catch(() => undefined);
  };
  const takeInOrder = (): void => {
    for (; taken < end; taken++) {
      untaken[taken].splice(0).forEach(inTurn);
      if (!results.has(taken)) return;
    }
  };
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (next < end) {
      const index = next++;
      const result = await worker.play(batches[index], (match) => {
        untaken[index].push(match);
        takeInOrder();
      });
      results.set(index, result);
      if (result.failure) end = Math.min(end, index + 1);
      takeInOrder();
      await taking;
    }
  };
  try {
    await Promise.race([Promise.all(workers.map(keepBusy)), interrupted]);
    untaken.slice(0, end).flat().forEach(inTurn);
    return results.get(end - 1)?.failure;
  } finally {
    end = 0;
    await Promise.all([taking, ...workers.map(async (worker) => worker.stop())]);
  }
}
