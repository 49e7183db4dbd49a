// A live duel, as the phone presents it.

import { joinPhrases } from '../../../core/format';
import { matchTitle } from '../../../games/opponents';
import { NOTICEABLE_LAG_MS } from '../../../settings/settings';
import type { Network, Rating, RoomView } from '../../network';
import type { LiveView } from './live-view';
import { namesIn, rivalsIn } from './wording';

const areRivalsPresent = (room: RoomView): boolean => rivalsIn(room).every(({ isPresent }) => isPresent);

/** What is said during play about a player who has dropped. */
export function statusOf(room: RoomView): string | undefined {
  const { name, returnsWithinMs } = room.seats().find((seat) => seat.returnsWithinMs !== undefined) ?? {};
  if (returnsWithinMs === undefined) return undefined;
  if (room.match().isOver) return `${name} has left`;
  return `${name} dropped: ${Math.max(1, Math.ceil(returnsWithinMs / 1000))} s to return`;
}

/** Every player's round trip, if any one of them is long enough to feel. */
export function roundTripsIn(room: RoomView): string | undefined {
  const seats = room.seats();
  if (!seats.some(({ roundTripMs = 0 }) => roundTripMs > NOTICEABLE_LAG_MS)) return undefined;
  const describe = (name: string, ms: number | undefined): string => (ms === undefined ? name : `${name} ${ms} ms`);
  return joinPhrases(...namesIn(room).map((name, seat) => describe(name, seats[seat].roundTripMs)));
}

function describeRating(rating: Rating): string {
  if (typeof rating === 'string') return `Not rated: ${rating}`;
  return `Rating ${rating.rating} (${rating.change < 0 ? '' : '+'}${rating.change})`;
}

/** The small print under a duel's result. */
export function noteFor(room: RoomView, rating: Rating | undefined): string {
  const rated = rating && describeRating(rating);
  if (room.seat === undefined) return areRivalsPresent(room) ? 'They may play on' : 'A player has left';
  if (!areRivalsPresent(room)) return rated ?? 'They have left';
  if (room.seats()[room.seat].wantsRematch) return 'Waiting for them...';
  return rivalsIn(room).some(({ wantsRematch }) => wantsRematch) ? 'They want a rematch' : (rated ?? '');
}

export function duelView(room: RoomView, network: Network): LiveView {
  const names = namesIn(room);
  const versus = matchTitle(room.match().game.name, names);
  const isWatching = room.seat === undefined;
  return {
    title: isWatching ? 'Live' : versus,
    resultsTitle: versus,
    leaving: 'give up',
    noPause: 'A live duel does not pause',
    finalBoardMs: 2400,
    // It is rated on the ladder instead.
    counting: { isInTable: false },
    runsOn: false,
    status: () => statusOf(room) ?? roundTripsIn(room) ?? (isWatching ? names.join(' v ') : undefined),
    news: () => ({ distance: noteFor(room, network.rating()) }),
    playAgain: () => (network.place === room && areRivalsPresent(room) ? room.rematch() : network.quickMatch()),
  };
}
