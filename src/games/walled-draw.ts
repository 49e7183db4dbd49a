// How Arcade and Micro draw their fields. A cell is 2 × 2 pixels, so the snake is a line with a gap beside it, which
// can be followed through any coil, and its head and the food are a pixel larger than a cell.
import { OFFSETS } from '../core/direction';
import { type Cell, type Grid, NOWHERE } from '../core/grid';
import type { Lcd, Shade } from '../lcd/lcd';
import { type Sprite, sprite, spritesByDirection } from '../lcd/sprite';
import type { Moment } from './game';
import { hasBump, shadeAt, SKINS } from './skins';
import { CELL_PIXELS, type WalledWorld } from './walled';

export const HEADS = spritesByDirection(`
  .#.  ##.  ###  .##
  ###  ###  ###  ###
  ###  ##.  .#.  .##
`);

/** Snake II's food. */
export const FOOD = sprite(`
  .#.
  #o#
  .#.
`);

export interface FieldOnLcd {
  readonly grid: Grid;
  /** The first cell's pixel. */
  readonly left: number;
  readonly top: number;
  /** Pixels from one cell to the next. */
  readonly pitch: number;
}

export function pixelOf({ grid, left, top, pitch }: FieldOnLcd, cell: Cell): [x: number, y: number] {
  return [left + pitch * grid.x(cell), top + pitch * grid.y(cell)];
}

export function stampOn(lcd: Lcd, field: FieldOnLcd, cell: Cell, art: Sprite, shade?: Shade): void {
  const [x, y] = pixelOf(field, cell);
  lcd.stamp(art, x - Math.floor(art.width / 2), y - Math.floor(art.height / 2), shade);
}

export function drawWalledField(lcd: Lcd, field: FieldOnLcd, world: WalledWorld, moment: Moment): void {
  const { snakeShown, skin = SKINS.plain } = moment;
  const { snakes, food, walls = [] } = world;
  const { body, steering } = snakes[0];
  for (const cell of walls) lcd.fill(...pixelOf(field, cell), CELL_PIXELS, CELL_PIXELS);
  if (food !== NOWHERE) stampOn(lcd, field, food, FOOD);
  if (!snakeShown) return;
  for (let i = 1; i < body.length && body[i] !== body[i - 1]; i++) {
    const [x, y] = pixelOf(field, body[i]);
    const [dx, dy] = OFFSETS[field.grid.directionTo(body[i], body[i - 1])];
    const shade = shadeAt(skin, i);
    lcd.dot(x, y, shade);
    lcd.dot(x + dx, y + dy, shade);
    if (hasBump(skin, i)) lcd.dot(x + Math.abs(dy), y + Math.abs(dx), shade);
  }
  stampOn(lcd, field, body[0], HEADS[steering.heading], shadeAt(skin, 0));
}
