// Arena's play screen. The others are thin lines, as in Micro. A player's own snake is thick, so that it stands out with no colour.
import { OFFSETS } from '../../core/direction';
import { formatClock, ordinal } from '../../core/format';
import type { Cell } from '../../core/grid';
import { clearestPlace, darkPixelsIn } from '../../lcd/boxes';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_HEIGHT, LCD_WIDTH, PAPER, type Shade, TINTS } from '../../lcd/lcd';
import { sprite, spritesByDirection } from '../../lcd/sprite';
import { isFoodShown } from '../food-warning';
import type { Moment } from '../game';
import { hasBump, shadeAt, type Skin } from '../skins';
import { CELL_PIXELS } from '../walled';
import { type Field, FOOD, HEADS, pixelOf, stampOn } from '../walled-draw';
import { drawBursts, drawPoints, newsOf } from './crashes';
import { standingsIn } from './standings';
import { type ArenaSnake, type ArenaWorld, GRID } from './world';

export const CELLS = { left: 2, top: 8, pitch: CELL_PIXELS };
const FIELD: Field = { grid: GRID, ...CELLS };
const [TOP_LINE, FOOT_LINE] = [6, LCD_HEIGHT - 3];
const INSIDE = { x: 2, y: TOP_LINE + 1, width: LCD_WIDTH - 4, height: FOOT_LINE - TOP_LINE - 1 };
const BAR = { left: 3, place: 20, right: LCD_WIDTH - 2 };
const TAG_WIDTH = 32;

const OWN_HEADS = spritesByDirection(`
  .##.  ###.  ####  .###
  ####  ####  ####  ####
  ####  ####  ####  ####
  ####  ###.  .##.  .###
`);

/** For a second player at the keyboard. */
const HOLLOW_HEAD = sprite(`
  ####
  #oo#
  #oo#
  ####
`);

const STAR = sprite(`
  ..#..
  #####
  .###.
  .#.#.
`);

const cellsOf = ({ body, wreck }: ArenaSnake): readonly Cell[] => (body.length > 0 ? body : wreck);

/** A safe snake has gaps in it, since others can pass through. */
function drawOther(lcd: Lcd, snake: ArenaSnake, shade: Shade): void {
  const cells = cellsOf(snake);
  for (let i = 1; i < cells.length; i++) {
    const [x, y] = pixelOf(FIELD, cells[i]);
    const [dx, dy] = OFFSETS[GRID.directionTo(cells[i], cells[i - 1])];
    lcd.dot(x, y, shade);
    if (snake.phase === 'live' || snake.phase === 'crashed') lcd.dot(x + dx, y + dy, shade);
  }
  if (cells.length > 0) stampOn(lcd, FIELD, cells[0], HEADS[snake.steering.heading], shade);
}

/** It is thick, but for where it lies against itself, so that a coil can be followed. The second player's is made of beads. */
function drawOwn(lcd: Lcd, snake: ArenaSnake, shade: Shade, isSecond: boolean, skin?: Skin): void {
  const cells = cellsOf(snake);
  for (let i = cells.length - 1; i > 0; i--) {
    const [x, y] = pixelOf(FIELD, cells[i]);
    const own = skin ? shadeAt(skin, i) : shade;
    const [right, below] = (['right', 'down'] as const).map((way) => GRID.neighbour(cells[i], way));
    // How far along the body each neighbour is. Beyond the next cell, or round a corner, it is another turn of a coil.
    const [toRight, toBelow, toCorner] = [right, below, GRID.neighbour(right, 'down')].map((cell) =>
      cells.includes(cell) ? Math.abs(cells.indexOf(cell) - i) : 0,
    );
    const isBead = !isSecond || i % 2 === 0;
    lcd.dot(x, y, own);
    if (toRight === 1 || (toRight === 0 && isBead)) lcd.dot(x + 1, y, own);
    if (toBelow === 1 || (toBelow === 0 && isBead)) lcd.dot(x, y + 1, own);
    if (isBead && toRight <= 1 && toBelow <= 1 && toCorner <= 2) lcd.dot(x + 1, y + 1, own);
    if (skin && hasBump(skin, i)) lcd.fill(x - 1, y - 1, 2, 2, own);
  }
  if (cells.length === 0) return;
  const [x, y] = pixelOf(FIELD, cells[0]);
  lcd.stamp(isSecond ? HOLLOW_HEAD : OWN_HEADS[snake.steering.heading], x - 1, y - 1, shade);
}

/** As near to the head as it can stand and hide nothing. */
function drawTag(lcd: Lcd, head: Cell, name: string, shade: Shade): void {
  const [headX, headY] = pixelOf(FIELD, head);
  const text = TINY.cut(name, TAG_WIDTH);
  const tag = clearestPlace(lcd, { x: headX + 3, y: headY - 9, width: TINY.measure(text) + 1, height: 7 }, INSIDE);
  if (darkPixelsIn(lcd.pixels, tag) === 0) TINY.draw(lcd, text, tag.x + 1, tag.y + 1, shade);
}

/** Dotted lines from edge to edge that cross at the head. */
function pointOut(lcd: Lcd, head: Cell, shade: Shade): void {
  const [headX, headY] = pixelOf(FIELD, head);
  const dot = (x: number, y: number): void => {
    const isClear = darkPixelsIn(lcd.pixels, { x: x - 1, y: y - 1, width: 3, height: 3 }) === 0;
    if (isClear) lcd.dot(x, y, shade);
  };
  for (let x = INSIDE.x; x < INSIDE.x + INSIDE.width; x += 2) dot(x, headY);
  for (let y = CELLS.top; y < INSIDE.y + INSIDE.height; y += 2) dot(headX, y);
}

/** The time that is left, and then news of a crash, or else the player's place and score, and the leader. */
function drawBar(lcd: Lcd, world: ArenaWorld, moment: Moment): void {
  const { names, ownSeats } = moment;
  const standings = standingsIn(world);
  const own = ownSeats.flatMap((seat) => standings.find((each) => each.seat === seat) ?? []);
  const leader = own.find(({ place }) => place === 1) ?? standings.at(0);
  // It is rounded up, and leaves out the step that is under way, so a round starts at 2:00.
  const msLeft = Math.max(0, world.stepsLeft - 1) * world.stepMs;
  const news = newsOf(world, moment);
  if (TINY.measure(news?.text ?? '') <= BAR.right - BAR.place)
    TINY.draw(lcd, formatClock(1000 * Math.ceil(msLeft / 1000)), BAR.left, 0);
  if (news) return TINY.drawRight(lcd, TINY.cut(news.text, BAR.right - BAR.left), BAR.right, 0, TINTS[news.seat]);
  if (!leader || leader.score === 0) return;
  let x = BAR.place;
  for (const { seat, place, score } of own) {
    const text = own.length === 1 && leader.seat === seat ? ordinal(place) : `${ordinal(place)} ${score}`;
    TINY.draw(lcd, text, x, 0, TINTS[seat]);
    x += TINY.measure(text) + 3;
  }
  // Two players' figures fill the bar.
  if (own.length > 1) return;
  const text = `${TINY.cut(names[leader.seat], BAR.right - x - TINY.measure(` ${leader.score}`))} ${leader.score}`;
  const starX = BAR.right - TINY.measure(text) - STAR.width - 2;
  if (starX >= x) lcd.stamp(STAR, starX, 0, TINTS[leader.seat]);
  TINY.drawRight(lcd, text, BAR.right, 0, TINTS[leader.seat]);
}

/** The diamonds of foods that lie close would run into each other, so those are small squares. */
function drawFoods(lcd: Lcd, { foods }: ArenaWorld): void {
  for (const food of foods.filter(({ stepsLeft }) => isFoodShown(stepsLeft))) {
    const isCrowded = foods.some((other) => other !== food && GRID.distance(other.cell, food.cell) <= 2);
    if (isCrowded && food.isRemains) lcd.fill(...pixelOf(FIELD, food.cell), 2, 2);
    else stampOn(lcd, FIELD, food.cell, FOOD);
  }
}

export function drawArena(lcd: Lcd, world: ArenaWorld, moment: Moment): void {
  const { names, ownSeats, skin } = moment;
  const { snakes, isResuming } = world;
  // First, so that they hide nothing, and stay on the field.
  drawBursts(lcd, world, moment, FIELD);
  lcd.fill(0, 0, LCD_WIDTH, TOP_LINE, PAPER);
  for (const y of [TOP_LINE, FOOT_LINE]) lcd.fill(0, y, LCD_WIDTH, 1);
  drawBar(lcd, world, moment);
  drawFoods(lcd, world);
  snakes.forEach((snake, seat) => ownSeats.includes(seat) || drawOther(lcd, snake, TINTS[seat]));
  ownSeats.forEach((seat, i) => drawOwn(lcd, snakes[seat], TINTS[seat], i > 0, skin));
  drawPoints(lcd, world, moment, FIELD, INSIDE);
  const starting = ownSeats.filter(
    (seat) => snakes[seat].body.length > 0 && (snakes[seat].phase === 'waiting' || isResuming),
  );
  // The names first, since the lines would leave the second no room.
  for (const seat of starting) drawTag(lcd, snakes[seat].body[0], names[seat], TINTS[seat]);
  for (const seat of starting) pointOut(lcd, snakes[seat].body[0], TINTS[seat]);
}
