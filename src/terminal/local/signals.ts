// Signals and job control.
import { constants } from 'node:os';

export const hasJobControl = process.platform !== 'win32';

/** SIGBREAK is Ctrl-Break on Windows. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', hasJobControl ? 'SIGQUIT' : 'SIGBREAK'] as const;

export const exitCodeFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Makes sure that the exit handlers run, which dying of a signal skips. It leaves a signal to anyone else who listens for it. */
export function exitOnSignals(): void {
  for (const signal of ENDING_SIGNALS)
    process.on(signal, () => process.listenerCount(signal) === 1 && process.exit(exitCodeFor(signal)));
}

/** For a job in the background, which Node's own exit would stop as it resets the terminal. */
export function dieOf(signal: NodeJS.Signals): void {
  process.emit('exit', exitCodeFor(signal));
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/** Returns when the job is continued. The whole process group stops, or the shell would go on waiting for npx. */
export function stopJob(): void {
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  process.kill(0, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
}
