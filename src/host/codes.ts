// Short codes to read out or to type, for rooms and for linking keys.
import { randomInt } from 'node:crypto';

/** None looks like another, on the LCD or in a chat: no 0, O, Q, 1, I, L, 2, Z, 5, S, 8, B, U or V. */
const LETTERS = '34679ACDEFGHJKMNPRTWXY';

export const asCode = (typed: string): string => typed.toUpperCase().replace(/[\s-]/g, '');

export function newCode(length: number, isTaken: (code: string) => boolean): string {
  for (;;) {
    const code = Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join('');
    if (!isTaken(code)) return code;
  }
}
