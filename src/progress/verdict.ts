// A game's result in words: for the results page, a shared text and the end of a film. Each app lays its own over this.
import { counted, formatStopwatch } from '../core/format';
import type { Summary, Viewers } from '../games/game';
import { TINY } from '../lcd/fonts/tiny';
import { TEXT_MARGIN, TEXT_RIGHT } from '../lcd/lcd';
import { seatNamesIn } from '../match/line-up';
import type { Match } from '../match/match';
import { figureOf } from './comparison';
import { attemptOf } from './records';

export interface Wording extends Summary {
  /** All of it for a shared text, from the side of the first of the viewers' seats. */
  readonly sentence: string;
}

const withName = (name: string, words: string): string =>
  TINY.cut(name, TEXT_RIGHT - TEXT_MARGIN - TINY.measure(words)) + words;

function usualWording(match: Match, { names, ownSeats }: Viewers, isBest: boolean): Wording {
  const { game, setup, world, winner, resignedSeat } = match;
  const [seat = winner ?? 0] = ownSeats;
  const attempt = attemptOf(match, seat);
  const { outcome, score, length } = attempt;
  const [figure, time] = [figureOf(setup, attempt), formatStopwatch(attempt.ms)];
  if (setup.goal)
    return outcome === 'won'
      ? { headline: 'Goal met!', figure, sentence: `Won in ${time}` }
      : { headline: 'Goal missed', figure, unit: setup.goal.measure, sentence: `Missed the goal, at ${figure}` };
  if (world.snakes.length === 1)
    return {
      headline: isBest ? `${game.ranking.label}!` : outcome === 'won' ? 'You won!' : 'Game over!',
      figure,
      unit: /^\d+$/.test(figure) ? (figure === '1' ? 'point' : 'points') : undefined,
      sentence: figure === time ? `Won in ${time}` : `Scored ${score} in ${time}, at length ${length}`,
    };
  const headline = typeof winner === 'number' ? withName(names[winner], ' won!') : 'A draw';
  const place = match.describePlace(seat);
  if (place)
    return {
      headline: ownSeats.length === 1 && seat !== winner ? place : headline,
      figure: String(score),
      unit: 'points',
      sentence: `${place}, with ${counted(score, 'point')}`,
    };
  // In the figure, the winner's score comes first, as their name does.
  const scores = (first: number): string => [first, 1 - first].map((each) => world.snakes[each].tally.score).join('-');
  const verb = { won: 'Won', lost: 'Lost', drawn: 'Drew', unfinished: 'Stopped at' }[outcome];
  return {
    headline,
    figure: scores(winner ?? seat),
    note: resignedSeat === undefined ? undefined : withName(names[resignedSeat], ' forfeited'),
    sentence: `${verb} ${scores(seat)} in ${time}`,
  };
}

export function wordingOf(match: Match, viewers: Viewers, isBest = false): Wording {
  const { game, setup, world, result } = match;
  return { ...usualWording(match, viewers, isBest), ...(!setup.goal && game.summary?.(world, result, setup.choices)) };
}

/** For a recording, which may not say who played. */
export const wordingFor = (match: Match, seat: number): Wording =>
  wordingOf(match, { names: seatNamesIn(match.setup), ownSeats: [seat] });
