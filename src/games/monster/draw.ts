// Monster's play screen: a status bar over the field.
import { OFFSETS } from '../../core/direction';
import { capitalise, counted, formatClock } from '../../core/format';
import type { Cell } from '../../core/grid';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, PAPER } from '../../lcd/lcd';
import { sprite, spritesByDirection } from '../../lcd/sprite';
import type { Moment } from '../game';
import { hasBump, shadeAt, type Skin, SKINS } from '../skins';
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

const BUMP = sprite(`
  .##.
  ####
  ####
  .##.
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

const SMALL_MONSTER = sprite(`
  .#...#.
  .#####.
  #.###.#
  #######
  ##.#.##
`);

const DIGIT = { width: 3, height: 5 };
const BAR = { left: 3, contacts: 34 };

export function drawMonster(lcd: Lcd, world: MonsterWorld, moment: Moment): void {
  const { time, waiting, snakeShown, skin = SKINS.plain } = moment;
  const { body, steering } = world.snakes[0];
  const { monster } = world;
  if (snakeShown) drawBody(lcd, body, skin);
  lcd.stamp(MONSTER, left(monster) - 2, top(monster) - 2);
  if (snakeShown && body[0] !== monster)
    lcd.stamp(HEADS[steering.heading], left(body[0]), top(body[0]), shadeAt(skin, 0));
  // Numbers are drawn last, on a cleared background, so that they stay legible.
  for (const { cell, points } of world.foods) {
    if (cell === monster) continue;
    const gap = Math.abs(GRID.x(cell) - GRID.x(monster)) <= 2 && Math.abs(GRID.y(cell) - GRID.y(monster)) <= 1 ? 1 : 0;
    lcd.fill(left(cell) - gap, top(cell) - gap, DIGIT.width + 1 + gap, DIGIT.height + 2 * gap, PAPER);
    TINY.draw(lcd, String(points), left(cell), top(cell));
  }
  lcd.outline(0, 6, LCD_WIDTH, 42);
  if (waiting) TINY.draw(lcd, describeTask(moment.goal), BAR.left, 0);
  else drawBar(lcd, world, time);
}

function describeTask({ measure, target }: Moment['goal'] = { measure: 'foods', target: 9 }): string {
  if (measure === 'foods') return `Eat ${counted(target, 'number')}`;
  if (measure === 'score') return `Get ${target} points`;
  return measure === 'length' ? `Grow to ${target}` : `${capitalise(measure)} ${target}`;
}

/** The clock, with a pause sign while the snake is halted, and the monster's contacts. */
function drawBar(lcd: Lcd, { snakes, halted }: MonsterWorld, time: number): void {
  TINY.draw(lcd, formatClock(time) + (halted ? ' ||' : ''), BAR.left, 0);
  lcd.stamp(SMALL_MONSTER, BAR.contacts, 0);
  TINY.draw(lcd, String(snakes[0].tally.contacts), BAR.contacts + SMALL_MONSTER.width + 2, 0);
}

/** A 2-pixel rope through the middles of its cells, so that its coils stay apart. */
function drawBody(lcd: Lcd, cells: readonly Cell[], skin: Skin): void {
  for (let i = 1; i < cells.length; i++) {
    const [dx, dy] = OFFSETS[GRID.directionTo(cells[i], cells[i - 1])];
    const [x, y, shade] = [left(cells[i]), top(cells[i]), shadeAt(skin, i)];
    lcd.fill(x + 1, y + 1, 2, 2, shade);
    lcd.fill(x + 1 + 2 * dx, y + 1 + 2 * dy, 2, 2, shade);
    if (hasBump(skin, i)) lcd.stamp(BUMP, x, y, shade);
  }
}
