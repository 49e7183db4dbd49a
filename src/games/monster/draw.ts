// Monster's play screen: a status bar over the field.
import { type Direction, DIRECTIONS, OFFSETS } from '../../core/direction';
import { formatClock } from '../../core/format';
import type { Cell } from '../../core/grid';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, PAPER } from '../../lcd/lcd';
import { sprite, spriteStrip } from '../../lcd/sprite';
import type { Moment } from '../game';
import { GRID } from './layout';
import type { MonsterRound } from './rules';

const CELL = 5;
const left = (cell: Cell): number => 2 + CELL * GRID.x(cell);
const top = (cell: Cell): number => 7 + CELL * GRID.y(cell);

/** Up, right, down, left. */
const HEADS = spriteStrip(`
  .###.  ####.  #####  .####
  #o#o#  ###o#  #####  #o###
  #####  #####  #####  #####
  #####  ###o#  #o#o#  #o###
  #####  ####.  .###.  .####
`);

/** A pixel larger than its cell on every side, so that it stands out even on the snake. */
const MONSTER = sprite(`
  #o...o#
  o#####o
  #oo#oo#
  #oo#oo#
  #######
  ##o#o##
  #o#o#o#
`);

export function drawMonster(lcd: Lcd, round: MonsterRound, { time, waiting, snakeShown }: Moment): void {
  for (const [cell, food] of round.foods) TINY.draw(lcd, String(food), left(cell) + 1, top(cell));
  if (snakeShown) drawSnake(lcd, round.body.cells(), round.steering.heading);
  lcd.stamp(MONSTER, left(round.monster) - 1, top(round.monster) - 1);
  lcd.outline(0, 6, LCD_WIDTH, 42);
  if (waiting) {
    TINY.drawCentred(lcd, 'Welcome! Steer to go', LCD_WIDTH / 2, 0);
    return;
  }
  TINY.draw(lcd, `Hits ${round.tally.contacts}`, 1, 0);
  TINY.drawCentred(lcd, formatClock(time), LCD_WIDTH / 2, 0);
  TINY.drawRight(lcd, round.halted ? 'Paused' : round.steering.intended, LCD_WIDTH, 0);
}

/** The body is a 3-pixel rope through the middles of its cells, so that its coils stay apart. */
function drawSnake(lcd: Lcd, cells: readonly Cell[], heading: Direction): void {
  for (let i = 1; i < cells.length; i++) {
    const [dx, dy] = OFFSETS[GRID.directionTo(cells[i], cells[i - 1])];
    lcd.fill(left(cells[i]) + 1, top(cells[i]) + 1, 3, 3);
    lcd.fill(left(cells[i]) + 1 + 2 * dx, top(cells[i]) + 1 + 2 * dy, 3, 3);
  }
  for (const cell of cells) lcd.dot(left(cell) + 2, top(cell) + 2, PAPER);
  lcd.stamp(HEADS[DIRECTIONS.indexOf(heading)], left(cells[0]), top(cells[0]));
}
