// Duel's play screen. The first seat has Snake II's thin, striped snake, and the second a solid one made of beads.
import type { Cell } from '../../core/grid';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, SEAT_SHADES } from '../../lcd/lcd';
import { type Sprite, sprite, spritesByDirection } from '../../lcd/sprite';
import type { Moment } from '../game';
import { drawField, left, segmentSprite, top } from '../snake2/draw';
import { GRID } from '../snake2/mazes';
import * as art from '../snake2/sprites';
import { describeRoundEnd, drawBanner, drawCountdown } from './captions';
import { type DuelWorld, ROUND_STEPS } from './rules';

const CRASH = sprite(`
  #oooo#
  o#oo#o
  oo##oo
  oo##oo
  o#oo#o
  #oooo#
`);

const BEAD = sprite(`
  .##.
  ####
  ####
  .##.
`);

export const BEAD_HEAD = spritesByDirection(`
  .##.  ###.  ####  .###
  #.##  ##.#  ####  #.##
  ####  ####  #.##  ####
  ####  ###.  .##.  .###
`);

const isBeaded = (seat: number): boolean => seat === 1;

function drawSnake(lcd: Lcd, { snakes, food }: DuelWorld, seat: number): void {
  const { body, facing } = snakes[seat];
  const heads = isBeaded(seat) ? BEAD_HEAD : GRID.neighbour(body[0], facing) === food ? art.OPEN_HEAD : art.HEAD;
  const segment = (i: number): Sprite => (isBeaded(seat) && i < body.length - 1 ? BEAD : segmentSprite(body, i, false));
  body.forEach((cell, i) => lcd.stamp(i === 0 ? heads[facing] : segment(i), left(cell), top(cell), SEAT_SHADES[seat]));
}

/** From the edge inwards: a small picture of the snake, its length, and a mark for each round that it needs. */
function drawScore(lcd: Lcd, { snakes, roundsToWin }: DuelWorld, seat: number): void {
  const { body, tally } = snakes[seat];
  const shade = SEAT_SHADES[seat];
  const at = (x: number, width: number): number => (seat === 0 ? x : LCD_WIDTH - x - width);
  const icon = isBeaded(seat) ? [BEAD, BEAD_HEAD.left] : [art.BODY.right, art.HEAD.right];
  icon.forEach((part, i) => lcd.stamp(part, at(1 + 4 * i, 4), 1, shade));
  const length = String(body.length);
  TINY.draw(lcd, length, at(11, TINY.measure(length) - 1), 0, shade);
  for (let round = 0; round < roundsToWin; round++) {
    const x = at(37 - 4 * round, 3);
    if (round < tally.score) lcd.fill(x, 0, 3, 5, shade);
    else lcd.fill(x, 4, 3, 1, shade);
  }
}

/** The line under the header runs out with the round, from both ends. */
function drawTimeLeft(lcd: Lcd, stepsLeft: number): void {
  const half = Math.ceil(((LCD_WIDTH / 2) * stepsLeft) / ROUND_STEPS);
  lcd.fill(LCD_WIDTH / 2 - half, 6, 2 * half, 1);
}

export function drawDuel(lcd: Lcd, world: DuelWorld, { snakeShown, names }: Moment): void {
  const { snakes, ending } = world;
  drawField(lcd, world);
  drawTimeLeft(lcd, world.stepsLeft);
  for (const seat of snakes.keys()) {
    drawScore(lcd, world, seat);
    if (snakeShown || ending?.winner === seat) drawSnake(lcd, world, seat);
  }
  if (world.countdown > 0) drawCountdown(lcd, world, names);
  if (!ending) return;
  const crashes: Cell[] = snakes.flatMap(({ body, steering }, seat) =>
    ending.hits[seat] ? GRID.neighbour(body[0], steering.heading) : [],
  );
  for (const cell of crashes) lcd.stamp(CRASH, left(cell) - 1, top(cell) - 1);
  const heads = snakes.map(({ body }) => body[0]);
  // Crashes are listed twice, since hiding one is worse than hiding a head.
  drawBanner(lcd, describeRoundEnd(world, ending, names), [...crashes, ...crashes, ...heads]);
}
