// The terminal that the process was started in.
import { writeSync } from 'node:fs';
import type { ReadStream } from 'node:tty';
import { errorCode } from '../../core/error-code';
import type { Size, Terminal, TerminalListener } from '../terminal';

const STDOUT = 1;
const FIRST_RETRY_MS = 2;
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
  private retry: NodeJS.Timeout | undefined;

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
    if (!wasBackedUp) this.send(FIRST_RETRY_MS);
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
    clearTimeout(this.retry);
    this.pending = Buffer.alloc(0);
    try {
      if (!IS_WINDOWS) outputHandle()?.setBlocking?.(true);
      this.input.setRawMode(false);
    } catch {
      // There is nothing left to restore.
    }
  }

  /** Avoids Node's stream, which busy-waits on a stalled terminal that it could not reopen, as after su. */
  private send(retryMs: number): void {
    try {
      const fd = outputHandle()?.fd ?? STDOUT;
      while (this.isBackedUp) {
        this.pending = this.pending.subarray(writeSync(fd, this.pending));
        retryMs = FIRST_RETRY_MS;
      }
    } catch (error) {
      if (errorCode(error) === 'EAGAIN') return this.retryAfter(retryMs);
      this.pending = Buffer.alloc(0);
      this.listener?.close();
    }
  }

  private retryAfter(ms: number): void {
    this.retry = setTimeout(() => {
      this.send(Math.min(2 * ms, LONGEST_RETRY_MS));
      if (!this.isBackedUp) this.listener?.drain();
    }, ms);
  }
}
