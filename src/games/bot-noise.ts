// Repeatable noise, which keeps two bots of one kind from mirroring each other. It depends on where a snake is, and
// not on its seat.
import type { Board } from './board';

const mix = (sum: number, fact: number): number => Math.imul(sum ^ (sum >>> 15) ^ fact, 0x2c1b3c6d);

/** From 0 to 99, and the same whenever the board is. */
export function noise({ snakes = [], foods, stepsLeft = 0, round = 0 }: Board, seat: number): number {
  const [head] = snakes[seat].cells;
  let mixed = [stepsLeft, round, head.x, head.y].reduce(mix, 1);
  for (const { x, y } of foods) mixed = mix(mix(mixed, x), y);
  return (mixed >>> 8) % 100;
}
