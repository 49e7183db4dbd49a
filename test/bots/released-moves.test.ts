// Challenges are played against these bots, so their moves are fixed. The hashes are from release 167b0d1.
import { createHash } from 'node:crypto';
import { createMatch } from '../../src/index';

test.each([
  ['duel', 0, ['normal', 'easy'], '040f92457b53'],
  ['duel', 0, ['hard', 'normal'], 'bb1af418e041'],
  ['duel', 3, ['easy', 'hard'], '352b13d9acf1'],
  ['duel', 5, ['normal', 'normal'], 'b59f107d61cb'],
  ['arena', undefined, ['easy', 'normal', 'hard', 'hard', 'normal', 'easy'], 'c0de95d5a1f0'],
])('in %s, maze %s, %j make the moves that they always have', (game, maze, bots, hash) => {
  const match = createMatch({ game, seed: 4000, bots, ...(maze && { maze }) });
  for (let step = 0; step < 400; step++) match.step();
  expect(createHash('sha256').update(String(match.recording().keys)).digest('hex').slice(0, 12)).toBe(hash);
});
