// Who is ahead in a round.
import { ordinal } from '../../core/format';
import type { ArenaWorld } from './world';

export interface Standing {
  readonly seat: number;
  readonly score: number;
  /** From 1. Equal scores share a place. */
  readonly place: number;
}

/** Best first, without the seats that nobody has. */
export function standingsIn({ snakes }: ArenaWorld): Standing[] {
  const scores = snakes.map(({ tally }) => tally.score);
  const seats = [...snakes.keys()].filter((seat) => snakes[seat].phase !== 'out').sort((a, b) => scores[b] - scores[a]);
  const placeOf = (score: number): number => 1 + seats.findIndex((seat) => scores[seat] === score);
  return seats.map((seat) => ({ seat, score: scores[seat], place: placeOf(scores[seat]) }));
}

export function describePlace(world: ArenaWorld, seat: number): string {
  const standings = standingsIn(world);
  const own = standings.find((each) => each.seat === seat);
  return own ? `${ordinal(own.place)} of ${standings.length}` : 'Not placed';
}
