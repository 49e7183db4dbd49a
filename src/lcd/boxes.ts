// Finding room on a picture for something to be drawn over it.
import { type Lcd, LCD_WIDTH } from './lcd';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function inkUnder(lcd: Lcd, { x, y, width, height }: Box): number {
  let ink = 0;
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) ink += Math.sign(lcd.pixels[row * LCD_WIDTH + column]);
  return ink;
}

/** The first that hides least. */
export function clearest(lcd: Lcd, boxes: readonly Box[]): Box {
  const hidden = boxes.map((box) => inkUnder(lcd, box));
  return boxes[hidden.indexOf(Math.min(...hidden))];
}
