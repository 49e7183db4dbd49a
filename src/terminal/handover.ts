// Giving a terminal back takes a while: it must take what was written, and its answers must not be left for the shell.
import { monotonicMs } from './clock';

export class Handover {
  /** When to stop waiting, however things stand. */
  deadline = Infinity;
  private endWait: (() => void) | undefined;

  /** `doneAt` says when the terminal will be done, as far as is known now. */
  constructor(private readonly doneAt: () => number) {}

  /** Call it when the deadline or the terminal's state has changed. */
  lookAgain(): void {
    this.endWait?.();
  }

  async wait(): Promise<void> {
    for (;;) {
      const delay = Math.min(this.deadline, this.doneAt()) - monotonicMs();
      if (delay <= 0) return;
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((wake) => {
        this.endWait = wake;
        if (delay !== Infinity) timer = setTimeout(wake, Math.ceil(delay));
      });
      clearTimeout(timer);
    }
  }
}
