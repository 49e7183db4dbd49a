import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { FormatError } from '../../src/core/schema';
import { GAME_IDS } from '../../src/games/catalogue';
import { Match } from '../../src/match/match';
import { MAX_KEYS, MAX_PLAY_MS } from '../../src/match/recording';
import { KEYS } from '../../src/phone/handset/keys';
import { printRecording, readRecording } from '../../src/match/recording-format';
import { verify } from '../../src/match/verify';
import { parseJson } from '../../src/storage/json';
import { wholePhone, runToEnd, tap, wait } from '../support/phone';

const TEXT = readFileSync(join(__dirname, '../../recordings/snake2-maze.json'), 'utf8');
const read = (text) => readRecording(parseJson(text));

function changed(change) {
  const data = JSON.parse(TEXT);
  change(data);
  return data;
}

test('reading and printing are each the reverse of the other', () => {
  expect(printRecording(read(TEXT))).toBe(TEXT.replace('"version":1', '"version":2'));
});

test('whatever is pressed, every game that is recorded verifies', () => {
  const keys = fc.oneof(
    fc.constantFrom(...KEYS),
    fc.constantFrom('menu', 'pause', 'restart', 'steer-up', 'steer-left', 'steer-down'),
  );
  const script = fc.array(fc.tuple(keys, fc.integer({ min: 0, max: 1500 })), { maxLength: 150, size: 'max' });
  let recorded = 0;
  const property = fc.property(fc.constantFrom(...GAME_IDS), script, (game, presses) => {
    const phone = wholePhone({ at: 'menu', game });
    for (const [key, ms] of presses) {
      phone.press(key);
      wait(phone, ms);
    }
    for (const recording of phone.recordings.values())
      expect(verify(read(printRecording(recording))).falseClaims).toEqual([]);
    recorded += phone.recordings.size;
  });
  fc.assert(property, { seed: 3310, numRuns: 300 });
  expect(recorded).toBeGreaterThan(100);
});

test('a game is one recording across a pause, a restart of the program and a change of turn queue', () => {
  const first = wholePhone({ at: 'menu', game: 'micro' });
  tap(first, 'menu', 'steer-up', 'steer-left', 'pause');
  const second = wholePhone({ at: 'menu', game: 'micro' }, { memory: first.inner.player.memory.snapshot() });
  second.inner.player.settings.turnQueue = false;
  tap(second, 'menu', '5');
  runToEnd(second);
  const recording = second.recordings.get('id0');
  expect(recording.keys.map(([, input]) => input)).toEqual(['up', 'left', 'queue-off', 'resume']);
  expect(verify(recording).falseClaims).toEqual([]);
});

test.each([
  ['outcome', 'won'],
  ['score', 126],
  ['length', 99],
  ['ms', 999_999],
  ['contacts', 1],
])('a false claim of %s is found', (field, claim) => {
  const { result, falseClaims } = verify(readRecording(changed((data) => (data.result[field] = claim))));
  expect({ result, falseClaims }).toEqual({ result: read(TEXT).result, falseClaims: [field] });
});

test('rules 1 may be stated, and a field that nobody knows is left out', () => {
  const goal = { measure: 'score', target: 9999 };
  const stated = changed((data) => Object.assign(data.setup, { rules: 1, goal: { ...goal, extra: [[]] } }));
  expect(readRecording(stated).setup).toEqual({ ...read(TEXT).setup, goal });
});

test.each([
  ['a trailing comma', '{\n"keys": [\n[1, "up"],\n]\n}', 'a comma too many on line 3'],
  ['a missing comma', '{\r\n"a": 1\r\n"b": 2}', 'comma expected on line 3'],
  ['deep nesting', `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, 'nested too deeply (the limit is 64 levels)'],
  ['deep nesting that is never closed', '['.repeat(20_000), 'nested too deeply (the limit is 64 levels)'],
])('%s is named', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  ['foreign', (data) => delete data.format, /not a snake3310 recording/],
  ['newer', (data) => (data.version = 3), /newer snake3310/],
  ['under newer rules', (data) => (data.setup.rules = 2), /from a newer snake3310 \(rules 2 of Snake II/],
  ['under rules that are no number', (data) => (data.setup.rules = '1'), /setup.rules must be a whole number from 1/],
  ['with a name too many', (data) => (data.names = ['a', 'b']), /names must be a list of a name for each seat/],
  ['with a name that is too long', (data) => (data.names = ['a'.repeat(41)]), /of up to 40 characters/],
  ['with a key for a seat that is not there', (data) => data.keys[2].push(1), /keys.2 must be \[ms, input\]/],
  [
    'of an unknown game',
    (data) => (data.setup.game = 'tetris'),
    /setup.game must be snake2, arcade, micro, monster, duel or arena/,
  ],
  ['with a bad level', (data) => (data.setup.choices.level = 0), /setup.choices.level must be/],
  ['with the stuck seed', (data) => (data.setup.seed = 45988), /setup.seed must be/],
  ['with no result', (data) => delete data.result, /result is missing/],
  ['too long', (data) => (data.result.ms = 1e15), /limit of 100 hours/],
  ['with too many keys', (data) => (data.keys = Array(MAX_KEYS + 1).fill([0, 'up'])), /over the limit of 200000/],
  ['with keys out of order', (data) => data.keys.reverse(), /keys.1 is out of order/],
  ['with a key after its end', (data) => data.keys.push([9e6, 'up']), /after the game's end/],
  ['with an unknown key', (data) => (data.keys[2][1] = 'jump'), /keys.2 must be \[ms, input\]/],
])('a recording that is %s is refused', (_, change, message) => {
  expect(() => readRecording(changed(change))).toThrow(message);
});

test('a game that reaches a limit ends, so it can still be read back', () => {
  const setup = { game: 'snake2', choices: { level: 1, maze: 0 }, seed: 1, turnQueue: false } as const;
  const [long, busy] = [Match.start(setup), Match.start(setup)];
  long.advance(2 * MAX_PLAY_MS);
  for (let i = 0; i < MAX_KEYS + 5; i++) busy.input(i % 2 ? 'up' : 'down');
  for (const { recording } of [long, busy])
    expect(verify(read(printRecording(recording)))).toMatchObject({ result: { outcome: 'lost' }, falseClaims: [] });
});

test('a duel that reaches the limit of keys is a draw, so that nobody wins by flooding it', () => {
  const match = Match.start({ game: 'duel', choices: { level: 1, maze: 0, rounds: 1 }, seed: 1, turnQueue: false });
  for (let i = 0; i < MAX_KEYS; i++) match.input(i % 2 ? 'up' : 'down', 1);
  expect(match.outcome).toBe('drawn');
});

describe('fuzzing', () => {
  /** Any file is either played or refused in one line. */
  const playsOrRefuses = (text) => {
    try {
      return verify(read(text)).result.length > 0;
    } catch (error) {
      return error instanceof FormatError && !error.message.includes('\n') && error.message.length < 200;
    }
  };

  test('every truncation is named as one', () => {
    for (let length = 1; length < TEXT.trimEnd().length; length++)
      expect(() => read(TEXT.slice(0, length))).toThrow(/truncated/);
  });

  test('damaged bytes', () => {
    const edits = fc.array(fc.tuple(fc.nat(TEXT.length), fc.nat(3), fc.string({ maxLength: 3 })), {
      minLength: 1,
      maxLength: 3,
    });
    const damage = (text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut);
    fc.assert(
      fc.property(edits, (list) => playsOrRefuses(list.reduce(damage, TEXT))),
      { seed: 3310, numRuns: 3000 },
    );
  });

  test('any value in any place', () => {
    const places = [
      'version',
      'date',
      'setup',
      'setup.game',
      'setup.choices',
      'setup.choices.maze',
      'setup.seed',
      'setup.turnQueue',
      'setup.goal',
      'keys',
      'keys.0',
      'keys.3.0',
      'keys.3.1',
      'result',
      'result.ms',
      'result.outcome',
    ];
    const goals = fc.record({
      measure: fc.constantFrom('score', 'length', 'constructor'),
      target: fc.nat(50),
      withinMs: fc.nat(5000),
    });
    const values = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -5, max: 100_000 }),
      fc.constantFrom(...GAME_IDS, '__proto__', 'halt'),
      goals,
    );
    const put = (data, [name, ...rest], value) =>
      rest.length > 0 ? put(data[name], rest, value) : (data[name] = value);
    const property = fc.property(fc.constantFrom(...places), values, (place, value) =>
      playsOrRefuses(JSON.stringify(changed((data) => put(data, place.split('.'), value)))),
    );
    fc.assert(property, { seed: 3310, numRuns: 3000 });
  });
});
