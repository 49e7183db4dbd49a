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

/** The second player's is chequered. */
function drawOwn(lcd: Lcd, snake: ArenaSnake, shade: Shade, isSecond: boolean, skin?: Skin): void {
  const cells = cellsOf(snake);
  for (let i = cells.length - 1; i > 0; i--) {
    const [x, y] = pixelOf(FIELD, cells[i]);
    lcd.fill(x, y, CELL_PIXELS, CELL_PIXELS, skin ? shadeAt(skin, i) : shade);
    if (skin && hasBump(skin, i)) lcd.fill(x - 1, y - 1, 2, 2, shadeAt(skin, i));
    if (isSecond) for (const step of [0, 1]) lcd.dot(x + step, y + 1 - step, PAPER);
  }
  if (cells.length === 0) return;
  const [x, y] = pixelOf(FIELD, cells[0]);
  lcd.stamp(isSecond ? HOLLOW_HEAD : OWN_HEADS[snake.steering.heading], x - 1, y - 1, shade);
}

/** Dotted lines from edge to edge that cross at the head, and a name beside it if that hides nothing. */
function pointOut(lcd: Lcd, head: Cell, name: string, shade: Shade): void {
  const [headX, headY] = pixelOf(FIELD, head);
  const text = TINY.cut(name, TAG_WIDTH);
  const width = TINY.measure(text) + 1;
  const tag = clearestPlace(lcd, { x: headX + 3, y: headY - 9, width, height: 7 }, INSIDE);
  const isTagged =
    darkPixelsIn(lcd.pixels, tag) === 0 && Math.hypot(tag.x + width / 2 - headX, tag.y + 3 - headY) < width;
  const dot = (x: number, y: number): void => {
    const isClear = darkPixelsIn(lcd.pixels, { x: x - 1, y: y - 1, width: 3, height: 3 }) === 0;
    if (isClear) lcd.dot(x, y, shade);
  };
  if (isTagged) TINY.draw(lcd, text, tag.x + 1, tag.y + 1, shade);
  for (let x = INSIDE.x; x < INSIDE.x + INSIDE.width; x += 2) dot(x, headY);
  for (let y = CELLS.top; y < INSIDE.y + INSIDE.height; y += 2) dot(headX, y);
}

/** The time that is left, the player's place and score, and the leader. Two players have a place each. */
function drawBar(lcd: Lcd, world: ArenaWorld, names: readonly string[], ownSeats: readonly number[]): void {
  const standings = standingsIn(world);
  const own = ownSeats.flatMap((seat) => standings.find((each) => each.seat === seat) ?? []);
  const leader = own.find(({ place }) => place === 1) ?? standings.at(0);
  // It is rounded up, and leaves out the step that is under way, so a round starts at 2:00.
  const msLeft = Math.max(0, world.stepsLeft - 1) * world.stepMs;
  TINY.draw(lcd, formatClock(1000 * Math.ceil(msLeft / 1000)), BAR.left, 0);
  if (!leader || leader.score === 0) return;
  let x = BAR.place;
  for (const { seat, place, score } of own) {
    const text = own.length > 1 || leader.seat === seat ? ordinal(place) : `${ordinal(place)} ${score}`;
    TINY.draw(lcd, text, x, 0, TINTS[seat]);
    x += TINY.measure(text) + 2;
  }
  const text = `${TINY.cut(names[leader.seat], BAR.right - x - TINY.measure(` ${leader.score}`))} ${leader.score}`;
  const starX = BAR.right - TINY.measure(text) - STAR.width - 2;
  if (starX >= x) lcd.stamp(STAR, starX, 0, TINTS[leader.seat]);
  TINY.drawRight(lcd, text, BAR.right, 0, TINTS[leader.seat]);
}

export function drawArena(lcd: Lcd, world: ArenaWorld, { names, ownSeats, skin }: Moment): void {
  const { snakes, foods, isResuming } = world;
  for (const y of [TOP_LINE, FOOT_LINE]) lcd.fill(0, y, LCD_WIDTH, 1);
  drawBar(lcd, world, names, ownSeats);
  for (const { cell, stepsLeft } of foods) if (isFoodShown(stepsLeft)) stampOn(lcd, FIELD, cell, FOOD);
  snakes.forEach((snake, seat) => ownSeats.includes(seat) || drawOther(lcd, snake, TINTS[seat]));
  ownSeats.forEach((seat, i) => drawOwn(lcd, snakes[seat], TINTS[seat], i > 0, skin));
  for (const seat of ownSeats) {
    const { phase, body } = snakes[seat];
    if (body.length > 0 && (phase === 'waiting' || isResuming)) pointOut(lcd, body[0], names[seat], TINTS[seat]);
  }
}
