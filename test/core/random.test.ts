import { below, isSeed, nextNumber, toSeed } from '../../src/core/random';

test('the first two numbers put the first food at (2,5)', () => {
  const random = { state: 1 };
  expect([below(random, 20), below(random, 9)]).toEqual([2, 5]);
});

test('the one state that maps to itself is no seed, and no seed leads to it', () => {
  const states = [...Array(65521).keys()];
  expect(states.filter((state) => nextNumber({ state }) === 45988)).toEqual([45988]);
  expect(states.filter((state) => !isSeed(state))).toEqual([45988]);
  expect([-1, 65521, 1.5, '1', NaN].filter(isSeed)).toEqual([]);
  expect(isSeed(toSeed(45988 + 65521))).toBe(true);
});
