// A recorded snake, drawn on the board of a game that races it. It is only a picture, and touches nothing.
import { OFFSETS } from '../core/direction';
import { FAINT, INK, type Lcd, LCD_WIDTH } from '../lcd/lcd';
import type { Match } from './match';

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * LCD_WIDTH + dx));
const [CROSS, PLUS] = [
  [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ],
  Object.values(OFFSETS),
];

/** A dotted line, which is fainter even with no colour, and which keeps a pixel clear of all that is drawn already. */
export function drawGhost(lcd: Lcd, { game, world }: Match): void {
  const {
    grid,
    cells: { left, top, pitch },
  } = game;
  const dot = (x: number, y: number): void => {
    if (AROUND.every((offset) => lcd.pixels[y * LCD_WIDTH + x + offset] !== INK)) lcd.dot(x, y, FAINT);
  };
  world.snakes[0].body.forEach((cell, i, body) => {
    const [x, y] = [left + pitch * grid.x(cell), top + pitch * grid.y(cell)];
    dot(x, y);
    if (i === 0) {
      for (const [dx, dy] of pitch > 2 ? PLUS : CROSS) dot(x + dx, y + dy);
    } else if (pitch > 2 && cell !== body[i - 1]) {
      const [dx, dy] = OFFSETS[grid.directionTo(cell, body[i - 1])];
      dot(x + 2 * dx, y + 2 * dy);
    }
  });
}
