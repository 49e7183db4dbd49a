import fc from 'fast-check';
import { keyMapsFor } from '../../src/terminal/input/key-map';
import { defaultSettings } from '../../src/settings/settings';
import { commandsFrom, holding, holds, timedCommands, typeInto } from '../support/keyboard';

const keys = fc.constantFrom(...'p?mr\r\x7f\x1b\t #*50', '\x1b[6~', '\x1b[27u', '\x1b[27;2;63~');
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 3310, numRuns: 2000 });
const tap = (key) => commandsFrom(key, 1000);

test('a held key acts once, at any common rate and however its repeats are bunched', () => {
  check(keys, holds, (key, hold) => expect(commandsFrom(...holding(key, hold))).toEqual(tap(key)));
});

test('so does one that was held before the program started, or whose whole hold comes in one read', () => {
  check(keys, (key) => {
    expect(commandsFrom(...Array(40).fill([key, 30]).flat(), 1000)).toEqual(tap(key));
    expect(commandsFrom(key.repeat(9), 1000)).toEqual(tap(key));
  });
});

test('a second tap is never dropped, and waits 120 ms at most', () => {
  check(keys, fc.integer({ min: 0, max: 1200 }), (key, gap) => {
    const heard = timedCommands([key, gap, key, 1000]);
    expect(heard.map(({ command }) => command)).toEqual([...tap(key), ...tap(key)]);
    expect(heard[1].at).toBeLessThanOrEqual(gap + 120);
  });
});

test('taps at the pace of a finger all count, in their order', () => {
  const taps = fc.array(fc.tuple(keys, fc.integer({ min: 121, max: 900 })), { maxLength: 12 });
  check(taps, (typed) => expect(commandsFrom(...typed.flat(), 1000)).toEqual(typed.flatMap(([key]) => tap(key))));
  expect(commandsFrom('#', 90, '#', 100, '#', 1000)).toEqual(['#', '#', '#']);
  expect(commandsFrom('\r\r\rp')).toEqual(['menu', 'menu', 'menu', 'pause']);
});

test('a steer never waits, at the price of one repeat for a key that turns again', () => {
  check(fc.constantFrom(...'#*32w', '\x1b[6~', '\x1b[A'), fc.integer({ min: 40, max: 1200 }), (key, gap) => {
    expect(timedCommands([key, gap, key], true).map(({ at }) => at)).toEqual([0, gap]);
  });
  check(holds, (hold) => expect(timedCommands(holding('#', hold), true)).toHaveLength(hold.bunches[0] > 1 ? 1 : 2));
});

test('a direction repeats, also where the terminal marks its repeats, and no other marked repeat acts', () => {
  expect(commandsFrom('s', 500, ...Array(40).fill(['s', 33]).flat())).toHaveLength(41);
  expect(commandsFrom('\x1b[B', 500, '\x1b[1;1:2B', 30, '\x1b[1;1:3B', 1000)).toEqual(['steer-down', 'steer-down']);
  expect(commandsFrom('p', 2000, '\x1b[112;1:2u', 30, '\x1b[112;1:3u', 1000)).toEqual(['pause']);
});

test('a held Space that opens a text field types nothing in it', () => {
  check(holds, (hold) => {
    const [maps, heard] = [keyMapsFor(defaultSettings()), []];
    const commandOf = (token) => maps[heard.length === 0 ? 'one' : 'text'](token);
    typeInto({ commandOf }, holding(' ', hold), (command) => heard.push(command));
    expect(heard).toEqual(['action']);
  });
});
