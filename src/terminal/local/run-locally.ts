// Runs a session as this process's one job: with its terminal, its signals and the machine's speaker.
import type { ReadStream } from 'node:tty';
import type { Session } from '../session';
import type { LocalOptions } from '../session-options';
import type { Terminal } from '../terminal';
import { dieOf, ENDING_SIGNALS, exitCodeFor, hasJobControl, stopJob } from './signals';
import type * as SpeakerModule from './speaker';
import { paneCheck } from './tmux';
import { Tty } from './tty';

const PENDING_SIGNALS_MS = 30;

interface LocalEnding {
  readonly exitCode: number;
  /** Whether the terminal has stopped reading, so that printing to it would wait for ever. */
  readonly isStalled: boolean;
}

/** Resolves once the terminal is restored, and rejects then if an error ended the session. */
export async function runLocally(
  input: ReadStream,
  open: (terminal: Terminal, parts: LocalOptions) => Session,
): Promise<LocalEnding> {
  const tty = new Tty(input);
  let speaker: SpeakerModule.SystemSpeaker | undefined;
  let signalled: NodeJS.Signals | undefined;
  let isStopped = false;

  const takeTerminal = (): void => {
    try {
      tty.enter();
      session.start();
    } catch (error) {
      session.end({ by: 'error', error });
    }
  };
  const resume = (): void => {
    isStopped = false;
    takeTerminal();
    // Node then reads the window's size again, which may have changed while the shell had the terminal.
    process.kill(process.pid, 'SIGWINCH');
  };
  const suspend = async (): Promise<void> => {
    if (!(await session.suspend())) return;
    tty.leave();
    isStopped = true;
    stopJob();
    // "kill %1" continues the job to deliver its signal, and taking the terminal first would stop it again.
    setTimeout(resume, PENDING_SIGNALS_MS);
  };
  const session = open(tty, {
    speaker: (hz, ms) => (speaker ??= new (require('./speaker') as typeof SpeakerModule).SystemSpeaker()).play(hz, ms),
    suspend: hasJobControl ? () => void suspend() : undefined,
    checkIfLeft: process.env.TMUX_PANE ? paneCheck(process.env.TMUX_PANE) : undefined,
  });

  const onSignal = (signal: NodeJS.Signals): void => {
    // A stopped job has saved already.
    if (isStopped) return dieOf(signal);
    signalled ??= signal;
    session.end({ by: 'outside' });
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  process.on('uncaughtException', (error) => session.end({ by: 'error', error }));
  if (hasJobControl) {
    process.on('SIGTSTP', () => void suspend());
    process.on('SIGCONT', () => {
      if (!isStopped) resume();
    });
  }

  takeTerminal();
  const ending = await session.ended;
  for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  const isStalled = tty.isBackedUp;
  tty.leave();
  if (ending.by === 'error') throw ending.error;
  const signal = ending.by === 'closing' ? 'SIGHUP' : signalled;
  return { exitCode: signal ? exitCodeFor(signal) : 0, isStalled };
}
