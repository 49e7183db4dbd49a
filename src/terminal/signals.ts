// Every way in which the world can end or stop a session.
import { constants } from 'node:os';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface SignalListener {
  end(exitCode: number): void;
  fail(error: unknown): void;
  suspend(): void;
  /** The process runs again after being stopped. */
  continued(): void;
}

export const exitCodeFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

export function watchSignals(listener: SignalListener): void {
  for (const signal of ENDING_SIGNALS) process.on(signal, () => listener.end(exitCodeFor(signal)));
  const terminalClosed = (): void => listener.end(exitCodeFor('SIGHUP'));
  process.stdin.on('end', terminalClosed).on('error', terminalClosed);
  process.stdout.on('error', terminalClosed);
  process.stderr.on('error', terminalClosed);
  process.on('uncaughtException', (error) => listener.fail(error));
  if (process.platform === 'win32') return;
  process.on('SIGTSTP', () => listener.suspend());
  process.on('SIGCONT', () => listener.continued());
}

/** Returns when the job is continued. The whole process group stops, or the shell would go on waiting for npx. */
export function stopJob(): void {
  if (process.platform === 'win32') return;
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  process.kill(0, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
}

/** Exits by the signal that the code stands for. Node's own exit resets the terminal, which stops a background job. */
export function exitInBackground(exitCode: number): void {
  const signal = ENDING_SIGNALS.find((candidate) => exitCodeFor(candidate) === exitCode);
  if (!signal) return;
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

/** Has Node read the window's size again, which may have changed while the shell had the terminal. */
export function refreshWindowSize(): void {
  if (process.platform !== 'win32') process.kill(process.pid, 'SIGWINCH');
}
