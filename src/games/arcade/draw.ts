// Arcade's play screen: the walled field, and the panel beside it.
import { formatClock } from '../../core/format';
import { NOWHERE } from '../../core/grid';
import { BOLD } from '../../lcd/fonts/bold';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, PAPER, TEXT_RIGHT, TINTS } from '../../lcd/lcd';
import { sprite, spriteStrip } from '../../lcd/sprite';
import type { Moment } from '../game';
import { CELL_PIXELS } from '../walled';
import { drawWalledField, type FieldOnLcd, stampOn } from '../walled-draw';
import { type ArcadeWorld, cellsPerSecond, GRID, STEPS_TO_REACH_FOOD } from './rules';

export const CELLS = { left: 4, top: 4, pitch: CELL_PIXELS };
const FIELD: FieldOnLcd = { grid: GRID, ...CELLS };
const PANEL_LEFT = 47;
const PANEL_WIDTH = TEXT_RIGHT - 1 - PANEL_LEFT;

/** A power-up twinkles between these, and is no larger than any food, so it keeps off the wall. */
const SPARKLES = spriteStrip(`
  ###  .#.
  #o#  ###
  ###  .#.
`);
const TWINKLE_MS = 250;

const ANY_WAY = sprite(`
  ......#......
  .....#.#.....
  .............
  .............
  .............
  .#.........#.
  #...........#
  .#.........#.
  .............
  .............
  .............
  .....#.#.....
  ......#......
`);

export function drawArcade(lcd: Lcd, world: ArcadeWorld, moment: Moment): void {
  lcd.outline(2, 2, 43, 43);
  drawWalledField(lcd, FIELD, world, moment);
  const sparkle = SPARKLES[Math.floor(moment.time / TWINKLE_MS) % SPARKLES.length];
  if (world.foodIsPowerUp && world.food !== NOWHERE) stampOn(lcd, FIELD, world.food, sparkle, TINTS[1]);
  if (moment.waiting) {
    stampOn(lcd, FIELD, world.snakes[0].body[0], ANY_WAY);
    TINY.drawCentred(lcd, 'Any way!', 24, 35);
  }
  drawPanel(lcd, world, moment);
}

function drawPanel(lcd: Lcd, world: ArcadeWorld, { time, lengths }: Moment): void {
  const { snakes, stepsLeft, boosted } = world;
  const { tally, body } = snakes[0];
  const figure = (label: string, value: string | number, y: number): void => {
    const text = String(value);
    if (TINY.measure(label) + TINY.measure(text) <= PANEL_WIDTH + 1) TINY.draw(lcd, label, PANEL_LEFT, y);
    TINY.drawRight(lcd, text, TEXT_RIGHT, y);
  };
  BOLD.drawRight(lcd, String(tally.score).padStart(4, '0'), TEXT_RIGHT, 2);
  figure('Len', lengths?.[0] ?? body.length, 12);
  figure('Time', formatClock(time), 19);
  figure('Streak', tally.streak, 26);
  lcd.fill(PANEL_LEFT, 32, Math.ceil((PANEL_WIDTH * stepsLeft) / STEPS_TO_REACH_FOOD), 2);
  for (let x = 0; x < PANEL_WIDTH; x += 2) lcd.dot(PANEL_LEFT + x, 33);
  if (boosted) {
    lcd.fill(PANEL_LEFT, 36, PANEL_WIDTH, 9);
    TINY.drawCentred(lcd, 'Boost!', PANEL_LEFT + PANEL_WIDTH / 2 + 1, 38, PAPER);
  } else {
    figure('Speed', Math.round(cellsPerSecond(world)), 38);
  }
}
