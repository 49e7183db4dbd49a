// What is written over Duel's board: whose snake is whose, the count, and how a round ended.
import type { Cell } from '../../core/grid';
import { type Box, emptiestBox } from '../../lcd/boxes';
import type { Font } from '../../lcd/font';
import { BOLD } from '../../lcd/fonts/bold';
import { TINY } from '../../lcd/fonts/tiny';
import { INK, type Lcd, LCD_WIDTH, PAPER, SEAT_SHADES, type Shade, TEXT_MARGIN } from '../../lcd/lcd';
import { YOU } from '../opponents';
import { left, top } from '../snake2/draw';
import type { DuelWorld, Obstacle, RoundEnd } from './rules';

const BOARD = { top: 10, bottom: 46 };
const NAME_WIDTH = 28;
const TAG_HEIGHT = 7;
const LINE_HEIGHT = 6;

function drawLabel(lcd: Lcd, box: Box, font: Font, text: string, shade: Shade): void {
  lcd.fill(box.x, box.y, box.width, box.height, PAPER);
  font.drawCentred(lcd, text, box.x + (box.width + 1) / 2, box.y + (box.height - font.capHeight) / 2, shade);
}

/** Just above or below the cell. */
function drawTag(lcd: Lcd, cell: Cell, name: string, shade: Shade): void {
  const width = TINY.measure(name) + 1;
  const x = Math.min(LCD_WIDTH - TEXT_MARGIN - width, Math.max(TEXT_MARGIN, left(cell) + 2 - Math.floor(width / 2)));
  const rows = [top(cell) - TAG_HEIGHT, top(cell) + 4].filter((y) => y >= BOARD.top && y + TAG_HEIGHT <= BOARD.bottom);
  const boxes = rows.map((y) => ({ x, y, width, height: TAG_HEIGHT }));
  drawLabel(lcd, emptiestBox(lcd, boxes), TINY, name, shade);
}

export function drawCountdown(lcd: Lcd, { snakes, countdown }: DuelWorld, names: readonly string[]): void {
  // The name tags go before the last number, so that they hide no walls as play starts.
  if (countdown > 1)
    snakes.forEach(({ body }, seat) => drawTag(lcd, body[2], TINY.cut(names[seat], NAME_WIDTH), SEAT_SHADES[seat]));
  // The same size for every digit, so that it keeps its place.
  const boxes = [37, 6, 67].flatMap((x) => [22, 12, 33].map((y) => ({ x, y, width: 11, height: 11 })));
  const box = emptiestBox(lcd, boxes);
  drawLabel(lcd, box, BOLD, String(countdown), INK);
  lcd.outline(box.x, box.y, box.width, box.height);
}

function describeHit(hit: Obstacle, name: string, rival: string): string {
  const what = { wall: 'a wall', itself: name === YOU ? 'yourself' : 'own body', rival, head: rival };
  return `${name} hit ${what[hit]}`;
}

export function describeRoundEnd(
  { snakes }: DuelWorld,
  { winner, hits, isResigned }: RoundEnd,
  fullNames: readonly string[],
): string[] {
  const names = fullNames.map((name) => TINY.cut(name, NAME_WIDTH));
  if (isResigned && winner !== null) return [`${names[1 - winner]} left`, `Match to ${names[winner]}`];
  const crashes = hits.flatMap((hit, seat) => (hit ? describeHit(hit, names[seat], names[1 - seat]) : []));
  const causes = hits.every((hit) => hit === 'head') ? ['Head-on!'] : crashes.length > 0 ? crashes : ['Time is up'];
  if (winner === null) return [...causes, 'Same length: draw'];
  if (crashes.length === 1) return [...causes, `Round to ${names[winner]}`];
  return [...causes, `${names[winner]} longer ${snakes[winner].body.length}-${snakes[1 - winner].body.length}`];
}

/** Drawn at the top or the bottom of the board, whichever hides fewer of the cells in `avoid`. */
export function drawBanner(lcd: Lcd, lines: readonly string[], avoid: readonly Cell[]): void {
  const width = Math.max(...lines.map((line) => TINY.measure(line))) + 5;
  const height = LINE_HEIGHT * lines.length + 6;
  const covered = (y: number): number => avoid.filter((cell) => top(cell) + 4 > y && top(cell) < y + height).length;
  const [upper, lower] = [BOARD.top, BOARD.bottom - height];
  const [x, y] = [Math.floor((LCD_WIDTH - width) / 2), covered(upper) < covered(lower) ? upper : lower];
  lcd.fill(x - 1, y, width + 2, height, PAPER);
  lcd.outline(x, y + 1, width, height - 2);
  lines.forEach((line, i) => TINY.drawCentred(lcd, line, x + width / 2 + 1, y + 3 + LINE_HEIGHT * i));
}
