// A visitor's terminal at the far end of an SSH channel, held to the host's limits.
import { PASTE_END, PASTE_START } from '../../terminal/input/key-decoder';
import type { Environment, Size, Terminal, TerminalListener } from '../../terminal/terminal';
import { describeTime, type Limits } from '../limits';
import { RateLimiter } from '../visitors/rate-limiter';

/** A window that is being dragged sends many sizes, and each costs a whole picture. */
const RESIZE_MS = 100;
const DRAIN_LOOK_MS = 50;
/* eslint-disable no-control-regex */
const SEQUENCES = /\x1b(?:\[[0-?]*[@-~]|O.)/g;
/** The terminal sends these by itself. */
const ONLY_REPORTS = /^(?:\x1b\[(?:0n|I|O))+$/;
/* eslint-enable no-control-regex */

export interface Link {
  /** Bytes that have been written and not yet sent. */
  backlog(): number;
  /** Since anything came from the client. */
  silentMs(): number;
  write(text: string): void;
}

/** A paste is one key to the phone, and a shared game must fit in one. */
const PASTED_PER_KEY = 20;

export interface LimitHandler {
  /** A limit has been passed, and the visit must end. */
  disconnect(why: string): void;
  warn(text: string): void;
  /** A key has come, and not just an answer of the terminal's. */
  keyPressed(): void;
}

export class ChannelTerminal implements Terminal {
  size: Size;
  limitHandler: LimitHandler | undefined;
  private isPasting = false;
  private listener: TerminalListener | undefined;
  private readonly keys: RateLimiter;
  private readonly droppedKeys: RateLimiter;
  private keysSoFar = 0;
  private window: Size;
  private resizing: NodeJS.Timeout | undefined;
  private draining: NodeJS.Timeout | undefined;

  constructor(
    private readonly link: Link,
    window: Size,
    readonly env: Environment,
    private readonly limits: Limits,
  ) {
    this.window = window;
    this.size = this.clamp();
    this.keys = new RateLimiter(limits.keysPerSecond, limits.keyBurst);
    this.droppedKeys = new RateLimiter(limits.keysPerSecond, limits.floodKeys);
  }

  /** A client with no window of its own gives 0. */
  get wholeSize(): Size {
    return { columns: this.window.columns || 80, rows: this.window.rows || 24 };
  }

  get isBackedUp(): boolean {
    return this.draining !== undefined;
  }

  /** How long ago a link that no longer answers was last heard, or else 0. */
  get lostForMs(): number {
    const ms = this.link.silentMs();
    return ms > this.limits.pingMs + this.limits.silenceMs ? ms : 0;
  }

  write(text: string): void {
    this.link.write(text);
    if (this.listener && !this.draining && this.link.backlog() > this.limits.backlogBytes) this.awaitDrain(0);
  }

  listen(listener: TerminalListener): () => void {
    this.listener = listener;
    this.warnOfSize();
    return () => {
      this.listener = undefined;
      for (const timer of [this.resizing, this.draining]) clearTimeout(timer);
      this.resizing = this.draining = undefined;
      this.size = this.clamp();
    };
  }

  /** Keys beyond the limit are dropped. Only a flood of them ends the visit, since a paste is no attack. */
  receive(bytes: Buffer): void {
    const { keysPerSecond, keysPerVisit } = this.limits;
    const text = bytes.toString('latin1');
    const count = text.replace(SEQUENCES, 'k').length;
    const [pasteStart, pasteEnd] = [PASTE_START, PASTE_END].map((mark) => text.lastIndexOf(mark));
    const cost = this.isPasting || pasteStart !== -1 ? Math.ceil(count / PASTED_PER_KEY) : count;
    if (pasteStart !== pasteEnd) this.isPasting = pasteStart > pasteEnd;
    const rule = `the limit is ${keysPerSecond} keys a second`;
    if (!this.listener) return;
    if (!this.keys.spend(cost) || text.length > 16 * count + 64) {
      if (this.droppedKeys.spend(text.length)) this.limitHandler?.warn(`Some keys were dropped: ${rule}.`);
      else this.limitHandler?.disconnect(`too many keys: ${rule}`);
      return;
    }
    if (!ONLY_REPORTS.test(text)) {
      this.limitHandler?.keyPressed();
      this.keysSoFar += count;
    }
    if (this.keysSoFar > keysPerVisit)
      this.limitHandler?.disconnect(`a visit may have ${keysPerVisit} keys; come straight back to go on`);
    else this.listener.data(bytes);
  }

  resize(window: Size): void {
    this.window = window;
    if (!this.listener) this.size = this.clamp();
    else
      this.resizing ??= setTimeout(() => {
        this.resizing = undefined;
        this.size = this.clamp();
        this.listener?.resize();
        this.warnOfSize();
      }, RESIZE_MS);
  }

  private clamp(): Size {
    const { columns, rows } = this.wholeSize;
    const { maxColumns, maxRows, maxPixels } = this.limits;
    return { columns: Math.min(maxColumns, columns), rows: Math.min(maxRows, rows), maxPixels };
  }

  private warnOfSize(): void {
    const { maxColumns, maxRows } = this.limits;
    if (this.window.columns > maxColumns || this.window.rows > maxRows)
      this.limitHandler?.warn(`This host draws in at most ${maxColumns}x${maxRows} of a window.`);
  }

  private awaitDrain(waitedMs: number): void {
    const { stallMs, backlogBytes } = this.limits;
    this.draining = setTimeout(() => {
      if (this.link.backlog() <= backlogBytes) {
        this.draining = undefined;
        this.listener?.drain();
      } else if (waitedMs < stallMs) this.awaitDrain(waitedMs + DRAIN_LOOK_MS);
      else this.limitHandler?.disconnect(`the terminal took nothing for ${describeTime(stallMs)}`);
    }, DRAIN_LOOK_MS);
  }
}
