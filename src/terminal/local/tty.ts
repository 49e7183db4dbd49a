// The terminal that the process was started in.
import { writeSync } from 'node:fs';
import type { ReadStream } from 'node:tty';
import { errorCode } from '../../core/error-code';
import { monotonicMs } from '../clock';
import type { Size, Terminal, TerminalListener } from '../terminal';

const STDOUT = 1;
/** A Mac's terminal takes 1,024 bytes at a time, so one that has just taken some is not kept waiting for a timer. */
const EAGER_MS = 3;
const LONGEST_RETRY_MS = 100;
const IS_WINDOWS = process.platform === 'win32';

interface Handle {
  readonly fd?: number;
  setBlocking?(blocking: boolean): void;
}

/** Node makes writes to a terminal blocking, and has no public way to change that. */
const outputHandle = (): Handle | undefined => (process.stdout as { _handle?: Handle })._handle;

export class Tty implements Terminal {
  readonly env = process.env;
  private listener: TerminalListener | undefined;
  private pending = Buffer.alloc(0);
  private takenAt = 0;
  private cancelRetry: (() => void) | undefined;

  constructor(private readonly input: ReadStream) {}

  /** A serial line reports no size, and is most likely 80 × 24. */
  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  get isBackedUp(): boolean {
    return this.pending.length > 0;
  }

  listen(listener: TerminalListener): () => void {
    this.listener = listener;
    const close = (): void => this.listener?.close();
    this.input
      .on('data', (bytes: Buffer) => this.listener?.data(bytes))
      .on('end', close)
      .on('error', close);
    process.stdout.on('error', close);
    // Node's own resize event leaves out a change of font. Node has read the new size by the time this is called.
    process.on('SIGWINCH', () => this.listener?.resize());
    return () => {
      this.listener = undefined;
    };
  }

  write(text: string): void {
    if (IS_WINDOWS) return void process.stdout.write(text);
    const wasBackedUp = this.isBackedUp;
    this.pending = Buffer.concat([this.pending, Buffer.from(text)]);
    if (wasBackedUp) return;
    this.takenAt = monotonicMs();
    this.send();
  }

  /** Raw input, and output that never waits. Safe to call again. */
  enter(): void {
    // Node skips a change to the mode that it believes to be set.
    this.input.setRawMode(false);
    this.input.setRawMode(true);
    if (!IS_WINDOWS) outputHandle()?.setBlocking?.(false);
  }

  /** Safe to call twice, and on a terminal that has gone. What a stalled terminal has not taken is dropped. */
  leave(): void {
    this.cancelRetry?.();
    this.pending = Buffer.alloc(0);
    try {
      if (!IS_WINDOWS) outputHandle()?.setBlocking?.(true);
      this.input.setRawMode(false);
    } catch {
      // There is nothing left to restore.
    }
  }

  /** Avoids Node's stream, which busy-waits on a stalled terminal that it could not reopen, as after su. */
  private send(): void {
    try {
      const fd = outputHandle()?.fd ?? STDOUT;
      while (this.isBackedUp) {
        this.pending = this.pending.subarray(writeSync(fd, this.pending));
        this.takenAt = monotonicMs();
      }
    } catch (error) {
      if (errorCode(error) === 'EAGAIN') return this.retry();
      this.pending = Buffer.alloc(0);
      this.listener?.close();
    }
  }

  /** It waits as long again as the terminal has taken nothing. */
  private retry(): void {
    const again = (): void => {
      this.send();
      if (!this.isBackedUp) this.listener?.drain();
    };
    const idleMs = monotonicMs() - this.takenAt;
    if (idleMs < EAGER_MS) {
      const immediate = setImmediate(again);
      this.cancelRetry = () => clearImmediate(immediate);
    } else {
      const timer = setTimeout(again, Math.min(idleMs, LONGEST_RETRY_MS));
      this.cancelRetry = () => clearTimeout(timer);
    }
  }
}
