// What pays in Arena.
import { START_LENGTH } from './placement';

export const FOOD_POINTS = 1;
/** Under rules 1, every hit paid this. */
const FLAT_HIT_POINTS = 5;
/** The most that one snake is worth to another in a round, so that friends cannot feed a player. */
export const MOST_FROM_ONE = 12;

/** For a hit on a snake of this length, which has brought the scorer `earned` so far. */
export function hitPoints(rules: number, length: number, earned: number): number {
  return rules === 1 ? FLAT_HIT_POINTS : Math.max(0, Math.min(length - START_LENGTH, MOST_FROM_ONE - earned));
}
