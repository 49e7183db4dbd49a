// Rectangles, and finding the emptiest one on a picture.
import { type Lcd, LCD_WIDTH } from './lcd';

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
