// Messages for the player, shown one at a time. A notice's time counts down only while it is visible.
import { wrapText } from '../../core/format';

const BASE_MS = 3000;
const MS_PER_CHARACTER = 40;
/** With room for less than this, a notice waits. */
const LEAST_PART = 'x'.repeat(12);

const MORE = '...';

interface Notice {
  readonly text: string;
  readonly isTrue?: () => boolean;
}

function inParts({ text, isTrue }: Notice, fits: (text: string) => boolean): Notice[] {
  const parts = wrapText(text, (part) => fits(part + MORE));
  return parts.map((part, i) => ({ text: i < parts.length - 1 ? part + MORE : part, isTrue }));
}

export class Notices {
  /** Whether one has been added since `current` was last asked. */
  isUnseen = false;
  private waiting: Notice[] = [];
  private seenMs = 0;
  private shownSince: number | undefined;

  /** When the notice on show is due to go. */
  get dueAt(): number {
    if (this.shownSince === undefined) return Infinity;
    return this.shownSince + BASE_MS + MS_PER_CHARACTER * this.waiting[0].text.length - this.seenMs;
  }

  /** One with `isTrue` is about this moment. It goes first, and is dropped once it no longer holds. */
  add(text: string, isTrue?: () => boolean): void {
    if (isTrue) this.replaceAll([{ text, isTrue }, ...this.waiting.filter((other) => other.text !== text)]);
    else if (this.waiting.every((other) => other.text !== text)) this.waiting.push({ text });
    this.isUnseen = true;
  }

  /** The notice to show at this time, if there is one and there is room. A long one is shown a part at a time. */
  current(now: number, fits: (text: string) => boolean): string | undefined {
    if (now >= this.dueAt) this.replaceAll(this.waiting.slice(1));
    if (this.waiting.length > 0) this.replaceAll(this.waiting.filter(({ isTrue }) => isTrue?.() ?? true));
    if (this.shownSince !== undefined) this.seenMs += now - this.shownSince;
    if (this.waiting.length > 0 && !fits(this.waiting[0].text) && fits(LEAST_PART))
      this.waiting.splice(0, 1, ...inParts(this.waiting[0], fits));
    this.isUnseen = false;
    const text = this.waiting.at(0)?.text;
    const visible = text !== undefined && fits(text);
    this.shownSince = visible ? now : undefined;
    return visible ? text : undefined;
  }

  /** A notice that comes to the front gets its whole time. */
  private replaceAll(notices: Notice[]): void {
    if (notices.at(0) !== this.waiting.at(0)) [this.seenMs, this.shownSince] = [0, undefined];
    this.waiting = notices;
  }
}
