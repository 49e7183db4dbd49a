// Players' names. They are shown to others, so they hold only what the LCD's fonts have and no terminal acts on.
import { toAscii } from '../core/text';
import { BOT_NAMES, YOU } from '../games/opponents';
import { MAX_NAME } from '../settings/settings';

const RESERVED = new RegExp(`^(guest(-\\d*)?|${[YOU, ...BOT_NAMES].join('|')})$`, 'i');

export const isValidName = (name: string): boolean =>
  /^[A-Za-z0-9][\w.-]*$/.test(name) && name.length <= MAX_NAME && !RESERVED.test(name);

export const guestName = (number: number): string => `guest-${number}`;

/** The name itself if it is valid and free, or else the nearest that is. */
export function nameFor(wanted: string, isTaken: (name: string) => boolean): string {
  const plain = toAscii(wanted.slice(0, 16 * MAX_NAME))
    .replace(/[^\w.-]/g, '')
    .replace(/^[_.-]+/, '');
  const stem = plain === '' || /^guest/i.test(plain) ? 'player' : plain;
  let name = isValidName(wanted) ? wanted : stem.slice(0, MAX_NAME);
  for (let number = 2; !isValidName(name) || isTaken(name); number++)
    name = stem.slice(0, MAX_NAME - String(number).length) + number;
  return name;
}
