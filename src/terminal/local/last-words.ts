// Restoring a terminal that has stopped reading, after this process has been told to end.
import { spawn } from 'node:child_process';

/** Ends a sequence or an image that was cut off. */
const CANCEL = '\x18\x1b\\';

/**
 * Tries five times a second, for an hour or until the terminal closes. It must never wait inside a write: Linux then
 * has the shell spin, at full speed, in its next change of the terminal's mode.
 */
const COURIER = `
  const { constants: { O_NOCTTY, O_NONBLOCK, O_WRONLY }, openSync, writeSync } = require('fs');
  const terminal = openSync('/dev/fd/3', O_WRONLY | O_NONBLOCK | O_NOCTTY);
  let rest = Buffer.from(process.argv[1]);
  setTimeout(process.exit, 3600000);
  setInterval(() => {
    try { rest = rest.subarray(writeSync(terminal, rest)); } catch (error) { if (error.code !== 'EAGAIN') process.exit(); }
    if (rest.length === 0) process.exit();
  }, 200);`;

/** Leaves a small process behind to write the text once the terminal reads again. */
export function leaveLastWords(text: string): void {
  const stdio = ['ignore', 'ignore', 'ignore', process.stdout.fd] as const;
  spawn(process.execPath, ['-e', COURIER, CANCEL + text], { stdio: [...stdio], detached: true })
    .on('error', () => undefined)
    .unref();
}
