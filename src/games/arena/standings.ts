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
  const present = snakes.flatMap(({ phase, tally: { score } }, seat) => (phase === 'out' ? [] : { seat, score }));
  return present
    .map((each) => ({ ...each, place: 1 + present.filter(({ score }) => score > each.score).length }))
    .sort((a, b) => a.place - b.place);
}

export function describePlace(world: ArenaWorld, seat: number): string {
  const standings = standingsIn(world);
  const own = standings.find((each) => each.seat === seat);
  return own ? `${ordinal(own.place)} of ${standings.length}` : 'Not placed';
}
