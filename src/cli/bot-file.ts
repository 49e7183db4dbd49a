// A bot from the player's own file. It runs in a thread of its own, so that one that hangs can be given up on.
import { existsSync, statSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { DIRECTIONS, isDirection } from '../core/direction';
import { listAlternatives, quote } from '../core/format';
import { printable } from '../core/text';
import { BOT_NAMES } from '../games/opponents';
import { botSeat, type Seat } from '../match/seats';
import { checkRegularFile } from '../storage/read';
import { BAD_USAGE, FAILURE, naming, UserError } from './errors';
import { printError } from './print';

const LOAD_MS = 5000;
const MOVE_MS = 1000;
const MEMORY_MB = 512;
const STOP_MS = 1000;

/** The threads that have been given up on, until each has stopped. */
const stopping: Promise<unknown>[] = [];

interface Answer {
  readonly value?: unknown;
  /** Completes the sentence "the bot ...". */
  readonly fault?: string;
}

/** As text, since the command is one bundle and has no file to start a thread from. */
const THREAD = `
  const { url, port, answered, keepsOutput } = require('node:worker_threads').workerData;
  const answer = (message) => {
    port.postMessage(message);
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  };
  const describe = (error) => String(error?.message ?? error).split('\\n')[0].slice(0, 200);
  const shown = (value) => (typeof value === 'function' ? 'a function' : typeof value === 'symbol' ? String(value) : value === Object(value) ? (Array.isArray(value) ? [] : {}) : value);
  // This thread's own streams pass through the main one, which is waiting.
  for (const stream of [process.stdout, process.stderr])
    stream.write = (text) => { if (keepsOutput) try { require('node:fs').writeSync(2, text); } catch {} return true; };
  process.on('exit', () => answer({ fault: 'exited' }));
  process.on('uncaughtException', (error) => answer({ fault: 'threw an error: ' + describe(error) }));
  import(url).then(
    (module) => {
      const bot = module.default?.default ?? module.default;
      if (typeof bot !== 'function') return answer({ fault: 'has no function as its default export' });
      port.on('message', ({ board, seat }) => {
        const value = bot(board, seat);
        answer(value instanceof Promise ? { fault: 'returned a promise, but must answer at once' } : { value: shown(value) });
      });
      answer({});
    },
    (error) => answer({ fault: 'cannot be loaded: ' + describe(error) }),
  );
  port.ref();
`;

/** Runs a command that loads bots. A thread that is stuck in a system call would keep Node from exiting, so it is killed. */
export async function withBots(command: () => Promise<void> | void): Promise<void> {
  try {
    await command();
  } catch (error) {
    const stuck = setTimeout(() => {
      printError((error as Error).message);
      process.kill(process.pid, 'SIGKILL');
    }, STOP_MS);
    await Promise.all(stopping);
    clearTimeout(stuck);
    throw error;
  }
}

/** With `keepsOutput`, what it prints goes to standard error. Its faults are thrown as errors that name it. */
export function loadBot(file: string, keepsOutput: boolean, otherWords: readonly string[] = []): Seat {
  if (!existsSync(file))
    throw new UserError(
      `a bot must be ${listAlternatives([...BOT_NAMES, ...otherWords, 'a file'])}, but there is no file ${quote(file)}`,
    );
  naming(file, () => checkRegularFile(statSync(file)));
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(THREAD, {
    eval: true,
    workerData: { url: pathToFileURL(resolve(file)).href, port: port2, answered, keepsOutput },
    transferList: [port2],
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
  });
  // Whatever ends the thread shows as a missing answer.
  worker.on('error', () => undefined).unref();

  let failure: UserError | undefined;
  const fail = (fault: string, exitCode: number): never => {
    stopping.push(worker.terminate());
    throw (failure = new UserError(`the bot ${file} ${fault}`, exitCode));
  };
  const awaitAnswer = (timeoutMs: number, exitCode: number): unknown => {
    Atomics.wait(answered, 0, 0, timeoutMs);
    Atomics.store(answered, 0, 0);
    const answer = receiveMessageOnPort(port)?.message as Answer | undefined;
    if (!answer) return fail(`hangs: it gave no answer within ${timeoutMs / 1000} s`, exitCode);
    return answer.fault === undefined ? answer.value : fail(answer.fault, exitCode);
  };

  awaitAnswer(LOAD_MS, BAD_USAGE);
  return botSeat(printable(parse(file).name), (board, seat) => {
    if (failure) throw failure;
    port.postMessage({ board, seat });
    const value = awaitAnswer(MOVE_MS, FAILURE);
    return isDirection(value) ? value : fail(`returned ${quote(value)}, not ${listAlternatives(DIRECTIONS)}`, FAILURE);
  });
}
