// Whole matches, to show what pays and what does not. The benchmark plays many more, and checks that no seat has an edge.
import { createBot } from '../../src/index';
import { arenaSeries, fencingSeries } from '../support/rounds';
import { circler, fencer, hoarder } from '../support/spoilers';

const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(createBot);

test.each(Object.entries({ hoarder, circler, fencer }))(
  'in Arena, a %s wins nothing, and scores far less than Normal',
  (_, spoiler) => {
    for (const others of [easy, normal]) {
      const [own, honest] = arenaSeries([spoiler, normal, others, others, others, others], 6);
      expect([own.wins, own.score < 0.7 * honest.score]).toEqual([0, true]);
    }
  },
);

test("Arena's bots rank as they are named", () => {
  const [first, second, third] = arenaSeries([hard, normal, easy, hard, normal, easy], 6);
  expect([first.score > 1.2 * second.score, second.score > 1.2 * third.score]).toEqual([true, true]);
});

test("a ring round Duel's food wins rounds from Hard at the limit of steps under rules 1, and none under rules 2", () => {
  const [old, mended] = [1, 2].map((rules) => fencingSeries(rules, 8).winsAtLimit);
  expect([old > 0, mended]).toEqual([true, 0]);
}, 240_000);
