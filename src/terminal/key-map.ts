// What a named key does, by the player's bindings.
import { isKeypadKey, type Key } from '../phone/keys';
import { type Action, ACTIONS, type Bindings } from '../settings/bindings';
import type { Token } from './key-decoder';

/** A key for the phone, or something for the terminal side to do. */
export type Command = Key | 'mute' | 'help' | 'quit' | 'suspend';

const COMMANDS: Readonly<Record<Action, Command>> = {
  up: 'steer-up',
  down: 'steer-down',
  left: 'steer-left',
  right: 'steer-right',
  select: 'menu',
  halt: 'action',
  back: 'c',
  scrollUp: 'up',
  scrollDown: 'down',
  pause: 'pause',
  restart: 'restart',
  mute: 'mute',
  help: 'help',
  escape: 'escape',
  quit: 'quit',
};

/** These hold whatever the bindings leave out, so that no settings file can lock the player in. */
const ALWAYS: readonly (readonly [Token, Command])[] = [
  ['Up', 'steer-up'],
  ['Down', 'steer-down'],
  ['Left', 'steer-left'],
  ['Right', 'steer-right'],
  ['Ctrl-C', 'quit'],
  ['Ctrl-Z', 'suspend'],
];

export function createKeyMap(bindings: Bindings): (token: Token) => Command | undefined {
  const bound = ACTIONS.flatMap((action) =>
    bindings[action].map((token): [Token, Command] => [token, COMMANDS[action]]),
  );
  const commands = new Map([...ALWAYS, ...bound]);
  return (token) => commands.get(token) ?? (isKeypadKey(token) ? token : undefined);
}
