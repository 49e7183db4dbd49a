// Rectangles, and finding the emptiest one on a picture.
import type { Point } from '../core/grid';
import { type Lcd, LCD_WIDTH, type Shade } from './lcd';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function enclosing(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

export function darkPixelsIn(frame: Uint8Array, { x, y, width, height }: Box): number {
  let ink = 0;
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) ink += Math.sign(frame[row * LCD_WIDTH + column]);
  return ink;
}

/** The box with the fewest dark pixels, or the first of several. */
export function emptiestBox(lcd: Lcd, boxes: readonly Box[]): Box {
  const hidden = boxes.map((box) => darkPixelsIn(lcd.pixels, box));
  return boxes[hidden.indexOf(Math.min(...hidden))];
}

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The place within `area` for a box like `wanted` that hides the fewest dark pixels, and none of `keep`. The nearest wins a tie. */
export function clearestPlace(lcd: Lcd, wanted: Box, area: Box, keep: readonly Box[] = []): Box {
  let best = { box: wanted, cost: Infinity };
  for (let y = area.y; y + wanted.height <= area.y + area.height; y += 2) {
    for (let x = area.x; x + wanted.width <= area.x + area.width; x += 2) {
      const box = { x, y, width: wanted.width, height: wanted.height };
      const firstCost = 1e6 * keep.filter((kept) => overlap(kept, box)).length + Math.hypot(x - wanted.x, y - wanted.y);
      const cost = firstCost < best.cost ? firstCost + 100 * darkPixelsIn(lcd.pixels, box) : Infinity;
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}

/** The nearest place within `area` at which a box like `wanted` hides nothing, if there is one. */
export function blankPlace(lcd: Lcd, wanted: Box, area: Box): Box | undefined {
  const place = clearestPlace(lcd, wanted, area);
  return darkPixelsIn(lcd.pixels, place) === 0 ? place : undefined;
}

/** Draws the dots that lie within `area`, and touch nothing that was there before. */
export function dotWhereClear(lcd: Lcd, dots: readonly Point[], area: Box, shade: Shade): void {
  const isClear = ({ x, y }: Point): boolean =>
    overlap({ x, y, width: 1, height: 1 }, area) &&
    darkPixelsIn(lcd.pixels, { x: x - 1, y: y - 1, width: 3, height: 3 }) === 0;
  for (const { x, y } of dots.filter(isClear)) lcd.dot(x, y, shade);
}
