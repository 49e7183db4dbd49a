// Snake II's play screen.
import { isVertical, opposite } from '../../core/direction';
import { type Cell, NOWHERE } from '../../core/grid';
import { TINY } from '../../lcd/fonts/tiny';
import { type Lcd, LCD_WIDTH } from '../../lcd/lcd';
import type { Sprite } from '../../lcd/sprite';
import type { Moment } from '../game';
import { GRID } from '../numbered-mazes';
import { creatureCovers } from './placement';
import type { Snake2World } from './rules';
import * as art from './sprites';

const CELL = 4;
export const CELLS = { left: 3, top: 11, pitch: CELL };
export const left = (cell: Cell): number => 2 + CELL * GRID.x(cell);
export const top = (cell: Cell): number => 10 + CELL * GRID.y(cell);

export function drawSnake2(lcd: Lcd, world: Snake2World, { snakeShown }: Moment): void {
  const { creature, bulges } = world;
  const { body, tally } = world.snakes[0];
  TINY.draw(lcd, String(tally.score).padStart(4, '0'), 1, 0);
  lcd.fill(0, 6, LCD_WIDTH, 1);
  drawField(lcd, world);
  if (creature) {
    lcd.stamp(art.CREATURES[creature.kind], left(creature.cell), top(creature.cell));
    lcd.stamp(art.CREATURES[creature.kind], 66, 1);
    TINY.draw(lcd, String(creature.countdown).padStart(2, '0'), 76, 0);
  }
  if (!snakeShown) return;
  body.forEach((cell, i) =>
    lcd.stamp(i === 0 ? headSprite(world, cell) : segmentSprite(body, i, bulges.includes(cell)), left(cell), top(cell)),
  );
}

/** The border, the walls and the food. */
export function drawField(lcd: Lcd, { walls, food }: Pick<Snake2World, 'walls' | 'food'>): void {
  lcd.outline(0, 8, LCD_WIDTH, 40);
  if (food !== NOWHERE) lcd.stamp(art.FOOD, left(food), top(food));
  for (const cell of walls) {
    const joinsRight = GRID.x(cell) < GRID.width - 1 && walls.includes(cell + 1);
    const joinsBelow = walls.includes(cell + GRID.width);
    lcd.fill(left(cell) + 1, top(cell) + 1, joinsRight ? CELL : 2, 2);
    lcd.fill(left(cell) + 1, top(cell) + 1, 2, joinsBelow ? CELL : 2);
  }
}

function headSprite({ facing, food, creature }: Snake2World, head: Cell): Sprite {
  const ahead = GRID.neighbour(head, facing);
  return (ahead === food || creatureCovers(creature, ahead) ? art.OPEN_HEAD : art.HEAD)[facing];
}

export function segmentSprite(cells: readonly Cell[], i: number, bulging: boolean): Sprite {
  const forwards = GRID.directionTo(cells[i], cells[i - 1]);
  if (i === cells.length - 1) return art.TAIL[forwards];
  const backwards = GRID.directionTo(cells[i], cells[i + 1]);
  if (backwards === opposite(forwards)) return (bulging ? art.BULGE : art.BODY)[forwards];
  const [vertical, horizontal] = isVertical(forwards) ? [forwards, backwards] : [backwards, forwards];
  return (bulging ? art.BULGING_CORNER : art.CORNER)[(vertical === 'up' ? 0 : 2) + (horizontal === 'left' ? 0 : 1)];
}
