// Duel's play screen. As in Arena, the player's own snake is the thick one, which is made of beads. The other is Snake II's.
import { NOWHERE } from '../../core/grid';
import { TINY } from '../../lcd/fonts/tiny';
import { Lcd, LCD_WIDTH, TINTS } from '../../lcd/lcd';
import { type Sprite, sprite, spritesByDirection } from '../../lcd/sprite';
import { isFoodShown } from '../food-warning';
import type { Moment } from '../game';
import { GRID } from '../numbered-mazes';
import { hasBump, shadeAt } from '../skins';
import { drawField, left, segmentSprite, top } from '../snake2/draw';
import * as art from '../snake2/sprites';
import { describeRoundEnd, drawCountdown, drawRoundEnd } from './captions';
import { type DuelWorld, ROUND_STEPS, type RoundEnd } from './rules';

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

/** Between friends, and for one who watches, it is the first seat's. */
const isBeaded = (seat: number, { ownSeats }: Moment): boolean => seat === (ownSeats.at(0) ?? 0);

/** With a skin, the head still has the seat's colour. */
function drawSnake(lcd: Lcd, { snakes, food }: DuelWorld, seat: number, moment: Moment): void {
  const isThick = isBeaded(seat, moment);
  const skin = isThick ? moment.skin : undefined;
  const { body, facing } = snakes[seat];
  const heads = isThick ? BEAD_HEAD : GRID.neighbour(body[0], facing) === food ? art.OPEN_HEAD : art.HEAD;
  const segment = (i: number): Sprite => {
    const isBump = skin !== undefined && hasBump(skin, i);
    return isThick && !isBump && i < body.length - 1 ? BEAD : segmentSprite(body, i, isBump);
  };
  body.forEach((cell, i) => {
    const shade = skin && i > 0 ? shadeAt(skin, i) : TINTS[seat];
    lcd.stamp(i === 0 ? heads[facing] : segment(i), left(cell), top(cell), shade);
  });
}

/** From the edge inwards: a small picture of the snake, its length, and a mark for each round that it needs. */
function drawScore(lcd: Lcd, { snakes, roundsToWin }: DuelWorld, seat: number, moment: Moment): void {
  const { body, tally } = snakes[seat];
  const shade = TINTS[seat];
  const at = (x: number, width: number): number => (seat === 0 ? x : LCD_WIDTH - x - width);
  const icon = isBeaded(seat, moment) ? [BEAD, BEAD_HEAD.left] : [art.BODY.right, art.HEAD.right];
  icon.forEach((part, i) => lcd.stamp(part, at(3 + 4 * i, 4), 1, shade));
  const length = String(moment.lengths?.[seat] ?? body.length);
  TINY.draw(lcd, length, at(12, TINY.measure(length) - 1), 0, shade);
  const firstMark = 14 + TINY.measure(length.padStart(2, '0'));
  for (let round = 0; round < roundsToWin; round++) {
    const height = round < tally.score ? 3 : 1;
    lcd.fill(at(firstMark + 2 * round, 1), 2 - (height >> 1), 1, height, shade);
  }
}

/** The line under the header runs out with the round, from both ends. */
function drawTimeLeft(lcd: Lcd, stepsLeft: number): void {
  const half = Math.ceil(((LCD_WIDTH / 2) * stepsLeft) / ROUND_STEPS);
  lcd.fill(LCD_WIDTH / 2 - half, 6, 2 * half, 1);
}

/** Returns whether it has taken the header. */
function drawEnding(lcd: Lcd, world: DuelWorld, ending: RoundEnd, moment: Moment): boolean {
  const crashes = world.snakes.flatMap(({ body, steering }, seat) =>
    ending.hits[seat] ? GRID.neighbour(body[0], steering.heading) : [],
  );
  for (const cell of crashes) lcd.stamp(CRASH, left(cell) - 1, top(cell) - 1);
  // The banner keeps its place while the loser blinks.
  const withSnakes = new Lcd();
  withSnakes.pixels.set(lcd.pixels);
  for (const seat of world.snakes.keys()) drawSnake(withSnakes, world, seat, moment);
  return drawRoundEnd(lcd, withSnakes, describeRoundEnd(ending, moment.names));
}

export function drawDuel(lcd: Lcd, world: DuelWorld, moment: Moment): void {
  const { snakes, ending } = world;
  drawField(lcd, { walls: world.walls, food: ending || isFoodShown(world.foodSteps) ? world.food : NOWHERE });
  drawTimeLeft(lcd, world.stepsLeft);
  for (const seat of snakes.keys())
    if (moment.snakeShown || ending?.winner === seat) drawSnake(lcd, world, seat, moment);
  if (world.countdown > 0) drawCountdown(lcd, world, moment.names);
  const isHeaderTaken = ending && drawEnding(lcd, world, ending, moment);
  if (!isHeaderTaken) for (const seat of snakes.keys()) drawScore(lcd, world, seat, moment);
}
