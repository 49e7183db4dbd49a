// A maze in small, for choosing one.
import type { Cell, Grid } from '../../core/grid';
import { FAINT, type Lcd, LCD_WIDTH, type Shade, TINTS } from '../../lcd/lcd';

export interface MazeMap {
  readonly grid: Grid;
  readonly walls: readonly Cell[];
  /** The snake as it starts, where that is known. */
  readonly body?: readonly Cell[];
}

const WIDTH = 40;
const MIDDLE_ROW = 27;

function drawCells(lcd: Lcd, { grid, walls, body = [] }: MazeMap, left: number, top: number, size: number): void {
  const fill = (cell: Cell, shade?: Shade): void =>
    lcd.fill(left + size * grid.x(cell), top + size * grid.y(cell), size, size, shade);
  for (const cell of walls) fill(cell);
  for (const cell of body) fill(cell, TINTS[0]);
}

/** In a dotted frame, as the picture of an item in a list. */
export function drawMazePicture(lcd: Lcd, map: MazeMap): void {
  const size = WIDTH / map.grid.width;
  const height = size * map.grid.height;
  const [left, top] = [(LCD_WIDTH - WIDTH) / 2, MIDDLE_ROW - height / 2];
  const gap = size;
  for (let x = left - gap; x < left + WIDTH + gap; x += 2)
    for (const y of [top - gap, top + height + gap - 1]) lcd.dot(x, y);
  for (let y = top - gap; y < top + height + gap; y += 2)
    for (const x of [left - gap, left + WIDTH + gap - 1]) lcd.dot(x, y);
  drawCells(lcd, map, left, top, size);
}

/** A pixel to a cell, beside the soft key unless a place is given. */
export function drawMazeInset(lcd: Lcd, map: MazeMap, left = 5, top = 38): void {
  for (let y = top; y < top + map.grid.height; y += 2)
    for (const x of [left - 2, left + map.grid.width + 1]) lcd.dot(x, y, FAINT);
  drawCells(lcd, map, left, top, 1);
}
