// The table of names that ends a game for more than two. With more than four, it has two columns.
import type { Place } from '../../games/game';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, PAPER, TINTS } from '../../lcd/lcd';

const ROWS = 4;
const [TOP, ROW_HEIGHT] = [8, 6];
const [LEFT, WIDTH, GUTTER] = [2, LCD_WIDTH - 4, 2];

export interface Table {
  readonly standings: readonly Place[];
  readonly names: readonly string[];
  /** Their rows are dark. */
  readonly ownSeats: readonly number[];
}

export function drawTable(lcd: Lcd, { standings, names, ownSeats }: Table): void {
  const isSplit = standings.length > ROWS;
  const width = isSplit ? (WIDTH - GUTTER) / 2 : WIDTH;
  if (isSplit) lcd.fill(LEFT + width, TOP, 1, ROWS * ROW_HEIGHT - 1);
  standings.forEach(({ seat, score, place }, i) => {
    const [x, y] = [LEFT + (width + GUTTER) * Math.floor(i / ROWS), TOP + ROW_HEIGHT * (i % ROWS)];
    const isOwn = ownSeats.includes(seat);
    const shade = isOwn ? PAPER : TINTS[seat];
    if (isOwn) lcd.fill(x, y - 1, width, ROW_HEIGHT + 1);
    TINY.draw(lcd, TINY.cut(`${place} ${names[seat]}`, width - 3 - TINY.measure(String(score))), x + 1, y, shade);
    TINY.drawRight(lcd, String(score), x + width, y, shade);
  });
}
