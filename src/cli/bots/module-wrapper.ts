// The program that runs a bot's module, in a process of its own. Its one argument is the module's URL.
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { inspect } from 'node:util';
import { isDirection } from '../../core/direction';
import { FAULT_MARK } from './fault-mark';

type Hook = (board: unknown, seat: number) => unknown;
type Module = Partial<Record<string, Hook>> & { default?: Hook & { default?: Hook } };

/** It has a pipe of its own, so that nothing that the bot prints can pass for an answer. */
const say = (line: string): void => void writeSync(3, `${line}\n`);

function fail(message: string, stack = ''): never {
  say(FAULT_MARK + JSON.stringify({ message, stack: stack.slice(0, 3000) }));
  process.exit(1);
}

const failWith = (what: string) => (error: Partial<Error> | undefined) => {
  const stack = String(error?.stack ?? '')
    .split('\n')
    .filter((line) => !/^ +at /.test(line) || !/node:|module-wrapper/.test(line));
  const [cause] = String(error?.message ?? (error as string)).split('\n');
  return fail(`${what}: ${cause.slice(0, 200)}`, stack.join('\n'));
};

async function serve(module: Module): Promise<void> {
  const exported: Module = { ...(module.default as object), ...module };
  const bot = module.default?.default ?? module.default;
  if (typeof bot !== 'function') fail('has no function as its default export');
  say('ready');
  for await (const line of createInterface({ input: process.stdin })) {
    const { type, board, seat } = JSON.parse(line) as { type: string; board: unknown; seat: number };
    if (type === 'move') {
      const value = await bot(board, seat);
      if (isDirection(value)) say(value);
      else
        fail(
          `returned ${(typeof value === 'string' ? JSON.stringify(value) : inspect(value, { depth: 0 })).slice(0, 40)}, not up, right, down or left`,
        );
    } else {
      const hook = new Promise((resolve) =>
        resolve(typeof exported[type] === 'function' && exported[type](board, seat)),
      );
      await hook.catch(failWith(`threw an error in ${type}`));
      say('ready');
    }
  }
  process.exit();
}

// Node's own streams would hold back the log of a bot that never returns.
const log = new Writable({ write: (bytes: Buffer, _, done) => (writeSync(2, bytes), done()) });
for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: log });
process.on('uncaughtException', failWith('threw an error'));
import(process.argv[2]).then(serve, failWith('cannot be loaded')).catch(failWith('threw an error'));
