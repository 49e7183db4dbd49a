// Many whole matches, to show what pays and what does not.
import { createBot } from '../../src/index';
import { arenaSeries, playBots } from '../support/rounds';
import { circler, duelFencer, fencer, hoarder } from '../support/spoilers';

const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(createBot);

test.each(Object.entries({ hoarder, circler, fencer }))(
  'in Arena, a %s wins nothing, and scores far less than Normal',
  (_, spoiler) => {
    for (const others of [easy, normal]) {
      const [own, honest] = arenaSeries([spoiler, normal, others, others, others, others], 12);
      expect([own.wins, own.score < 0.7 * honest.score]).toEqual([0, true]);
    }
  },
);

test("Arena's bots rank as they are named", () => {
  const [first, second, third] = arenaSeries([hard, normal, easy, hard, normal, easy], 6);
  expect([first.score > 1.2 * second.score, second.score > 1.2 * third.score]).toEqual([true, true]);
});

test('no seat of Arena has an edge', () => {
  const rounds = Array.from(
    { length: 80 },
    (_, seed) => playBots({ game: 'arena', seed, seats: 8 }, Array(8).fill(hard)).board.snakes,
  );
  const means = rounds[0].map((_, seat) => rounds.reduce((sum, snakes) => sum + snakes[seat].score, 0) / rounds.length);
  // A round's score has a standard deviation of about 10, so each mean has one of about 1.1.
  expect(Math.max(...means) - Math.min(...means)).toBeLessThan(5);
}, 240_000);

test("a ring round Duel's food beats Hard under rules 1, and not under rules 2", () => {
  const winsUnder = (rules) =>
    Array.from({ length: 24 }, (_, i) => {
      const bots = i % 2 === 0 ? [duelFencer, hard] : [hard, duelFencer];
      return playBots({ game: 'duel', seed: i + 1, rounds: 1, rules }, bots).winner === i % 2;
    }).filter(Boolean).length;
  expect([winsUnder(1) >= 10, winsUnder(2) <= 3]).toEqual([true, true]);
}, 240_000);
