// A bot's stand-in for chance. It goes by the snake's place and not its seat, and keeps two like bots from moving as mirror images.
import type { Board } from '../index';

/** From 0 to 99, and the same whenever the board is. */
export function whim({ snakes = [], foods, stepsLeft = 0, round = 0 }: Board, seat: number): number {
  const facts = [stepsLeft, round, ...[snakes[seat].cells[0], ...foods].flatMap(({ x, y }) => [x, y])];
  const mixed = facts.reduce((sum, fact) => Math.imul(sum ^ (sum >>> 15) ^ fact, 0x2c1b3c6d), 1);
  return (mixed >>> 8) % 100;
}
