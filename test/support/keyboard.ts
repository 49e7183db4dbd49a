import fc from 'fast-check';
import { createKeyMap } from '../../src/terminal/input/key-map';
import { commandsIn, Keyboard } from '../../src/terminal/input/keyboard';

/** A string is one read, and a number is a wait in ms. */
export type Steps = (string | number)[];

/** Calls `act` with each command and its time. */
export function typeInto(use, steps: Steps, act: (command, at: number) => void) {
  const keyboard = new Keyboard(use);
  let now = 0;
  for (const step of steps) {
    if (typeof step === 'string') {
      for (const command of commandsIn(keyboard.feed(Buffer.from(step), now))) act(command, now);
      continue;
    }
    const until = now + step;
    while (keyboard.dueAt <= until) {
      now = Math.max(now, keyboard.dueAt);
      for (const command of keyboard.poll(now)) act(command, now);
    }
    now = until;
  }
}

export function timedCommands(steps: Steps, isSteering = false) {
  const heard = [];
  const use = { commandOf: createKeyMap({ keys: {}, layout: 'qwerty' }), isSteering: () => isSteering };
  typeInto(use, steps, (command, at) => heard.push({ command, at }));
  return heard;
}

export const commandsFrom = (...steps: Steps) => timedCommands(steps).map(({ command }) => command);

/** A key that is held for two repeats or more, at any common rate, on a link that may bunch the repeats. */
export const holds = fc.record({
  delay: fc.integer({ min: 200, max: 700 }),
  gap: fc.integer({ min: 25, max: 110 }),
  bunches: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 12 }),
});

/** Each bunch comes when its last repeat does. A first repeat that is alone before a long gap would be a second tap. */
export function holding(key: string, { delay, gap, bunches }): Steps {
  const sizes = bunches[0] === 1 ? [1, ...bunches] : bunches;
  return [key, ...sizes.flatMap((size, i) => [(i === 0 ? delay - gap : 0) + size * gap, key.repeat(size)]), 1000];
}
