// Sends away a visitor who does nothing, after a warning.
import { describeTime } from '../limits';

const WARNING_MS = 60_000;

interface Idler {
  /** Whether they have a reason to press no key. */
  isWaiting(): boolean;
  /** With no text, the warning is over. */
  warn(text?: string): void;
  disconnect(why: string): void;
}

export class IdleTimer {
  private readonly quiet: NodeJS.Timeout;
  private warned: NodeJS.Timeout | undefined;

  constructor(
    idleMs: number,
    private readonly idler: Idler,
  ) {
    const warningMs = Math.min(WARNING_MS, idleMs / 2);
    this.quiet = setTimeout(() => {
      if (idler.isWaiting()) return this.reset();
      idler.warn(`Idle: press a key within ${describeTime(warningMs)} to stay`);
      this.warned = setTimeout(() => idler.disconnect(`no key was pressed for ${describeTime(idleMs)}`), warningMs);
    }, idleMs - warningMs);
  }

  reset(): void {
    this.quiet.refresh();
    if (!this.warned) return;
    clearTimeout(this.warned);
    this.warned = undefined;
    this.idler.warn();
  }

  stop(): void {
    clearTimeout(this.quiet);
    clearTimeout(this.warned);
  }
}
