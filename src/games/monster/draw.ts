// Monster's play screen: a status bar over the field.
import { DIRECTIONS, OFFSETS } from '../../core/direction';
import { formatClock } from '../../core/format';
import type { Cell } from '../../core/grid';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, TEXT_MARGIN, TEXT_RIGHT } from '../../lcd/lcd';
import { sprite, spriteStrip } from '../../lcd/sprite';
import type { Moment } from '../game';
import { GRID } from './layout';
import type { MonsterRound } from './rules';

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

export function drawMonster(lcd: Lcd, round: MonsterRound, { time, waiting, snakeShown }: Moment): void {
  const cells = round.body.cells();
  if (snakeShown) drawBody(lcd, cells);
  for (const [cell, food] of round.foods) TINY.draw(lcd, String(food), left(cell), top(cell));
  lcd.stamp(MONSTER, left(round.monster) - 2, top(round.monster) - 2);
  if (snakeShown && cells[0] !== round.monster) {
    lcd.stamp(HEADS[DIRECTIONS.indexOf(round.steering.heading)], left(cells[0]), top(cells[0]));
  }
  lcd.outline(0, 6, LCD_WIDTH, 42);
  if (waiting) {
    TINY.drawCentred(lcd, 'Welcome! Steer to go', LCD_WIDTH / 2, 0);
    return;
  }
  TINY.draw(lcd, `Hits ${round.tally.contacts}`, TEXT_MARGIN, 0);
  TINY.drawCentred(lcd, formatClock(time), LCD_WIDTH / 2, 0);
  TINY.drawRight(lcd, round.halted ? 'Paused' : round.steering.intended, TEXT_RIGHT, 0);
}

/** A 2-pixel rope through the middles of its cells, so that its coils stay apart. */
function drawBody(lcd: Lcd, cells: readonly Cell[]): void {
  for (let i = 1; i < cells.length; i++) {
    const [dx, dy] = OFFSETS[GRID.directionTo(cells[i], cells[i - 1])];
    lcd.fill(left(cells[i]) + 1, top(cells[i]) + 1, 2, 2);
    lcd.fill(left(cells[i]) + 1 + 2 * dx, top(cells[i]) + 1 + 2 * dy, 2, 2);
  }
}
