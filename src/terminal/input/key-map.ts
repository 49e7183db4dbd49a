// What a named key does, by the player's bindings.
import { printable } from '../../core/text';
import { type AnyKey, isKeypadKey, type KeysFor } from '../../phone/handset/keys';
import { ACTIONS, bindingsOf, type KeyAction } from '../../settings/bindings';
import type { Settings } from '../../settings/settings';
import { latinKeyAt } from './alphabets';
import { PASTE, type Token } from './key-decoder';

/** A key for the phone, or something for the session to do. */
export type Command = AnyKey | 'mute' | 'help' | 'quit' | 'suspend' | 'repaint';
export type KeyMap = (token: Token) => Command | undefined;

const COMMANDS: Readonly<Record<KeyAction, Command>> = {
  up: 'steer-up',
  down: 'steer-down',
  left: 'steer-left',
  right: 'steer-right',
  up2: 'steer-up',
  down2: 'steer-down',
  left2: 'steer-left',
  right2: 'steer-right',
  select: 'menu',
  halt: 'action',
  back: 'backspace',
  scrollUp: 'up',
  scrollDown: 'down',
  pause: 'pause',
  restart: 'restart',
  more: 'more',
  accept: 'accept',
  mute: 'mute',
  help: 'help',
  escape: 'go-back',
  quit: 'quit',
};

const WHEN_SHARED: Readonly<Partial<Record<KeyAction, Command>>> = {
  up2: 'second-up',
  down2: 'second-down',
  left2: 'second-left',
  right2: 'second-right',
  // It lies beside the first player's keys.
  quit: 'ask-to-quit',
};

/** These hold whatever the bindings leave out, so that no settings file can lock the player in. */
const ALWAYS: readonly (readonly [Token, Command])[] = [
  ['Up', 'steer-up'],
  ['Down', 'steer-down'],
  ['Left', 'steer-left'],
  ['Right', 'steer-right'],
  ['Home', 'corner-up-left'],
  ['End', 'corner-down-left'],
  ['Ctrl-C', 'quit'],
  ['Ctrl-L', 'repaint'],
  ['Ctrl-Z', 'suspend'],
];

/** `isShared` is for two players at one keyboard. */
export function createKeyMap(settings: Pick<Settings, 'keys' | 'layout'>, isShared = false): KeyMap {
  const bindings = bindingsOf(settings);
  const bound = ACTIONS.flatMap((action) =>
    bindings[action].map((token): [Token, Command] => [token, (isShared && WHEN_SHARED[action]) || COMMANDS[action]]),
  );
  const commands = new Map([...ALWAYS, ...bound]);
  // Without Num Lock, these are the keypad's other two corners.
  if (commands.get('PageUp') === 'up') commands.set('PageUp', 'corner-up-right');
  if (commands.get('PageDown') === 'down') commands.set('PageDown', 'corner-down-right');
  return (typed) => {
    if (typed.startsWith(PASTE)) return `type-${typed.slice(PASTE.length)}`;
    const token = [...typed].length === 1 ? typed.toLowerCase() : typed;
    const key = commands.has(token) ? token : latinKeyAt(token, settings.layout);
    return commands.get(key) ?? (isKeypadKey(key) ? key : undefined);
  };
}

const WHILE_TYPING = new Map<Token, Command>([
  ...ALWAYS,
  ['Space', 'type- '],
  ['Backspace', 'erase'],
  ['Enter', 'menu'],
  ['Escape', 'go-back'],
]);

/** Line breaks and tabs become spaces, and other control codes are left out. */
const plainLine = (text: string): string =>
  [...text.replace(/\s+/g, ' ')]
    .filter((character) => printable(character) === character)
    .join('')
    .trim();

/** For a screen that takes text, on which no binding applies. */
const typingKeyMap: KeyMap = (token) => {
  if (token.startsWith(PASTE)) return `type-${plainLine(token.slice(PASTE.length))}`;
  return WHILE_TYPING.get(token) ?? ([...token].length === 1 ? `type-${token}` : undefined);
};

export function keyMapsFor(settings: Pick<Settings, 'keys' | 'layout'>): Record<KeysFor, KeyMap> {
  const one = createKeyMap(settings);
  return { one, two: createKeyMap(settings, true), text: typingKeyMap, any: (token) => one(token) ?? 'go-back' };
}
