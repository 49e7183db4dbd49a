// Monster's play screen: a status bar over the field.
import { DIRECTIONS, OFFSETS } from '../../core/direction';
import { formatClock } from '../../core/format';
import type { Cell } from '../../core/grid';
import { intended } from '../../core/steering';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, TEXT_MARGIN, TEXT_RIGHT } from '../../lcd/lcd';
import { sprite, spriteStrip } from '../../lcd/sprite';
import type { Moment } from '../game';
import { GRID } from './field';
import type { MonsterWorld } from './rules';

const CELL = 4;
const left = (cell: Cell): number => 2 + CELL * GRID.x(cell);
const top = (cell: Cell): number => 7 + CELL * GRID.y(cell);

/** Up, right, down, left. */
const HEADS = spriteStrip(`
  #oo#  ####  .##.  ####
  ####  ###o  ####  o###
  ####  ###o  ####  o###
  .##.  ####  #oo#  ####
`);

/** Larger than its cell and edged with paper, so that it stands out even on the snake. */
const MONSTER = sprite(`
  .ooooooo.
  oo#ooo#oo
  oo#####oo
  o#o###o#o
  o#######o
  o##o#o##o
  oo#ooo#oo
  .ooooooo.
`);

export function drawMonster(lcd: Lcd, world: MonsterWorld, { time, waiting, snakeShown }: Moment): void {
  const { body: cells, steering, tally } = world.snakes[0];
  if (snakeShown) drawBody(lcd, cells);
  for (const { cell, points } of world.foods) TINY.draw(lcd, String(points), left(cell), top(cell));
  lcd.stamp(MONSTER, left(world.monster) - 2, top(world.monster) - 2);
  if (snakeShown && cells[0] !== world.monster) {
    lcd.stamp(HEADS[DIRECTIONS.indexOf(steering.heading)], left(cells[0]), top(cells[0]));
  }
  lcd.outline(0, 6, LCD_WIDTH, 42);
  if (waiting) {
    TINY.drawCentred(lcd, 'Welcome! Steer to go', LCD_WIDTH / 2, 0);
    return;
  }
  TINY.draw(lcd, `Hits ${tally.contacts}`, TEXT_MARGIN, 0);
  TINY.drawCentred(lcd, formatClock(time), LCD_WIDTH / 2, 0);
  TINY.drawRight(lcd, world.halted ? 'Paused' : intended(steering), TEXT_RIGHT, 0);
}

/** A 2-pixel rope through the middles of its cells, so that its coils stay apart. */
function drawBody(lcd: Lcd, cells: readonly Cell[]): void {
  for (let i = 1; i < cells.length; i++) {
    const [dx, dy] = OFFSETS[GRID.directionTo(cells[i], cells[i - 1])];
    lcd.fill(left(cells[i]) + 1, top(cells[i]) + 1, 2, 2);
    lcd.fill(left(cells[i]) + 1 + 2 * dx, top(cells[i]) + 1 + 2 * dy, 2, 2);
  }
}
