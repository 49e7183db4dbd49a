// Players' names. They are shown to others, so they hold only what the LCD's fonts have and no terminal acts on.
import { firstFree } from '../../core/free-name';
import { toAscii } from '../../core/text';
import { BOT_NAMES, COLOUR_NAMES, YOU } from '../../games/opponents';
import { MAX_NAME } from '../../settings/settings';

const RESERVED = new RegExp(`^(guest(-\\d*)?|${[YOU, ...BOT_NAMES].join('|')})$`, 'i');

export const isValidName = (name: string): boolean =>
  /^[A-Za-z0-9][\w.-]*$/.test(name) && name.length <= MAX_NAME && !RESERVED.test(name);

/** The owner could not tell such a name from an address. Released hosts may have them, so they are still valid. */
const LIKE_AN_ADDRESS = /^\d+(\.\d+){3}$/;

/** What is left of a name to the eye. On the LCD, and in many fonts, these letters and digits look alike. */
export function lookOf(name: string): string {
  const plain = name.toLowerCase().replace(/[_.-]/g, '').replaceAll('rn', 'm').replaceAll('vv', 'w');
  return plain.replace(/[i105]/g, (character) => ({ 0: 'o', 5: 's' })[character] ?? 'l');
}

const OFFICIAL = [
  'admin',
  'administrator',
  'guest',
  'host',
  'mod',
  'moderator',
  'owner',
  'root',
  'server',
  'snake',
  'system',
].map(lookOf);
const SEAT_NAMES = [YOU, ...BOT_NAMES, ...COLOUR_NAMES, 'bot'].map(lookOf);

/** Whether it could be taken for the host's own voice, with or without a number behind it. */
const seemsOfficial = (name: string): boolean =>
  [name, name.replace(/(?<![\d_.-])[\d_.-]+$/, '')].some((form) => OFFICIAL.includes(lookOf(form)));

export const guestName = (number: number): string => `guest-${number}`;

/** The name itself if it may be chosen and is free, or else the nearest that is. A stored name need only be valid. */
export function nameFor(wanted: string, isTaken: (name: string) => boolean): string {
  const plain = toAscii(wanted.slice(0, 16 * MAX_NAME))
    .replace(/[^\w.-]/g, '')
    .replace(/^[_.-]+/, '');
  const isAddress = LIKE_AN_ADDRESS.test(plain.slice(0, MAX_NAME));
  const stem =
    plain === '' || isAddress || /^guest/i.test(plain) || seemsOfficial(plain.slice(0, MAX_NAME)) ? 'player' : plain;
  const first = isValidName(wanted) && !isAddress && !seemsOfficial(wanted) ? wanted : stem.slice(0, MAX_NAME);
  const numbered = (number: number): string => stem.slice(0, MAX_NAME - String(number).length) + number;
  return firstFree(first, numbered, (name) => !isValidName(name) || SEAT_NAMES.includes(lookOf(name)) || isTaken(name));
}

/** For a change of name: it may be spelt in Latin letters, but is otherwise as it was asked for or not at all. */
export function exactName(wanted: string): string | undefined {
  const name = nameFor(wanted, () => false);
  return name === toAscii(wanted) ? name : undefined;
}

/** Why a name that has been typed on the LCD will not do. */
export function objectionTo(wanted: string, isTaken: (name: string) => boolean): string | undefined {
  const name = exactName(wanted);
  if (!name) return /^[\w.-]+$/.test(wanted) ? 'Not allowed' : 'Use A-Z, 0-9 . _ -';
  return isTaken(name) ? 'That name is taken' : undefined;
}
