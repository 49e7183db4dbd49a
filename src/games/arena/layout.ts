// Where Arena's field lies on the LCD, and how its players' heads look.
import type { Box } from '../../lcd/boxes';
import { LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import { sprite, spritesByDirection } from '../../lcd/sprite';
import { CELL_PIXELS } from '../walled';
import type { FieldOnLcd } from '../walled-draw';
import { GRID } from './world';

export const CELLS = { left: 2, top: 8, pitch: CELL_PIXELS };
export const FIELD: FieldOnLcd = { grid: GRID, ...CELLS };
export const [TOP_LINE, FOOT_LINE] = [6, LCD_HEIGHT - 3];
export const INSIDE: Box = { x: 2, y: TOP_LINE + 1, width: LCD_WIDTH - 4, height: FOOT_LINE - TOP_LINE - 1 };

/** Of the first player at a keyboard, and of the second. */
export const OWN_HEADS = [
  spritesByDirection(`
    .##.  ###.  ####  .###
    ####  ####  ####  ####
    ####  ####  ####  ####
    ####  ###.  .##.  .###
  `),
  spritesByDirection(`
    .##.  ###.  ####  .###
    #oo#  #oo#  #oo#  #oo#
    #oo#  #oo#  #oo#  #oo#
    ####  ###.  .##.  .###
  `),
];

/** The leader's head, and their mark in the bar. */
export const STAR = sprite(`
  ..#..
  #####
  .###.
  .###.
  ##.##
`);
