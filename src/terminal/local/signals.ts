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
