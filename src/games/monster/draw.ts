// Monster's play screen: a status bar over the field.
import { OFFSETS } from '../../core/direction';
import { formatClock } from '../../core/format';
import type { Cell } from '../../core/grid';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, PAPER } from '../../lcd/lcd';
import { sprite, spritesByDirection } from '../../lcd/sprite';
import type { Moment } from '../game';
import { GRID } from './field';
import type { MonsterWorld } from './rules';

const CELL = 4;
export const CELLS = { left: 3, top: 8, pitch: CELL };
const left = (cell: Cell): number => 2 + CELL * GRID.x(cell);
const top = (cell: Cell): number => 7 + CELL * GRID.y(cell);

const HEADS = spritesByDirection(`
  .##.  ###.  ####  .###
  ####  ####  ####  ####
  ####  ####  ####  ####
  ####  ###.  .##.  .###
`);

/** Edged with paper, so that it stands out even on the snake. */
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

const DIGIT = { width: 3, height: 5 };
const HALTED_LEFT = 43;

export function drawMonster(lcd: Lcd, world: MonsterWorld, { time, waiting, snakeShown }: Moment): void {
  const { body, steering } = world.snakes[0];
  const { monster } = world;
  if (snakeShown) drawBody(lcd, body);
  lcd.stamp(MONSTER, left(monster) - 2, top(monster) - 2);
  if (snakeShown && body[0] !== monster) lcd.stamp(HEADS[steering.heading], left(body[0]), top(body[0]));
  // Numbers are drawn last, on a cleared background, so that they stay legible.
  for (const { cell, points } of world.foods) {
    if (cell === monster) continue;
    const gap = Math.abs(GRID.x(cell) - GRID.x(monster)) <= 2 && Math.abs(GRID.y(cell) - GRID.y(monster)) <= 1 ? 1 : 0;
    lcd.fill(left(cell) - gap, top(cell) - gap, DIGIT.width + 1 + gap, DIGIT.height + 2 * gap, PAPER);
    TINY.draw(lcd, String(points), left(cell), top(cell));
  }
  lcd.outline(0, 6, LCD_WIDTH, 42);
  if (waiting) TINY.drawCentred(lcd, 'Eat all 9 numbers', LCD_WIDTH / 2, 0);
  else drawBar(lcd, world, time);
}

function drawBar(lcd: Lcd, { snakes, halted }: MonsterWorld, time: number): void {
  const contacts = `Contacts ${snakes[0].tally.contacts}`;
  TINY.draw(lcd, contacts, 0, 0);
  TINY.drawRight(lcd, formatClock(time), LCD_WIDTH + 1, 0);
  if (halted) TINY.draw(lcd, 'Halted', Math.max(HALTED_LEFT, TINY.measure(contacts) + 1), 0);
}

/** A 2-pixel rope through the middles of its cells, so that its coils stay apart. */
function drawBody(lcd: Lcd, cells: readonly Cell[]): void {
  for (let i = 1; i < cells.length; i++) {
    const [dx, dy] = OFFSETS[GRID.directionTo(cells[i], cells[i - 1])];
    lcd.fill(left(cells[i]) + 1, top(cells[i]) + 1, 2, 2);
    lcd.fill(left(cells[i]) + 1 + 2 * dx, top(cells[i]) + 1 + 2 * dy, 2, 2);
  }
}
