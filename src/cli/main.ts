// The program's entry: it runs a command, and turns whatever goes wrong into one line and an exit code.
import type * as CrashLog from '../storage/crash-log';
import { configDirectory } from '../storage/home';
import { errorCode } from '../storage/read';
import { FAILURE, printError, UserError } from './errors';

function reportCrash(error: unknown): void {
  const log = (require('../storage/crash-log') as typeof CrashLog).writeCrashLog(configDirectory(), error);
  const cause = (error instanceof Error ? error.message : String(error)).split('\n')[0];
  printError(`something went wrong (${cause}). ${log ? `The details are in ${log}` : 'No log could be written.'}`);
}

async function run(args: readonly string[]): Promise<void> {
  // The bare command needs no parser, and loading one is a tenth of its start-up time.
  if (args.length === 0) await (await import('./commands/play')).play(undefined, {});
  else await (await import('./program')).runProgram(args);
}

export async function main(args: readonly string[]): Promise<void> {
  // A reader such as "head" may close the pipe early.
  process.stdout.on('error', (error) => {
    if (errorCode(error) === 'EPIPE' && !process.stdout.isTTY) process.exit();
  });
  try {
    await run(args);
  } catch (error) {
    if (error instanceof UserError) printError(error.message);
    else reportCrash(error);
    process.exitCode = error instanceof UserError ? error.exitCode : FAILURE;
  }
  // A session leaves the terminal's input open, which would keep the process alive.
  if (process.stdout.isTTY) process.exit();
}
