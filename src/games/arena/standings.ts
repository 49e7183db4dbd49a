// Who is ahead in a round.
import type { Place } from '../game';
import type { ArenaWorld } from './world';

/** A player at this keyboard wins a tie. Nobody leads until someone has scored. */
export function leaderIn(standings: readonly Place[], ownSeats: readonly number[]): Place | undefined {
  const first = standings.filter(({ place, score }) => place === 1 && score > 0);
  return first.find(({ seat }) => ownSeats.includes(seat)) ?? first.at(0);
}

/** Best first, without the seats that nobody has. */
export function standingsIn({ snakes }: ArenaWorld): Place[] {
  const scores = snakes.map(({ tally }) => tally.score);
  const seats = [...snakes.keys()].filter((seat) => snakes[seat].phase !== 'out').sort((a, b) => scores[b] - scores[a]);
  const placeOf = (score: number): number => 1 + seats.findIndex((seat) => scores[seat] === score);
  return seats.map((seat) => ({ seat, score: scores[seat], place: placeOf(scores[seat]) }));
}
