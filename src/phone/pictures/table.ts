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

/** Half each, unless one needs more and the other can spare it. */
function columnWidths({ standings, names }: Table): number[] {
  if (standings.length <= ROWS) return [WIDTH];
  const both = WIDTH - GUTTER;
  const [left, right] = [standings.slice(0, ROWS), standings.slice(ROWS)].map((rows) =>
    Math.max(...rows.map(({ seat, score, place }) => 1 + TINY.measure(`${place} ${names[seat]} ${score}`))),
  );
  const [, median] = [left, both / 2, both - right].sort((a, b) => a - b);
  return [median, both - median];
}

export function drawTable(lcd: Lcd, title: string, table: Table): void {
  TINY.draw(lcd, title, LEFT + 1, 1);
  const { standings, names, ownSeats } = table;
  const widths = columnWidths(table);
  if (widths.length > 1) lcd.fill(LEFT + widths[0], TOP, 1, ROWS * ROW_HEIGHT - 1);
  standings.forEach(({ seat, score, place }, i) => {
    const [x, width] = i < ROWS ? [LEFT, widths[0]] : [LEFT + widths[0] + GUTTER, widths[1]];
    const y = TOP + ROW_HEIGHT * (i % ROWS);
    const isOwn = ownSeats.includes(seat);
    const shade = isOwn ? PAPER : TINTS[seat];
    if (isOwn) lcd.fill(x, y - 1, width, ROW_HEIGHT + 1);
    TINY.draw(lcd, TINY.cut(`${place} ${names[seat]}`, width - 1 - TINY.measure(` ${score}`)), x + 1, y, shade);
    TINY.drawRight(lcd, String(score), x + width, y, shade);
  });
}
