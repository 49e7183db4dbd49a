// Arena's play screen. The others are thin lines, as in Micro. A player's own snake is thick, so that it stands out with no colour.
import { OFFSETS } from '../../core/direction';
import type { Cell } from '../../core/grid';
import { dotWhereClear } from '../../lcd/boxes';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH, type Shade, TINTS } from '../../lcd/lcd';
import type { Sprite } from '../../lcd/sprite';
import { isFoodShown } from '../food-warning';
import type { Moment } from '../game';
import { hasBump, shadeAt, type Skin } from '../skins';
import { FOOD, HEADS, pixelOf, stampOn } from '../walled-draw';
import { drawBar } from './bar';
import { drawCrashes } from './crashes';
import { drawLabel } from './label';
import { CELLS, FIELD, FOOT_LINE, INSIDE, OWN_HEADS, STAR, TOP_LINE } from './layout';
import { leaderIn, standingsIn } from './standings';
import { type ArenaSnake, type ArenaWorld, GRID } from './world';

const TAG_WIDTH = 32;

const cellsOf = ({ body, wreck }: ArenaSnake): readonly Cell[] => (body.length > 0 ? body : wreck);

/** A safe snake has gaps in it, since others can pass through. */
function drawOther(lcd: Lcd, snake: ArenaSnake, shade: Shade, head: Sprite): void {
  const cells = cellsOf(snake);
  for (let i = 1; i < cells.length; i++) {
    const [x, y] = pixelOf(FIELD, cells[i]);
    const [dx, dy] = OFFSETS[GRID.directionTo(cells[i], cells[i - 1])];
    lcd.dot(x, y, shade);
    if (snake.phase === 'live' || snake.phase === 'crashed') lcd.dot(x + dx, y + dy, shade);
  }
  if (cells.length > 0) stampOn(lcd, FIELD, cells[0], head, shade);
}

/** It is thick, but for where it lies against itself, so that a coil can be followed. */
function drawOwn(lcd: Lcd, snake: ArenaSnake, shade: Shade, head: Sprite, skin?: Skin): void {
  const cells = cellsOf(snake);
  for (let i = cells.length - 1; i > 0; i--) {
    const [x, y] = pixelOf(FIELD, cells[i]);
    const own = skin ? shadeAt(skin, i) : shade;
    const [right, below] = (['right', 'down'] as const).map((way) => GRID.neighbour(cells[i], way));
    // How far along the body each neighbour is. Beyond the next cell, or round a corner, it is another turn of a coil.
    const [toRight, toBelow, toCorner] = [right, below, GRID.neighbour(right, 'down')].map((cell) =>
      cells.includes(cell) ? Math.abs(cells.indexOf(cell) - i) : 0,
    );
    lcd.dot(x, y, own);
    if (toRight <= 1) lcd.dot(x + 1, y, own);
    if (toBelow <= 1) lcd.dot(x, y + 1, own);
    if (toRight <= 1 && toBelow <= 1 && toCorner <= 2) lcd.dot(x + 1, y + 1, own);
    if (skin && hasBump(skin, i)) lcd.fill(x - 1, y - 1, 2, 2, own);
  }
  if (cells.length === 0) return;
  const [x, y] = pixelOf(FIELD, cells[0]);
  lcd.stamp(head, x - 1, y - 1, shade);
}

function drawTag(lcd: Lcd, head: Cell, name: string, shade: Shade): void {
  const [x, y] = pixelOf(FIELD, head);
  drawLabel(lcd, TINY.cut(name, TAG_WIDTH), { x: x + 3, y: y - 9 }, shade);
}

/** Dotted lines from edge to edge that cross at the head. */
function pointOut(lcd: Lcd, head: Cell, shade: Shade): void {
  const [x, y] = pixelOf(FIELD, head);
  const across = Array.from({ length: GRID.width }, (_, i) => ({ x: CELLS.left + i * CELLS.pitch, y }));
  const down = Array.from({ length: GRID.height }, (_, i) => ({ x, y: CELLS.top + i * CELLS.pitch }));
  dotWhereClear(lcd, [...across, ...down], INSIDE, shade);
}

/** The diamonds of foods that lie close would run into each other, so those are squares, or dots where squares would touch. */
function drawFoods(lcd: Lcd, { foods }: ArenaWorld): void {
  for (const { cell } of foods.filter(({ stepsLeft }) => isFoodShown(stepsLeft))) {
    const [x, y] = pixelOf(FIELD, cell);
    const gaps = foods
      .filter((other) => other.cell !== cell)
      .map((other) => pixelOf(FIELD, other.cell))
      .map(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y) / CELLS.pitch);
    const nearest = Math.min(...gaps);
    const side = nearest < 2 ? 1 : 2;
    if (nearest <= 2) lcd.fill(x, y, side, side);
    else stampOn(lcd, FIELD, cell, FOOD);
  }
}

export function drawArena(lcd: Lcd, world: ArenaWorld, moment: Moment): void {
  const { names, ownSeats, skin } = moment;
  const { snakes, isResuming } = world;
  for (const y of [TOP_LINE, FOOT_LINE]) lcd.fill(0, y, LCD_WIDTH, 1);
  drawBar(lcd, world, moment);
  drawFoods(lcd, world);
  const leader = leaderIn(standingsIn(world), ownSeats)?.seat;
  for (const [seat, snake] of snakes.entries())
    if (!ownSeats.includes(seat))
      drawOther(lcd, snake, TINTS[seat], seat === leader ? STAR : HEADS[snake.steering.heading]);
  ownSeats.forEach((seat, i) =>
    drawOwn(lcd, snakes[seat], TINTS[seat], OWN_HEADS[i][snakes[seat].steering.heading], skin),
  );
  drawCrashes(lcd, world, moment);
  const starting = ownSeats.filter(
    (seat) => snakes[seat].body.length > 0 && (snakes[seat].phase === 'waiting' || isResuming),
  );
  // The names first, since the lines would leave the second no room.
  for (const seat of starting) drawTag(lcd, snakes[seat].body[0], names[seat], TINTS[seat]);
  for (const seat of starting) pointOut(lcd, snakes[seat].body[0], TINTS[seat]);
}
