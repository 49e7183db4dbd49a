// How a game came out, and how finished games are ordered and announced.
import type { ChoiceValue } from './choice';
import type { Outcome } from './world';

export interface Result {
  readonly outcome: Outcome;
  readonly score: number;
  readonly length: number;
  /** Time in play. */
  readonly ms: number;
  /** Monster's contacts; 0 in the other games. */
  readonly contacts: number;
}

/** A score table's entries have the game's choices too. */
export type Ranked = Result & { readonly against?: ChoiceValue; readonly rules?: ChoiceValue };

/** An entry names its rules only where the ranking is by rules, and they are not the first. */
export const rulesOf = ({ rules = 1 }: Ranked): number => Number(rules);

export interface Ranking {
  /** Such as "Top score". */
  readonly label: string;
  /** What is compared, where that is one figure. */
  readonly measure?: 'score' | 'ms';
  /** A count that settles ties, which score tables then show. */
  readonly tieBreak?: 'contacts';
  /** Whether each version of the rules has a table of its own, since their scores do not compare. */
  readonly isByRules?: boolean;
  admits(result: Ranked): boolean;
  /** Negative if `a` is the better. */
  compare(a: Ranked, b: Ranked): number;
  /** The figure that is ranked, also for a table that is still empty. */
  figure(result: Ranked | undefined): string;
}

/** The usual ranking: every game that scores counts, and the higher score is the better. */
export const BY_SCORE: Ranking = {
  label: 'Top score',
  measure: 'score',
  admits: ({ score }) => score > 0,
  compare: (a, b) => b.score - a.score,
  figure: (result) => String(result?.score ?? 0),
};
