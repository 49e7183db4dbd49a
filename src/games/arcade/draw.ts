// Arcade's play screen: the walled field, and the panel beside it.
import { formatClock } from '../../core/format';
import { NOWHERE } from '../../core/grid';
import { BOLD } from '../../lcd/fonts/bold';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, PAPER, TEXT_RIGHT } from '../../lcd/lcd';
import { sprite } from '../../lcd/sprite';
import type { Moment } from '../game';
import { CELL_PIXELS, drawWalledField } from '../walled';
import { type ArcadeWorld, GRID, STEPS_TO_REACH_FOOD } from './rules';

const FIELD_LEFT = 2;
const FIELD_TOP = 4;
const PANEL_LEFT = 46;
const PANEL_WIDTH = TEXT_RIGHT - 1 - PANEL_LEFT;

/** Drawn round the food's own cell. It leaves the cells on the axes clear, where the snake comes in. */
const SPARKLE = sprite(`
  #....#
  .#..#.
  ......
  ......
  .#..#.
  #....#
`);

const START_ARROW = sprite(`
  .#..
  ..#.
  ...#
  ...#
  ..#.
  .#..
`);

export function drawArcade(lcd: Lcd, world: ArcadeWorld, moment: Moment): void {
  const { food } = world;
  const [head] = world.snakes[0].body;
  const left = (cell: number): number => FIELD_LEFT + CELL_PIXELS * GRID.x(cell);
  const top = (cell: number): number => FIELD_TOP + CELL_PIXELS * GRID.y(cell);
  lcd.outline(0, 2, 44, 44);
  drawWalledField(lcd, GRID, world, FIELD_LEFT, FIELD_TOP, moment.snakeShown);
  if (world.foodIsPowerUp && food !== NOWHERE) lcd.stamp(SPARKLE, left(food) - 2, top(food) - 2);
  if (moment.waiting) {
    lcd.stamp(START_ARROW, left(head) + 2, top(head) - 2);
    TINY.drawCentred(lcd, 'Steer', 22, 31);
    TINY.drawCentred(lcd, 'to start', 22, 37);
  }
  drawPanel(lcd, world, moment.time);
}

function drawPanel(lcd: Lcd, { snakes, stepsLeft, boosted }: ArcadeWorld, time: number): void {
  const { tally, body } = snakes[0];
  const figure = (label: string, value: string | number, y: number): void => {
    const text = String(value);
    if (TINY.measure(label) + TINY.measure(text) <= PANEL_WIDTH + 1) TINY.draw(lcd, label, PANEL_LEFT, y);
    TINY.drawRight(lcd, text, TEXT_RIGHT, y);
  };
  BOLD.drawRight(lcd, String(tally.score).padStart(4, '0'), TEXT_RIGHT, 2);
  figure('Len', body.length, 12);
  figure('Time', formatClock(time), 19);
  figure('Streak', tally.streak, 26);
  lcd.fill(PANEL_LEFT, 32, Math.ceil((PANEL_WIDTH * stepsLeft) / STEPS_TO_REACH_FOOD), 2);
  for (let x = 0; x < PANEL_WIDTH; x += 2) lcd.dot(PANEL_LEFT + x, 33);
  if (boosted) {
    lcd.fill(PANEL_LEFT, 37, PANEL_WIDTH, 9);
    TINY.drawCentred(lcd, 'Boost!', PANEL_LEFT + PANEL_WIDTH / 2 + 1, 39, PAPER);
  } else {
    figure('Boost', 'off', 39);
  }
}
