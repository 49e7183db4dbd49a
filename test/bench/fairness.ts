// What pays in Arena and in Duel, over many matches between bots.
import { createBot } from '../../src/index';
import { arenaSeries, fencingSeries, playBots } from '../support/rounds';
import { circler, fencer, hoarder } from '../support/spoilers';
import { check, report } from './measure';

const [easy, normal, hard] = (['easy', 'normal', 'hard'] as const).map(createBot);
const ROUNDS = 60;
const SEAT_ROUNDS = 400;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function arenaFairness() {
  const scores = arenaSeries([hard, normal, easy, hard, normal, easy], ROUNDS).map(({ score }) => score);
  report('Hard, Normal and Easy', [0, 1, 2].map((i) => Math.round((scores[i] + scores[i + 3]) / 2)).join(', '));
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
