// Old recordings must keep playing, pixel for pixel. A change to a stored hash is a change to a released game.
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { film } from '../../src/export/film';
import { GAME_IDS } from '../../src/games/catalogue';
import { verify } from '../../src/match/verify';
import { readRecordingFile } from '../../src/storage/recordings';
import hashes from './frame-hashes.json';

const DIRECTORY = join(__dirname, '../../recordings');
const FILES = readdirSync(DIRECTORY).sort();
const read = (file) => readRecordingFile(join(DIRECTORY, file));

test('there are a few of each game', () => {
  for (const game of GAME_IDS)
    expect(FILES.filter((file) => read(file).setup.game === game).length).toBeGreaterThanOrEqual(2);
});

test.each(FILES)('%s has its claimed result and its stored frames', (file) => {
  const hash = createHash('sha256');
  for (const { at, frame } of film(read(file))) hash.update(String(at)).update(frame);
  expect(verify(read(file)).falseClaims).toEqual([]);
  expect(hash.digest('hex')).toBe(hashes[file]);
});
