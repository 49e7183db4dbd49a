// What a held key and a double tap do to the phone, on every screen.
import fc from 'fast-check';
import { defaultSettings } from '../../src/settings/settings';
import { keyMapsFor } from '../../src/terminal/input/key-map';
import { everyBoard, everyScreen } from '../support/every-screen';
import { holding, holds, typeInto } from '../support/keyboard';

const SCREENS = [...[...everyScreen()].filter(({ reach }) => reach), ...everyBoard()];
const KEYS = { Enter: '\r', Space: ' ', Backspace: '\x7f', Escape: '\x1b', Tab: '\t', p: 'p', r: 'r' };
const MAPS = keyMapsFor(defaultSettings());
const HOLDS = fc.sample(holds, { seed: 3310, numRuns: 997 });

function typeOn(screen, steps, untilMs) {
  const driver = screen.reach();
  const { handset } = driver;
  const start = handset.now;
  const use = {
    commandOf: (token) => MAPS[handset.active.keysFor ?? 'one'](token),
    isSteering: () => Boolean(handset.shown.screen.motion?.isSteered),
  };
  typeInto(use, steps, (command, at) => {
    driver.wait(Math.max(0, start + at - handset.now));
    handset.press(command);
    driver.wait(20);
  });
  driver.wait(start + untilMs - handset.now);
  return driver;
}

/** Erasing and typing are meant to repeat. */
const casesOf = (screen) => (screen.kind === 'typing' ? ['Enter', 'Escape'] : Object.keys(KEYS));
const faultsOf = (isFault) =>
  SCREENS.flatMap((screen) =>
    casesOf(screen).flatMap((key) => (isFault(screen, KEYS[key]) ? `${screen.name}: ${key}` : [])),
  );

test('a held key leaves the phone as one tap does', () => {
  let next = 0;
  const stateOf = ({ handset, events }) => JSON.stringify([handset.frame().join(''), events.map(({ type }) => type)]);
  const faults = faultsOf((screen, key) => {
    const steps = holding(key, HOLDS[next++ % HOLDS.length]);
    return stateOf(typeOn(screen, steps, 10_000)) !== stateOf(typeOn(screen, [key, 1000], 10_000));
  });
  expect([SCREENS.length > 400, faults]).toEqual([true, []]);
});

test('a second tap deletes no maze, gives up no game and does not leave the program', () => {
  const keptBy = ({ phone, events }) => [
    ...phone.player.mazes.names(),
    ...phone.player.memory.games.keys(),
    ...['exit', 'left'].filter((loss) => !events.some(({ type }) => type === loss)).map((loss) => `not ${loss}`),
  ];
  const faults = faultsOf((screen, key) => {
    const kept = keptBy(typeOn(screen, [key, 300, key, 300], 700));
    return keptBy(typeOn(screen, [key, 600], 700)).some((each) => !kept.includes(each));
  });
  expect(faults).toEqual([]);
});

test('going back, however often, never leaves the program or a live game', () => {
  const faults = SCREENS.filter((screen) =>
    typeOn(screen, Array(6).fill(['\x1b', 300, '\x7f', 300]).flat(), 4000).events.some(({ type }) =>
      /exit|left/.test(type),
    ),
  );
  expect(faults.map(({ name }) => name)).toEqual([]);
});
