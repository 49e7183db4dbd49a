// Whole matches, to show what pays and what does not. The benchmark plays many more, and checks that no seat has an edge.
import { createBot } from '../../src/index';
import { arenaSeries, fencingSeries } from '../support/rounds';
import { circler, eater, fencer, hoarder, rammer } from '../support/spoilers';

const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(createBot);

// Under rules 2 a hit pays more, and lying across the field brings some.
describe.each([
  [1, 0.7],
  [2, 0.8],
])("under Arena's rules %i, less than %d of Normal's score and no win go to", (rules, share) => {
  test.each(Object.entries({ hoarder, circler, fencer }))('a %s', (_, spoiler) => {
    for (const others of [easy, normal]) {
      const [own, honest] = arenaSeries([spoiler, normal, others, others, others, others], 6, rules);
      expect([own.wins, own.score < share * honest.score]).toEqual([0, true]);
    }
  });
});

test('three friends who ram a player add less than a quarter to the score', () => {
  const [usual, helped] = [normal, rammer].map((other) => arenaSeries([normal, other, other, other], 8)[0].score);
  expect(helped).toBeLessThan(1.25 * usual);
});

test('Hard scores more by hunting than by eating alone', () => {
  const scores = arenaSeries([hard, eater, hard, eater, hard, eater], 18).map(({ score }) => score);
  const [hunting, eating] = [0, 1].map((first) => scores[first] + scores[first + 2] + scores[first + 4]);
  expect(hunting).toBeGreaterThan(1.05 * eating);
});

test("Arena's bots rank as they are named", () => {
  const [first, second, third] = arenaSeries([hard, normal, easy, hard, normal, easy], 6);
  expect([first.score > 1.2 * second.score, second.score > 1.2 * third.score]).toEqual([true, true]);
});

test("a ring round Duel's food wins rounds from Hard at the limit of steps under rules 1, and none under rules 2", () => {
  const [old, mended] = [1, 2].map((rules) => fencingSeries(rules, 8).winsAtLimit);
  expect([old > 0, mended]).toEqual([true, 0]);
}, 240_000);
