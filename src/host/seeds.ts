// Seeds that no player can foresee.
import { randomInt } from 'node:crypto';
import { toSeed } from '../core/random';

export const freshSeed = (): number => toSeed(randomInt(2 ** 31));
