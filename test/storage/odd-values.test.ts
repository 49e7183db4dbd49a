// Whatever stands in any field of any stored file, the reader takes it or names the place.
import { join } from 'node:path';
import { FormatError } from '../../src/core/schema';
import { PLAYER_FILE, readAccount } from '../../src/host/players/player-file';
import { readRecording } from '../../src/match/recording-format';
import { parseJson } from '../../src/storage/json';
import { PHONE_FILE, readPhone } from '../../src/storage/phone-file';
import { PROGRESS_FILE, readAchievements } from '../../src/storage/progress-file';
import { readRecords, RECORDS_FILE } from '../../src/storage/records-file';
import { readScores, SCORES_FILE } from '../../src/storage/scores-file';
import { SETTINGS_FILE } from '../../src/storage/settings-file';
import { readIn } from '../support/homes';

const HOME = join(__dirname, 'release-b4aef26/home');
const RECORDING = readIn(HOME, 'recordings/20260314-120004598-duel-q7zo.json');
const ODD = [{ toString: 1, valueOf: 1 }, [{ toString: 1, valueOf: 1 }], null, -1, 'x'];

/** Copies of the value, each with one place changed. Only the start of a list is visited. */
function* spoilt(value, odd) {
  yield odd;
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 2 : 20))
    for (const inner of spoilt(value[key], odd)) yield Object.assign(structuredClone(value), { [key]: inner });
}

const file = (format, read, folder = '') => [
  format.name,
  readIn(HOME, folder + format.name),
  (text) => read(format.parse(text)),
];

test.each([
  ['a recording', RECORDING, (text) => readRecording(parseJson(text))],
  ['settings.json', '{"version":1,"theme":"blue","name":"a","keys":{"up":["z"]}}', SETTINGS_FILE.parse],
  file(PHONE_FILE, readPhone),
  file(SCORES_FILE, readScores),
  file(PROGRESS_FILE, readAchievements),
  file(RECORDS_FILE, readRecords),
  file(PLAYER_FILE, (stored) => readAccount('id', stored), 'host/players/a87cb9382effde8599ac48be49cc6abe/'),
])('%s', (_, text, read) => {
  const errors = ODD.flatMap((odd) => [...spoilt(JSON.parse(text), odd)]).flatMap((document) => {
    try {
      read(JSON.stringify(document));
      return [];
    } catch (error) {
      return error;
    }
  });
  expect(errors).not.toEqual([]);
  expect(errors.filter((error) => !(error instanceof FormatError))).toEqual([]);
});

test('the message names the field', () => {
  const recording = JSON.parse(RECORDING);
  recording.setup.turnQueue = { toString: 1 };
  expect(() => readRecording(recording)).toThrow('setup.turnQueue must be true or false, not an object');
});

test.each([
  ['['.repeat(100), 'nested too deeply'],
  [`[${'{},'.repeat(1_000_000)}{}]`, 'too many lists and objects'],
])('brackets are counted before they are parsed: %#', (text, message) => {
  const parse = jest.spyOn(JSON, 'parse');
  expect(() => parseJson(text)).toThrow(message);
  expect(parse).not.toHaveBeenCalledWith(text);
  parse.mockRestore();
});

test('brackets in a string are not counted', () => {
  const text = `\\"${'['.repeat(100)}`;
  expect(parseJson(JSON.stringify([text, text]))).toEqual([text, text]);
});
