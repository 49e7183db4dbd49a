// Words on Arena's field.
import type { Point } from '../../core/grid';
import { blankPlace } from '../../lcd/boxes';
import { TINY } from '../../lcd/fonts/tiny';
import type { Lcd, Shade } from '../../lcd/lcd';
import { INSIDE } from './layout';

/** As near to `wanted` as it can stand and hide nothing. With no such place, it is left out. */
export function drawLabel(lcd: Lcd, text: string, wanted: Point, shade: Shade): void {
  const box = blankPlace(lcd, { ...wanted, width: TINY.measure(text) + 1, height: 7 }, INSIDE);
  if (box) TINY.draw(lcd, text, box.x + 1, box.y + 1, shade);
}
