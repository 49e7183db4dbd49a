// A recorded snake, drawn on the board of a game that races it. It is only a picture, and touches nothing.
import { OFFSETS } from '../core/direction';
import { type GameId, GAMES } from '../games/catalogue';
import { FAINT, INK, type Lcd, LCD_WIDTH } from '../lcd/lcd';
import type { Match } from './match';

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * LCD_WIDTH + dx));

/** Only a game for one. With rivals, the recorded path depends on snakes that the race would not have. */
export const canBeRaced = (game: GameId): boolean => !GAMES[game].contest;

/** A dotted line, which is fainter even with no colour, and which keeps a pixel clear of all that is drawn already. */
export function drawGhost(lcd: Lcd, { game, world }: Match): void {
  const {
    grid,
    cells: { left, top, pitch },
  } = game;
  const dot = (x: number, y: number): void => {
    if (AROUND.every((offset) => lcd.pixels[y * LCD_WIDTH + x + offset] !== INK)) lcd.dot(x, y, FAINT);
  };
  const [{ body, steering }] = world.snakes;
  body.forEach((cell, i) => {
    const [x, y] = [left + pitch * grid.x(cell), top + pitch * grid.y(cell)];
    dot(x, y);
    if (i === 0) {
      // An arrowhead, which no food looks like.
      const [dx, dy] = OFFSETS[steering.heading];
      dot(x + dx, y + dy);
      dot(x + dy, y + dx);
      dot(x - dy, y - dx);
    } else if (pitch > 2 && cell !== body[i - 1]) {
      const [dx, dy] = OFFSETS[grid.directionTo(cell, body[i - 1])];
      dot(x + 2 * dx, y + 2 * dy);
    }
  });
}
