// What the autopilot does when it finds no safe way to the food, since lap after lap would look as if it were stuck.
import type { Direction } from '../core/direction';
import { BLOCKED, type BotField } from '../games/bot-field';

/** How long it looks for a safe way: five seconds at level 9. */
export const MAX_STUCK_STEPS = 56;

/** Goes for the food anyway. With no way there at all, it crashes if it can, and otherwise keeps its heading. */
export function giveUp(field: BotField, snake: readonly number[], food: number, heading: Direction): Direction {
  const [head] = snake;
  // The neck cannot be turned into, and the tail moves off.
  const isFatal = (cell: number): boolean => cell === BLOCKED || snake.slice(2, -1).includes(cell);
  const next = field.shortestPath(head, food, field.mark(snake))?.[0] ?? field.exits[head].find(isFatal);
  return next === undefined ? heading : field.directionTo(head, next);
}
