// The usual ranking: every finished game counts, and the higher score is the better.
import type { Ranking } from './game';

export const BY_SCORE: Ranking = {
  label: 'Top score',
  admits: () => true,
  compare: (a, b) => b.score - a.score,
  figure: (result) => String(result?.score ?? 0),
  summary: ({ outcome, score }, isBest) => [
    outcome === 'won' ? 'You won!' : 'Game over!',
    isBest ? 'TOP SCORE:' : 'Your score:',
    String(score),
  ],
};
