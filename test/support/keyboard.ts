import { createKeyMap } from '../../src/terminal/input/key-map';
import { commandsIn, Keyboard } from '../../src/terminal/input/keyboard';

/** A string is one read, and a number is a wait in ms. */
export function commandsFrom(...steps: (string | number)[]) {
  const keyboard = new Keyboard(createKeyMap({ keys: {}, layout: 'qwerty' }));
  const heard = [];
  let now = 0;
  for (const step of steps) {
    if (typeof step === 'string') {
      heard.push(...commandsIn(keyboard.feed(Buffer.from(step), now)));
      continue;
    }
    now += step;
    while (keyboard.dueAt <= now) heard.push(...keyboard.poll(keyboard.dueAt));
  }
  return heard;
}
