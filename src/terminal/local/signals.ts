// Signals and job control.
import { constants } from 'node:os';

export const hasJobControl = process.platform !== 'win32';

/** SIGBREAK is Ctrl-Break on Windows. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', hasJobControl ? 'SIGQUIT' : 'SIGBREAK'] as const;

export const exitCodeFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Returns when the job is continued. The whole process group stops, or the shell would go on waiting for npx. */
export function stopJob(): void {
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  process.kill(0, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
}

/** Dies of the signal. Node's own exit resets the terminal, which stops a background job. */
export function exitInBackground(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/** Has Node read the window's size again, which may have changed while the shell had the terminal. */
export function refreshWindowSize(): void {
  process.kill(process.pid, 'SIGWINCH');
}
