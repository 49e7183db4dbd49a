// The program's entry for any arguments.
import { runCommand } from './run';
import { WORKER_FLAG } from './versus/worker-flag';

export const main = (args: readonly string[]): Promise<void> =>
  runCommand(async () =>
    args[0] === WORKER_FLAG ? (await import('./versus/workers')).work() : (await import('./program')).runProgram(args),
  );
