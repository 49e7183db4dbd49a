// Micro: one large field of small cells.
import { FOOT_WALL } from '../../lcd/fit';
import { LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import type { Game } from '../game';
import { LEVEL } from '../levels';
import { BY_SCORE } from '../ranking';
import { CELL_PIXELS } from '../walled';
import { drawWalledField } from '../walled-draw';
import { GRID, MARGIN, MICRO_RULES, type MicroWorld } from './rules';

const CELLS = { left: MARGIN, top: MARGIN, pitch: CELL_PIXELS };

export const micro = {
  ...MICRO_RULES,
  name: 'Micro',
  description: 'One large field of small cells, for very long snakes.',
  codeId: 2,
  // The field is twice as wide as Snake II's, so the lowest levels are a crawl.
  choices: [{ ...LEVEL, initial: 6 }],
  instructions: [
    'You start coiled in the middle. Press any arrow to set off.',
    'Each apple adds a cell to the snake and scores the level.',
    'The fence and your own body end the game. P pauses, Q quits.',
  ],
  ranking: BY_SCORE,
  sounds: {
    food: [[0, 3136, 10]],
    lost: [
      [0, 392, 40],
      [60, 294, 80],
    ],
  },
  fit: { spareRows: [0, LCD_HEIGHT - 3], places: [FOOT_WALL] },
  waitsForKey: true,
  scoreOutside: true,
  cells: CELLS,
  draw(lcd, world, moment) {
    lcd.outline(0, 0, LCD_WIDTH, LCD_HEIGHT);
    drawWalledField(lcd, { grid: GRID, ...CELLS }, world, moment);
  },
} as const satisfies Game<MicroWorld>;
