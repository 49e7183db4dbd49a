// The phone's rand(): a linear congruential generator.
const MULTIPLIER = 0x625f;
const INCREMENT = 0x3623;
const MODULUS = 0xfff1;
/** Maps to itself, so every number would be the same. */
const STUCK_STATE = 45988;

export const POWER_ON_SEED = 1;
export const SEED_RULE = `a whole number from 0 to ${MODULUS - 1} other than ${STUCK_STATE}`;

export function isSeed(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < MODULUS && value !== STUCK_STATE;
}

/** Folds any whole number from 0 up into a usable state. */
export function toSeed(value: number): number {
  const state = value % MODULUS;
  return state === STUCK_STATE ? POWER_ON_SEED : state;
}

export interface Random {
  state: number;
}

export function nextNumber(random: Random): number {
  random.state = (random.state * MULTIPLIER + INCREMENT) % MODULUS;
  return random.state;
}

export const below = (random: Random, limit: number): number => nextNumber(random) % limit;

export const pick = <T>(random: Random, items: readonly T[]): T => items[below(random, items.length)];
