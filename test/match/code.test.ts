import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isCode, joinCodes } from '../../src/cli/codes';
import { BitReader, BitWriter } from '../../src/core/bits';
import { hash } from '../../src/core/hash';
import { FormatError } from '../../src/core/schema';
import { GAME_IDS, GAMES, seatsOf } from '../../src/games/catalogue';
import { picksOffered, withFields } from '../../src/games/picks';
import { readCode, toCode } from '../../src/match/code';
import { GAINED_CHOICE, writeSetup } from '../../src/match/code-setup';
import { codeIn, codeOf } from '../../src/match/code-text';
import { Match } from '../../src/match/match';
import { playThrough } from '../../src/match/playback';
import { INPUTS, withLatestRules } from '../../src/match/recording';
import { fieldOf, withMark } from '../../src/mazes/plan';
import { SHIPPED_MAZES, shippedPlan } from '../../src/mazes/shipped';
import { CHALLENGES } from '../../src/progress/challenge-table';
import { shareGame } from '../../src/progress/share';
import { defaultSettings } from '../../src/settings/settings';
import { readRecordingFile } from '../../src/storage/recordings';
import { PASTE } from '../../src/terminal/input/key-decoder';
import { keyMapsFor } from '../../src/terminal/input/key-map';
import { longGame } from '../support/long-game';
import released from './codes.json';

const DIRECTORY = join(__dirname, '../../recordings');
const read = (file) => readRecordingFile(join(DIRECTORY, file));
const MAZE = read('snake2-maze.json');
const CODE = toCode(MAZE);

function expectSameGame(recording) {
  const decoded = readCode(toCode(recording));
  expect([decoded.setup, decoded.result, decoded.seat]).toEqual([recording.setup, recording.result, recording.seat]);
  expect(playThrough(decoded).world).toEqual(playThrough(recording).world);
}

test('67 turns take at most 120 letters, digits and hyphens', () => expect(CODE).toMatch(/^[a-z0-9-]{1,120}$/));

test.each(readdirSync(DIRECTORY))(
  '%s is the same game from its code, and its released code still gives its result',
  (file) => {
    expectSameGame(read(file));
    expect(readCode(released[file]).result).toEqual(read(file).result);
  },
);

test.each(GAME_IDS)('any inputs at any times give the same %s from its code', (game) => {
  const choices = fc.record(
    Object.fromEntries(picksOffered(game).map(({ key, values }) => [key, fc.constantFrom(...values)])),
  );
  const key = fc.tuple(fc.nat(900), fc.constantFrom(...INPUTS.slice(0, 4), ...INPUTS), fc.nat(seatsOf(game) - 1));
  const keys = fc.array(key, { maxLength: 60, size: 'max' });
  const property = fc.property(choices, fc.nat(40_000), fc.boolean(), keys, (chosen, seed, turnQueue, inputs) => {
    const match = Match.start(withLatestRules({ game, ...withFields(chosen), seed, turnQueue }));
    for (const [ms, input, seat] of inputs) {
      match.input(input, seat % match.world.snakes.length);
      match.advance(match.time + ms);
    }
    expectSameGame(match.recording);
  });
  fc.assert(property, { seed: 3310, numRuns: 60 });
});

test.each(Object.entries(released))('%s is given the code that it was released with', (file, code) => {
  expect(toCode(read(file))).toBe(code);
});

test('no two games have one id, nor two choices of a game', () => {
  const areDistinct = (ids) => new Set(ids).size === ids.length;
  expect(areDistinct([GAINED_CHOICE, ...GAME_IDS.map((game) => GAMES[game].codeId)])).toBe(true);
  for (const game of GAME_IDS) expect(areDistinct(picksOffered(game).map(({ codeId }) => codeId))).toBe(true);
});

test('a code holds a goal, and a maze with its head', () => {
  const plans = SHIPPED_MAZES.map(shippedPlan).flatMap((plan) => [
    plan,
    withMark(plan, plan.join('').indexOf('.'), 'v'),
  ]);
  const inMazes = plans.map((plan) => {
    const { game } = fieldOf(plan);
    return { game, choices: game === 'snake2' ? { level: 9, maze: 0 } : { level: 9 }, seed: 1, plan };
  });
  for (const setup of [...CHALLENGES.map((config) => config.setup), ...inMazes]) {
    const match = Match.start({ ...setup, turnQueue: true });
    match.input('up');
    match.advance(70_000);
    expectSameGame(match.recording);
  }
});

describe('a code is found', () => {
  test.each([
    ['across line breaks', CODE.replace(/.{17}/g, '$&\r\n  ')],
    ['with invisible marks', CODE.replace(/.{20}/g, '$&\u200b\u00ad')],
    ['in capitals', CODE.toUpperCase()],
    ['in a whole message', `${shareGame(MAZE, '2026-12-25').text} good luck`],
    ['before a full stop', `${CODE}.`],
    ['between emphasis marks', `**_${CODE}_**`],
    ['in a code fence', `\`\`\`sh\n${CODE}\n\`\`\``],
    ['in a quotation', `> ${CODE.replace(/.{30}/g, '$&\n> ')}`],
    ['with typographic hyphens', CODE.replace('-', '\u2011').replace('-', ' \u2013 ')],
    ['with escaped hyphens', CODE.replaceAll('-', '\\-')],
    ['with a break after sn1', CODE.replace('sn1', 'sn1\n')],
    ['after words that begin like a code', `my sn2-style sn1-codes-rocked sn1-x ${CODE}`],
    ['before one that is damaged', `${CODE} ${CODE.replace('r', 's')}`],
  ])('%s', (_, text) => {
    expect(readCode(text).result).toEqual(MAZE.result);
    expect(codeIn(text)).toBe(CODE);
    expect(isCode(text)).toBe(true);
    expect(keyMapsFor(defaultSettings()).one(PASTE + text)).toMatch(/^type-/);
  });

  test.each(['sn1-game.json', 'games/sn1-a', 'last', 'doesn1t'])('but not in %s', (word) =>
    expect(isCode(word)).toBe(false),
  );

  test('apart from a damaged one before it on a command line', () => {
    expect(joinCodes([CODE.slice(0, 30), CODE])).toEqual([CODE.slice(0, 30), CODE]);
  });

  test('in words that are cut after sn1', () => expect(joinCodes(['sn1', CODE.slice(3)])).toEqual([CODE]));

  test('in the words that a shell has cut it into', () => {
    const words = [CODE.slice(0, 30), CODE.slice(30, -7), CODE.slice(-7)];
    expect(joinCodes(['export', ...words, '-o', 'a.gif', 'last'])).toEqual(['export', CODE, '-o', 'a.gif', 'last']);
  });
});

test.each([
  ['hello', 'a code starts with sn1-'],
  [CODE.slice(0, 60), 'its end is missing'],
  [CODE.slice(0, 30) + CODE.slice(31), 'a part of it is wrong or missing'],
  [CODE.replace('sn1', 'sn2'), 'it is of version 2'],
  [`sn1-${'a'.repeat(100_000)}-aaaaaa`, 'the limit here is 100000 characters'],
])('a bad code, number %#, is refused with its cause', (text, cause) => expect(() => readCode(text)).toThrow(cause));

test('a game is not played beyond the limit of steps, and one that is too long has no code', () => {
  expect(() => readCode(CODE, { length: 1000, steps: 100 })).toThrow('the limit here is 100 steps');
  expect(() => toCode(longGame(8))).toThrow('over the limit of 100000 characters');
});

test('a code that waits past a step without counting it is refused', () => {
  const bits = new BitWriter();
  writeSetup(bits, MAZE.setup);
  bits.choice(0, 1);
  bits.flag(false);
  // No keys, no steps, and then a wait of five seconds.
  for (const [number, order] of [
    [0, 5],
    [0, 2],
    [5000, 5],
  ])
    bits.number(number, order);
  expect(() => readCode(codeOf(String(bits)))).toThrow('it holds a time that is out of range');
});

test('whatever lies under a right checksum gives a game or a clear error', () => {
  const body = CODE.split('-')[1];
  const digit = fc.constantFrom(...'0123456789abcdefghjkmnpqrstvwxyzi');
  const property = fc.property(fc.nat(body.length), fc.string({ unit: digit, maxLength: 40 }), (at, junk) => {
    const forged = body.slice(0, at % 12) + junk + body.slice(at);
    const checksum = new BitWriter();
    checksum.choice(hash(forged) >>> 2, 2 ** 30);
    const outcome = (() => {
      try {
        const recording = readCode(`sn1-${forged}-${checksum}`, { length: 4000, steps: 2000 });
        return String(playThrough(recording).time === recording.result.ms);
      } catch (error) {
        return String(error instanceof FormatError && !error.message.includes('copy it'));
      }
    })();
    expect(outcome).toBe('true');
  });
  fc.assert(property, { seed: 3310, numRuns: 2000 });
});

test('numbers of any size come back from their bits', () => {
  const numbers = [0, 1, 3, 4, 31, 32, 2 ** 32, Number.MAX_SAFE_INTEGER - 32];
  const writer = new BitWriter();
  for (const number of numbers) writer.number(number, 5);
  const reader = new BitReader(String(writer));
  expect(numbers.map(() => reader.number(5))).toEqual(numbers);
});

const READER = { today: '2026-12-25', hasEmoji: true };

test('the text says what was played and how it went, shows the end, and closes with the command', () => {
  expect(shareGame(MAZE, READER).text.split('\n')).toEqual([
    'snake3310: Snake II, level 7, maze 2',
    'Scored 125 in 0:27.0, at length 16',
    ...Array(4).fill(expect.stringMatching(/^\p{Emoji_Presentation}{9}$/u)),
    `snake3310 race ${CODE}`,
  ]);
  expect(shareGame(MAZE, READER).text).toMatch(/(🟩[^]*){10}/u);
  expect(shareGame(read('duel-won.json'), READER).text).toMatch(/\nWon \d-\d in [^]*\nsnake3310 replay sn1-/);
});

test('a plain text is ASCII', () => {
  expect(shareGame(MAZE, { ...READER, hasEmoji: false }).text).toMatch(/^[ -~\n]+$/);
});

test("Arena's text gives the table, and no picture", () => {
  expect(shareGame(read('arena-bots.json'), READER).text.split('\n').slice(1, -1)).toEqual([
    '1st of 4, with 101 points',
    '1. Me: 101',
    '2. Gold: 55',
    '3. Plum: 50',
    '4. Red: 49',
  ]);
});
