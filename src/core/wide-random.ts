// A generator that passes through all 2³² of its states, for games that need not draw the phone's own numbers.
import type { Random } from './random';

/** 2³² over the golden ratio. It is odd, so adding it leaves out no state. */
const STRIDE = 0x9e3779b9;

/** A counter, stirred so that neighbouring seeds have nothing in common. */
export function wideBelow(random: Random, limit: number): number {
  random.state = (random.state + STRIDE) >>> 0;
  let mixed = Math.imul(random.state ^ (random.state >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) % limit;
}
