// What pays in Arena and in Duel, over many matches between bots, on seeds that they are not tuned on.
// The targets keep eating and cutting others off as the only ways to win.
import { createBot } from '../../src/index';
import { Match } from '../../src/match/match';
import { Runner } from '../../src/match/runner';
import { programSeat } from '../support/bots';
import { arenaSeries, fencingSeries, playBots } from '../support/rounds';
import { circler, eater, feeder, fencer, hoarder, rammer } from '../support/spoilers';
import { check, report } from './measure';

const [easy, normal, hard] = (['easy', 'normal', 'hard'] as const).map(createBot);
const ROUNDS = 60;
const SEAT_ROUNDS = 400;
const HIT_ROUNDS = 400;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function arenaFairness() {
  const scores = arenaSeries([hard, normal, easy, hard, normal, easy], ROUNDS).map(({ score }) => score);
  report('Hard, Normal and Easy', [0, 1, 2].map((i) => Math.round((scores[i] + scores[i + 3]) / 2)).join(', '));
  // The hoarder lies across the field, the circler fills a square, and the fencer rings a food. An equal share is ten
  // wins. The hoarder and the fencer miss the target, with one or two.
  for (const [name, spoiler] of Object.entries({ hoarder, circler, fencer })) {
    const [own, ...others] = arenaSeries([spoiler, ...Array(5).fill(normal)], ROUNDS);
    const figure = `${own.wins} wins, ${Math.round(own.score)} points to ${Math.round(mean(others.map(({ score }) => score)))}`;
    check(`a ${name} among five Normals`, figure, 'no win', own.wins === 0);
  }
  const rounds = Array.from(
    { length: SEAT_ROUNDS },
    (_, seed) => playBots({ game: 'arena', seed, seats: 8 }, Array(8).fill(hard)).board.snakes,
  );
  const bySeat = rounds[0].map((_, seat) => mean(rounds.map((snakes) => snakes[seat].score)));
  const all = rounds.flat().map(({ score }) => score);
  const error = Math.sqrt(mean(all.map((score) => (score - mean(bySeat)) ** 2)) / SEAT_ROUNDS);
  const isEven = bySeat.every((score) => Math.abs(score - mean(bySeat)) < 3 * error);
  check(
    "the seats' mean scores",
    `${Math.min(...bySeat).toFixed(1)} to ${Math.max(...bySeat).toFixed(1)}`,
    `3 × ${error.toFixed(2)} from their mean`,
    isEven,
  );
}

export function arenaHits() {
  const rounds = (bots) =>
    Array.from({ length: HIT_ROUNDS }, (_, i) => {
      const match = Match.start({
        game: 'arena',
        rules: 2,
        choices: { level: 7, seats: bots.length },
        seed: 1001 + i,
        turnQueue: false,
      });
      const runner = new Runner(
        match,
        bots.map((bot) => programSeat('', bot)),
      );
      while (match.time < 60_000) runner.step();
      const [leader] = match.game.standings(match.world);
      while (!match.isOver) runner.step();
      return { tallies: match.world.snakes.map(({ tally }) => tally), winner: match.winner, leader: leader.seat };
    });
  const scoreOf = (played, seat) => mean(played.map(({ tallies }) => tallies[seat].score));

  const hards = rounds(Array(6).fill(hard));
  const share =
    1 -
    mean(hards.flatMap(({ tallies }) => tallies.map(({ foods }) => foods))) /
      mean([0, 1, 2, 3, 4, 5].map((seat) => scoreOf(hards, seat)));
  check("hits' share of six Hards' points", share.toFixed(2), '0.25 to 0.5', share >= 0.25 && share <= 0.5);
  report(
    'rounds that the half-time leader wins',
    mean(hards.map(({ winner, leader }) => Number(winner === leader))).toFixed(2),
  );
  const mixed = rounds([hard, eater, normal, normal, normal, normal]);
  const [hunting, eating] = [0, 1].map((seat) => scoreOf(mixed, seat));
  check(
    'Hard, and Hard that only eats',
    `${hunting.toFixed(1)} and ${eating.toFixed(1)}`,
    'the first is higher',
    hunting > eating,
  );
  const normals = rounds(Array(4).fill(normal));
  const wins = [0, 1, 2, 3].map((seat) => normals.filter(({ winner }) => winner === seat).length);
  const chiSquared = wins.reduce((sum, won) => sum + (won - mean(wins)) ** 2 / mean(wins), 0);
  // Even seats pass this bound 19 times in 20.
  check("four Normals' wins by seat", `${wins.join(', ')}; χ² ${chiSquared.toFixed(1)}`, 'under 7.8', chiSquared < 7.8);
  // Feeders, who grow before they ram, miss the target. It would take a limit of 6 points from a seat, and that would
  // put hits under a quarter of Hard's points.
  for (const [name, friend] of Object.entries({ rammer, feeder })) {
    const [usual, helped] = [normals, rounds([normal, friend, friend, friend])].map((played) => scoreOf(played, 0));
    check(
      `Normal with three of ${name}`,
      `${helped.toFixed(1)}, from ${usual.toFixed(1)}`,
      'a quarter more at most',
      helped <= 1.25 * usual,
    );
  }
}

/** The fencer is Normal with no misses, which rings the food once it is the longer. Rules 2 move the food for that reason. */
export function duelFencing() {
  const [old, mended] = [1, 2].map((rules) => fencingSeries(rules, 100));
  report('a fencer against Hard, rules 1', `${old.wins} of 100 won, ${old.winsAtLimit} at the limit`);
  check(
    'the same, rules 2',
    `${mended.wins} of 100 won, ${mended.winsAtLimit} at the limit`,
    'at most 15 won',
    mended.wins <= 15,
  );
}
