// The 84 × 48 bitmap, and drawing on it. Whatever falls outside is clipped.
import type { Sprite } from './sprite';

export const LCD_WIDTH = 84;
export const LCD_HEIGHT = 48;

/** Our own screens keep text this far from each side, so that a window of 80 columns still shows a margin. */
export const TEXT_MARGIN = 4;
export const TEXT_RIGHT = LCD_WIDTH - TEXT_MARGIN + 1;

export const INK = 1;
export const PAPER = 0;
/** Dark, but paler where there is colour. */
export const FAINT = 2;
/** Dark, but a colour each where there is colour. Seats take them in order. */
export const TINTS = [3, 4, 5, 6, 7, 8, 9, 10] as const;
export type Shade = typeof INK | typeof PAPER | typeof FAINT | (typeof TINTS)[number];

export class Lcd {
  /** Row by row, a shade each. */
  readonly pixels = new Uint8Array(LCD_WIDTH * LCD_HEIGHT);

  clear(): this {
    this.pixels.fill(PAPER);
    return this;
  }

  dot(x: number, y: number, shade: Shade = INK): void {
    if (x >= 0 && x < LCD_WIDTH && y >= 0 && y < LCD_HEIGHT) this.pixels[y * LCD_WIDTH + x] = shade;
  }

  fill(x: number, y: number, width: number, height: number, shade: Shade = INK): void {
    const from = Math.max(0, x);
    const to = Math.min(LCD_WIDTH, x + width);
    for (let row = Math.max(0, y); row < Math.min(LCD_HEIGHT, y + height); row++) {
      for (let column = from; column < to; column++) this.pixels[row * LCD_WIDTH + column] = shade;
    }
  }

  outline(x: number, y: number, width: number, height: number): void {
    this.fill(x, y, width, 1);
    this.fill(x, y + height - 1, width, 1);
    this.fill(x, y, 1, height);
    this.fill(x + width - 1, y, 1, height);
  }

  stamp({ rows }: Sprite, x: number, y: number, shade: Shade = INK): void {
    for (let dy = 0; dy < rows.length; dy++) {
      const row = rows[dy];
      for (let dx = 0; dx < row.length; dx++) {
        if (row[dx] === '#') this.dot(x + dx, y + dy, shade);
        else if (row[dx] === 'o') this.dot(x + dx, y + dy, PAPER);
      }
    }
  }
}

/** Pixels side by side, from the column `from` up to but not including `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const WHOLE_ROW: Span = { from: 0, to: LCD_WIDTH };

/** For each pixel row in which two frames differ, a span that holds every difference. */
export function changedSpans(before: Uint8Array, after: Uint8Array): Map<number, Span> {
  const spans = new Map<number, { from: number; to: number }>();
  // Four pixels at a time.
  const was = new Uint32Array(before.buffer, before.byteOffset, before.length / 4);
  const is = new Uint32Array(after.buffer, after.byteOffset, after.length / 4);
  for (let i = 0; i < is.length; i++) {
    if (was[i] === is[i]) continue;
    const x = (4 * i) % LCD_WIDTH;
    const y = (4 * i - x) / LCD_WIDTH;
    const span = spans.get(y);
    if (span) span.to = x + 4;
    else spans.set(y, { from: x, to: x + 4 });
  }
  return spans;
}
