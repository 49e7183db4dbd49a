// A skin, shown on a straight snake whose head is at the right.
import { hasBump, shadeAt, type Skin } from '../../games/skins';
import type { Lcd } from '../../lcd/lcd';

const CELL = 4;

/** `x` and `y` are the corner of the head's cell. */
export function drawSkin(lcd: Lcd, skin: Skin, x: number, y: number, length: number): void {
  for (let i = 0; i < length; i++) {
    lcd.fill(x - CELL * i, y + 1, CELL, 2, shadeAt(skin, i));
    if (i === 0) lcd.fill(x, y, 3, CELL, shadeAt(skin, i));
    else if (hasBump(skin, i)) lcd.fill(x + 1 - CELL * i, y, 2, CELL, shadeAt(skin, i));
  }
}
