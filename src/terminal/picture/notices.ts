// Messages for the player, shown one at a time. A notice's time counts down only while it is visible.
import { wrapText } from '../../core/format';

const BASE_MS = 3000;
const MS_PER_CHARACTER = 40;
/** With room for less than this, a notice waits. */
const LEAST_PART = 'x'.repeat(12);

const MORE = '...';

function inParts(text: string, fits: (text: string) => boolean): string[] {
  const parts = wrapText(text, (part) => fits(part + MORE));
  return parts.map((part, i) => (i < parts.length - 1 ? part + MORE : part));
}

export class Notices {
  /** Whether one has been added since `current` was last asked. */
  isUnseen = false;
  private readonly waiting: string[] = [];
  private seenMs = 0;
  private shownSince: number | undefined;

  /** When the notice on show is due to go. */
  get dueAt(): number {
    if (this.shownSince === undefined) return Infinity;
    return this.shownSince + BASE_MS + MS_PER_CHARACTER * this.waiting[0].length - this.seenMs;
  }

  add(text: string): void {
    if (this.waiting.includes(text)) return;
    this.waiting.push(text);
    this.isUnseen = true;
  }

  /** The notice to show at this time, if there is one and there is room. A long one is shown a part at a time. */
  current(now: number, fits: (text: string) => boolean): string | undefined {
    if (now >= this.dueAt) {
      this.waiting.shift();
      this.seenMs = 0;
    } else if (this.shownSince !== undefined) {
      this.seenMs += now - this.shownSince;
    }
    if (this.waiting.length > 0 && !fits(this.waiting[0]) && fits(LEAST_PART))
      this.waiting.splice(0, 1, ...inParts(this.waiting[0], fits));
    this.isUnseen = false;
    const text = this.waiting.at(0);
    const visible = text !== undefined && fits(text);
    this.shownSince = visible ? now : undefined;
    return visible ? text : undefined;
  }
}
