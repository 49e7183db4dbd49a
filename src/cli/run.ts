// Runs a command, and turns whatever goes wrong into one line and an exit code.
import { FAILURE, isUserError } from './errors';
import { configDirectory } from './home';
import { printError, watchOutputs } from './print';

async function reportCrash(error: unknown): Promise<void> {
  const log = await (await import('./crash-log')).writeCrashLog(configDirectory(), error);
  const cause = (error instanceof Error ? error.message : String(error)).split('\n')[0];
  printError(`something went wrong (${cause}). ${log ? `The details are in ${log}` : 'No log could be written.'}`);
}

/** Node prints a warning, at any moment, if FORCE_COLOR is set beside one of its opposites. */
function settleColourVariables({ env }: NodeJS.Process): void {
  delete env.NODE_DISABLE_COLORS;
  if (env.NO_COLOR) delete env.FORCE_COLOR;
  else delete env.NO_COLOR;
}

export async function runCommand(run: () => Promise<void>): Promise<void> {
  settleColourVariables(process);
  watchOutputs();
  try {
    await run();
  } catch (error) {
    if (isUserError(error)) printError(error.message, error.details);
    else await reportCrash(error);
    process.exitCode = isUserError(error) ? error.exitCode : FAILURE;
  }
  // A session leaves the terminal's input open, which would keep the process alive.
  if (process.stdout.isTTY) process.exit();
}
