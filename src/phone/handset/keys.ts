// The phone's keys and ours, and what each means on each kind of screen.
import { type Direction, DIRECTIONS, isVertical, turnLeft, turnRight } from '../../core/direction';

const KEYPAD_KEYS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '*', '#'] as const;
/** `up` and `down` are the scroll keys, `menu` is the soft key. */
const PHONE_KEYS = [...KEYPAD_KEYS, 'up', 'down', 'menu', 'c'] as const;
const OWN_KEYS = [
  'steer-up',
  'steer-right',
  'steer-down',
  'steer-left',
  'action',
  'pause',
  'restart',
  'escape',
] as const;

export const KEYS = [...PHONE_KEYS, ...OWN_KEYS] as const;
/** Keys that only a terminal has, and the API does not offer. The first two are C, but for a few screens. */
type TerminalKey =
  | 'erase'
  | 'more'
  | 'accept'
  | 'ask-to-quit'
  | `second-${Direction}`
  | `type-${string}`
  | 'backspace'
  | 'go-back'
  | `corner-${'up' | 'down'}-${'left' | 'right'}`
  | `wheel-${'up' | 'down'}`;

export type AnyKey = Key | TerminalKey;
/** One player, two at one keyboard, typing, or a screen that any key leaves. */
export type KeysFor = 'one' | 'two' | 'text' | 'any';
export type Key = (typeof KEYS)[number];
export type KeypadKey = (typeof KEYPAD_KEYS)[number];
export type PhoneKey = (typeof PHONE_KEYS)[number];

export const typedText = (key: AnyKey): string | undefined =>
  key.startsWith('type-') ? key.slice('type-'.length) : undefined;
export const isKeypadKey = (key: string): key is KeypadKey => KEYPAD_KEYS.includes(key as KeypadKey);
export const isScrollKey = (key: AnyKey): key is 'up' | 'down' => key === 'up' || key === 'down';
export const isMenuOrC = (key: AnyKey): boolean => key === 'menu' || key === 'c' || key === 'action';

const ON_MENUS: Partial<Record<AnyKey, PhoneKey>> = {
  'steer-up': 'up',
  'steer-down': 'down',
  action: 'menu',
  'corner-up-right': 'up',
  'corner-down-right': 'down',
  'wheel-up': 'up',
  'wheel-down': 'down',
};

/** The phone's key that this one stands for away from the board, if any. */
export function asMenuKey(key: AnyKey): PhoneKey | undefined {
  return ON_MENUS[key] ?? PHONE_KEYS.find((phoneKey) => phoneKey === key);
}

const STRAIGHT: Partial<Record<AnyKey, Direction>> = { 2: 'up', 6: 'right', 8: 'down', 4: 'left' };
const DIAGONAL: Partial<Record<AnyKey, readonly [vertical: Direction, horizontal: Direction]>> = {
  1: ['up', 'left'],
  3: ['up', 'right'],
  7: ['down', 'left'],
  9: ['down', 'right'],
  'corner-up-left': ['up', 'left'],
  'corner-up-right': ['up', 'right'],
  'corner-down-left': ['down', 'left'],
  'corner-down-right': ['down', 'right'],
};

/** The direction that a key asks for, given the snake's heading. */
export function steeringOf(key: AnyKey, heading: Direction): Direction | undefined {
  if (key === '*' || key === 'up') return turnLeft(heading);
  if (key === '#' || key === 'down') return turnRight(heading);
  const diagonal = DIAGONAL[key];
  if (diagonal) return diagonal[isVertical(heading) ? 1 : 0];
  return STRAIGHT[key] ?? DIRECTIONS.find((direction) => key === `steer-${direction}`);
}

/** Whether it turns either player's snake, on a board. */
export const steers = (key: AnyKey): boolean => steeringOf(key, 'up') !== undefined || key.startsWith('second-');

const SAME_AS_DIGIT: Partial<Record<AnyKey, PhoneKey>> = {
  'steer-up': '2',
  'steer-left': '4',
  'steer-right': '6',
  'steer-down': '8',
  'corner-up-left': '1',
  'corner-up-right': '3',
  'corner-down-left': '7',
  'corner-down-right': '9',
};

/** The key that a hand would press on the phone to do the same, if there is one. */
export function handsetKey(key: AnyKey, inPlay: boolean): PhoneKey | undefined {
  if (key === 'backspace' || key === 'go-back' || key === 'pause') return 'c';
  return inPlay ? (SAME_AS_DIGIT[key] ?? asMenuKey(key)) : (asMenuKey(key) ?? SAME_AS_DIGIT[key]);
}
