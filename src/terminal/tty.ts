// The real terminal: its modes, its size, and writing to it without ever waiting.
import { printable } from '../core/format';
import type { Size } from './layout';

const CSI = '\x1b[';
export const CLEAR = `${CSI}m${CSI}H${CSI}2J`;
/** The alternate screen, no cursor, no wrapping, focus reports and marked pastes. */
const MODES_ON = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?1004h${CSI}?2004h`;
const MODES_OFF = `${CSI}?2004l${CSI}?1004l${CSI}?7h${CSI}?25h${CSI}?1049l`;
const PUSH_TITLE = `${CSI}22;0t`;
const POP_TITLE = `${CSI}23;0t`;

/** Asks where one block leaves the cursor. Some East Asian set-ups draw it two cells wide. */
export const BLOCK_WIDTH_REQUEST = `${CSI}H▀${CSI}6n`;

export const setTitle = (title: string): string => `\x1b]2;${printable(title)}\x1b\\`;

/** Node has no public switch for this, and makes writes to a terminal blocking. */
function setBlocking(blocking: boolean): void {
  if (process.platform === 'win32') return;
  (process.stdout as { _handle?: { setBlocking?: (blocking: boolean) => void } })._handle?.setBlocking?.(blocking);
}

export class Tty {
  private entered = false;

  constructor(private readonly hasWindowTitle: boolean) {}

  /** A serial line reports no size, and is most likely 80 × 24. */
  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  /** Whether earlier output is still waiting for the terminal to take it. */
  get isBackedUp(): boolean {
    return process.stdout.writableLength > 0;
  }

  /** Safe to call again, as after a stop during which the shell had the terminal. */
  enter(): void {
    // Node skips a change to the mode that it believes to be set.
    process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    setBlocking(false);
    this.write((this.hasWindowTitle && !this.entered ? PUSH_TITLE : '') + MODES_ON);
    this.entered = true;
  }

  write(text: string, onTaken?: () => void): void {
    process.stdout.write(text, onTaken);
  }

  /** Safe to call twice, and on a terminal that has gone. */
  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    try {
      // A terminal that takes nothing must not keep the program from ending.
      if (!this.isBackedUp) setBlocking(true);
      // An empty title first, for terminals that keep no stack of titles.
      this.write(CLEAR + MODES_OFF + (this.hasWindowTitle ? setTitle('') + POP_TITLE : ''));
      process.stdin.setRawMode(false);
    } catch {
      // There is nothing left to restore.
    }
  }
}
