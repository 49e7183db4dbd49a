// Repeatable noise, which keeps two bots of one kind from mirroring each other. It depends on where a snake is, and
// not on its seat.
import type { Board } from './board';

/** From 0 to 99, and the same whenever the board is. */
export function noise({ snakes = [], foods, stepsLeft = 0, round = 0 }: Board, seat: number): number {
  const facts = [stepsLeft, round, ...[snakes[seat].cells[0], ...foods].flatMap(({ x, y }) => [x, y])];
  const mixed = facts.reduce((sum, fact) => Math.imul(sum ^ (sum >>> 15) ^ fact, 0x2c1b3c6d), 1);
  return (mixed >>> 8) % 100;
}
