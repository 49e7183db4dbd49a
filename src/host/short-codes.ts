// Short random codes to read out or to type: a room's, and the one that links a key. A game's code is in match/code.ts.
import { randomInt } from 'node:crypto';

/** None looks like another, on the LCD or in a chat: no 0, O, Q, 1, I, L, 2, Z, 5, S, 8, B, U or V. */
const LETTERS = '34679ACDEFGHJKMNPRTWXY';

export const asShortCode = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');

export function newShortCode(length: number, isTaken: (code: string) => boolean): string {
  for (;;) {
    const code = Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join('');
    if (!isTaken(code)) return code;
  }
}
