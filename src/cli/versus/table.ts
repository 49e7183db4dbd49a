// How each bot did over its matches.
import type { Conduct, Played } from './play-batch';

/** For 95% confidence. */
const Z = 1.96;

export interface Count {
  wins: number;
  losses: number;
  draws: number;
}

export interface BotStanding extends Count {
  readonly bot: string;
  /** Of its matches, the share that it won, and how far the true share may lie from that. Both are from 0 to 1. */
  readonly share: number;
  readonly margin: number;
  readonly rounds: Count;
  readonly meanScore: number;
  /** The answers that were late or lost, or held no move. */
  readonly misses: number;
  readonly forfeits: number;
  /** Null if no answer was timed, as none of a built-in bot's is. */
  readonly answerMs: { readonly mean: number; readonly longest: number } | null;
}

/** The further end of Wilson's interval. The usual formula would give a bot that has won every match no margin at all. */
export function marginOf(wins: number, matches: number): number {
  if (matches === 0) return 1;
  const share = wins / matches;
  const centre = (wins + Z ** 2 / 2) / (matches + Z ** 2);
  const reach = (Z * Math.sqrt(wins * (1 - share) + Z ** 2 / 4)) / (matches + Z ** 2);
  return Math.abs(centre - share) + reach;
}

function countOf(outcomes: readonly string[]): Count {
  const [wins, losses, draws] = ['won', 'lost', 'drawn'].map((kind) => outcomes.filter((each) => each === kind).length);
  return { wins, losses, draws };
}

function conductOver(matches: readonly Conduct[]): Pick<BotStanding, 'misses' | 'forfeits' | 'answerMs'> {
  const sum = (field: 'misses' | 'answers' | 'totalMs'): number => matches.reduce((all, each) => all + each[field], 0);
  const tenths = (ms: number): number => Math.round(10 * ms) / 10;
  const longest = matches.reduce((most, { longestMs }) => Math.max(most, longestMs), 0);
  return {
    misses: sum('misses'),
    forfeits: matches.filter(({ failure }) => failure?.isForfeit).length,
    answerMs: sum('answers') > 0 ? { mean: tenths(sum('totalMs') / sum('answers')), longest: tenths(longest) } : null,
  };
}

export function tableOf(sources: readonly string[], matches: readonly Played[]): BotStanding[] {
  return sources.map((bot, index) => {
    const own = matches.flatMap((match) =>
      match.bots.includes(index) ? { match, seat: match.bots.indexOf(index) } : [],
    );
    const count = countOf(own.map(({ match, seat }) => match.outcomes[seat]));
    const rounds = own.flatMap(({ match, seat }) =>
      // In a field of several, a tie for first place is no draw for the rest.
      match.rounds.length === 1
        ? match.outcomes[seat]
        : match.rounds.map(({ winner }) => (winner === null ? 'drawn' : winner === seat ? 'won' : 'lost')),
    );
    // A tournament that was cut short may not have come to this bot.
    const played = Math.max(1, own.length);
    return {
      bot,
      ...count,
      share: count.wins / played,
      margin: marginOf(count.wins, own.length),
      rounds: countOf(rounds),
      meanScore: own.reduce((sum, { match, seat }) => sum + match.scores[seat], 0) / played,
      ...conductOver(own.map(({ match, seat }) => match.conduct[seat])),
    };
  });
}
