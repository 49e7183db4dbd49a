// Which keyboard keys do what, and how keys are named in settings.json.
import { listAlternatives, quote } from '../core/format';
import { FormatError } from '../core/schema';

const NAMED_KEYS = [
  'Up',
  'Down',
  'Left',
  'Right',
  'Enter',
  'Space',
  'Backspace',
  'Tab',
  'Escape',
  'PageUp',
  'PageDown',
  'Insert',
  'Delete',
];

/** `up2` and the like steer the second snake where two share the keyboard, and are the same as `up` elsewhere. */
const QWERTY_BINDINGS = {
  up: ['w', 'k'],
  down: ['s', 'j'],
  left: ['a', 'h'],
  right: ['d', 'l'],
  up2: ['Up'],
  down2: ['Down'],
  left2: ['Left'],
  right2: ['Right'],
  select: ['Enter'],
  halt: ['Space'],
  back: ['Backspace'],
  scrollUp: ['PageUp'],
  scrollDown: ['PageDown'],
  pause: ['p'],
  restart: ['r'],
  more: ['Tab'],
  accept: ['y'],
  mute: ['m'],
  help: ['?'],
  escape: ['Escape'],
  quit: ['q'],
};

export type KeyAction = keyof typeof QWERTY_BINDINGS;
export const ACTIONS = Object.keys(QWERTY_BINDINGS) as readonly KeyAction[];
export type Bindings = Readonly<Record<KeyAction, readonly string[]>>;

/** By seat, each in the order of W, A, S and D. */
const STEERING_ACTIONS: readonly (readonly KeyAction[])[] = [
  ['up', 'left', 'down', 'right'],
  ['up2', 'left2', 'down2', 'right2'],
];

export const LAYOUTS = ['qwerty', 'azerty', 'dvorak', 'colemak'] as const;
type Layout = (typeof LAYOUTS)[number];

/** The keys in the places of W, A, S and D, and another key for whatever they take away. */
const LAYOUT_BINDINGS: Readonly<Record<Layout, Partial<Bindings>>> = {
  qwerty: {},
  azerty: { up: ['z', 'k'], left: ['q', 'h'], quit: ['x'] },
  dvorak: { up: [',', 'k'], down: ['o', 'j'], right: ['e', 'l'] },
  colemak: { down: ['r', 'j'], right: ['s', 'l'], restart: ['n'] },
};

/** The player's own bindings, with the layout's for the rest. A key that the player has taken leaves its default action. */
export function bindingsOf({ keys, layout }: { keys: Partial<Bindings>; layout: Layout }): Bindings {
  // An arrow that is listed under its own direction still belongs to the second player.
  const isTakenFrom = (action: KeyAction, key: string): boolean =>
    Object.entries(keys).some(([other, taken]) => `${other}2` !== action && taken.includes(key));
  const defaults = { ...QWERTY_BINDINGS, ...LAYOUT_BINDINGS[layout] };
  const keysOf = (action: KeyAction): readonly string[] =>
    keys[action] ?? defaults[action].filter((key) => !isTakenFrom(action, key));
  return Object.fromEntries(ACTIONS.map((action) => [action, keysOf(action)])) as Bindings;
}

const SHORT_NAMES: Readonly<Partial<Record<string, string>>> = { Escape: 'Esc', PageUp: 'PgUp', PageDown: 'PgDn' };

export const keyLabel = (name: string): string => SHORT_NAMES[name] ?? (name.length === 1 ? name.toUpperCase() : name);

/** Such as "WASD" and "Arrows", by seat. */
export function steeringNames(bindings: Bindings): string[] {
  return STEERING_ACTIONS.map((actions, seat) => {
    const keys = actions.map((action) => bindings[action].at(0) ?? '');
    if (keys.join() === 'Up,Left,Down,Right') return 'Arrows';
    return keys.every((key) => /^[!-~]$/.test(key)) ? keys.join('').toUpperCase() : `P${seat + 1}`;
  });
}

function readKeyName(value: unknown, place: string): string {
  const text =
    value === ' '
      ? 'space'
      : typeof value === 'string' || typeof value === 'number'
        ? String(value).trim().toLowerCase()
        : '';
  const name =
    NAMED_KEYS.find((named) => named.toLowerCase() === text) ?? (/^[^\p{C}\p{Z}]$/u.test(text) ? text : undefined);
  if (name) return name;
  throw new FormatError(
    `${place} must name keys, each one character or ${listAlternatives(NAMED_KEYS)}; not ${quote(value)}`,
  );
}

/** Takes a list of key names, or one string of them parted by commas or spaces. */
export function readKeyNames(value: unknown, place: string): string[] {
  if (Array.isArray(value)) return value.map((item) => readKeyName(item, place));
  const parts = typeof value === 'string' && value.length > 1 ? value.trim().split(/[\s,]+/) : [value];
  return parts.map((part) => readKeyName(part, place));
}

/** "{pause}" stands for the first key of that action. A hint whose action has no key is dropped. */
export function fillIn(templates: readonly string[], bindings: Bindings): string[] {
  const keys: Partial<Record<string, readonly string[]>> = {
    ...bindings,
    players: [steeringNames(bindings).join(' against ')],
    quit: [...bindings.quit, 'Ctrl-C'],
  };
  return templates
    .map((template) => template.replace(/\{(\w+)\}/g, (name, action: string) => keyLabel(keys[action]?.at(0) ?? name)))
    .filter((hint) => !/\{\w+\}/.test(hint));
}
