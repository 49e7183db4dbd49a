// What the results page says of any finished game. Each app lays its own words over this.
import type { Viewers } from '../games/game';
import { TINY } from '../lcd/fonts/tiny';
import { TEXT_MARGIN, TEXT_RIGHT } from '../lcd/lcd';
import type { Match } from '../match/match';
import { figureOf } from '../progress/comparison';
import { attemptOf } from '../progress/records';
import type { Verdict } from './screens/results';

const withName = (name: string, words: string): string =>
  TINY.cut(name, TEXT_RIGHT - TEXT_MARGIN - TINY.measure(words)) + words;

function describeWinner({ winner }: Match, { names }: Viewers): string {
  return typeof winner === 'number' ? withName(names[winner], ' won!') : 'A draw';
}

function forMany(match: Match, viewers: Viewers): Verdict | undefined {
  const standings = match.game.standings?.(match.world);
  if (!standings) return undefined;
  const [own, other] = viewers.ownSeats;
  const place = own !== undefined && other === undefined && own !== match.winner && match.describePlace(own);
  return { headline: place || describeWinner(match, viewers), figure: '', table: { standings, ...viewers } };
}

/** The winner's score comes first, as their name does. */
function forTwo(match: Match, viewers: Viewers): Verdict {
  const { world, resignedSeat, winner } = match;
  const scores = world.snakes.map(({ tally }) => tally.score);
  return {
    headline: describeWinner(match, viewers),
    figure: (winner === 1 ? scores.reverse() : scores).join('-'),
    note: resignedSeat === undefined ? undefined : withName(viewers.names[resignedSeat], ' forfeited'),
  };
}

function forOne(match: Match, isBest: boolean): Verdict {
  const figure = figureOf(match.setup, attemptOf(match));
  return {
    headline: isBest ? `${match.game.ranking.label}!` : match.outcome === 'won' ? 'You won!' : 'Game over!',
    figure,
    unit: /^\d+$/.test(figure) ? (figure === '1' ? 'point' : 'points') : undefined,
  };
}

export function verdictOf(match: Match, viewers: Viewers, isBest = false): Verdict {
  const { game, setup, world, result } = match;
  if (setup.goal) {
    const figure = figureOf(setup, attemptOf(match));
    return result.outcome === 'won'
      ? { headline: 'Goal met!', figure, medal: 'star' }
      : { headline: 'Goal missed', figure, unit: setup.goal.measure };
  }
  const usual = forMany(match, viewers) ?? (world.snakes.length > 1 ? forTwo(match, viewers) : forOne(match, isBest));
  return { ...usual, ...game.summary?.(world, result, setup.choices) };
}
