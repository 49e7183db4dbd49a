// Messages for the player, shown one at a time. Each one's time runs only while it can be seen.
const BASE_MS = 3000;
const MS_PER_CHARACTER = 40;

export class Notices {
  private readonly waiting: string[] = [];
  private seenMs = 0;
  private shownSince: number | undefined;

  /** When the notice on show is due to go. */
  get dueAt(): number {
    if (this.shownSince === undefined) return Infinity;
    return this.shownSince + BASE_MS + MS_PER_CHARACTER * this.waiting[0].length - this.seenMs;
  }

  add(text: string): void {
    if (!this.waiting.includes(text)) this.waiting.push(text);
  }

  /** The notice to show at this time, if there is one and `canShow` allows it. */
  current(now: number, canShow: (text: string) => boolean): string | undefined {
    if (now >= this.dueAt) {
      this.waiting.shift();
      this.seenMs = 0;
    } else if (this.shownSince !== undefined) {
      this.seenMs += now - this.shownSince;
    }
    const text = this.waiting.at(0);
    const visible = text !== undefined && canShow(text);
    this.shownSince = visible ? now : undefined;
    return visible ? text : undefined;
  }
}
