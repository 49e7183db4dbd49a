// Whole matches between bots, through the public API.
import { createBot, createMatch } from '../../src/index';
import { duelFencer } from './spoilers';

export function playBots(options, bots) {
  const match = createMatch(options);
  while (match.outcome === 'unfinished') {
    const { board } = match;
    bots.forEach((bot, seat) => board.snakes[seat].cells.length > 0 && match.steer(bot(board, seat), seat));
    match.step();
  }
  return match;
}

/** The first bot takes each seat by turns. Gives each bot's wins and mean score. */
export function arenaSeries(bots, rounds: number, rules?: number) {
  const totals = bots.map(() => ({ wins: 0, score: 0 }));
  for (let seed = 1; seed <= rounds; seed++) {
    const order = bots.map((_, seat) => (seat + seed) % bots.length);
    const { board, winner } = playBots(
      { game: 'arena', seed, seats: bots.length, rules },
      order.map((i) => bots[i]),
    );
    order.forEach((i, seat) => {
      totals[i].wins += Number(winner === seat);
      totals[i].score += board.snakes[seat].score / rounds;
    });
  }
  return totals;
}

/** Single rounds of the fencer against Hard. Each seed is played from both seats. */
export function fencingSeries(rules: number, rounds: number) {
  const totals = { wins: 0, winsAtLimit: 0 };
  for (let round = 0; round < rounds; round++) {
    const bots = round % 2 === 0 ? [duelFencer, createBot('hard')] : [createBot('hard'), duelFencer];
    const { winner, board } = playBots({ game: 'duel', seed: 1 + (round >> 1), rounds: 1, rules }, bots);
    totals.wins += Number(winner === round % 2);
    totals.winsAtLimit += Number(winner === round % 2 && board.stepsLeft === 0);
  }
  return totals;
}
