// What a bot prints beside its answers. It is held back for a moment, since it may turn out to be the traceback of a
// failure. That is printed with the failure, and only once however often the bot fails alike.

/** The characters that are kept of a log that nobody is shown. */
const KEPT = 8000;
const HELD_MS = 1000;
const LAST_LINES = 40;
const LAST_LINE_LENGTH = 200;

export class BotLog {
  private held = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly show?: (text: string) => void) {}

  add(text: string): void {
    this.held += text;
    if (this.show) this.timer ??= setTimeout(() => this.release(), HELD_MS).unref();
    else this.held = this.held.slice(-KEPT);
  }

  /** Shows what is held, where there is anyone to show it to. */
  release(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.show || this.held === '') return;
    this.show(this.held);
    this.held = '';
  }

  /** Returns the last lines, which are then not shown. */
  takeLast(): string {
    const lines = this.held.trimEnd().split('\n');
    const last = lines.splice(-LAST_LINES).map((line) => line.slice(0, LAST_LINE_LENGTH));
    this.held = lines.map((line) => `${line}\n`).join('');
    return last.join('\n');
  }
}
