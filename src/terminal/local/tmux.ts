// Asks tmux whether anyone is looking at our pane. By default it reports no focus, and it never reports copy mode.
import type * as ChildProcess from 'node:child_process';
import { fstatSync, statSync } from 'node:fs';
import { monotonicMs } from '../clock';
import type { LocalOptions } from '../session-options';

const STDOUT = 1;
const GAP_MS = 150;
const FORMAT = '#{pane_tty},#{session_last_attached},#{window_active_clients},#{pane_active},#{pane_in_mode}';

/** A popup, or a window that was opened from a pane, may have inherited that pane's name. */
const isOurs = (tty: string): boolean => statSync(tty, { throwIfNoEntry: false })?.rdev === fstatSync(STDOUT).rdev;

export function paneCheck(pane: string): LocalOptions['checkIfLeft'] {
  let nextAt = 0;
  return (onLeft) => {
    if (monotonicMs() < nextAt) return;
    nextAt = Infinity;
    const { execFile } = require('node:child_process') as typeof ChildProcess;
    execFile('tmux', ['display-message', '-p', '-t', pane, FORMAT], (error, answer) => {
      const [tty, lastAttached, viewers, isActive, modes] = answer.trim().split(',');
      if (error || !isOurs(tty)) return;
      nextAt = monotonicMs() + GAP_MS;
      // A session that nobody has ever attached to is driven by a script.
      if (Number(lastAttached) > 0 && (viewers === '0' || isActive === '0' || modes !== '0')) onLeft();
    });
  };
}
