// The words for what a host reports about its rooms and visitors.
import { joinPhrases } from '../../../core/format';
import { GAMES } from '../../../games/catalogue';
import { YOU } from '../../../games/opponents';
import { NOTICEABLE_LAG_MS } from '../../../settings/settings';
import type { Presence, Rating, RoomView, SeatView } from '../../network';

export const namesIn = (room: RoomView): string[] => room.seats().map(({ name }, i) => (i === room.seat ? YOU : name));

export const ownSeatsIn = ({ seat }: RoomView): number[] => (seat === undefined ? [] : [seat]);

const rivalsIn = (room: RoomView): SeatView[] => room.seats().filter((_, i) => i !== room.seat);
export const areRivalsPresent = (room: RoomView): boolean => rivalsIn(room).every(({ isPresent }) => isPresent);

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

/** A drop-in room has too many players to list their round trips, so the player's own and the furthest rival's are shown. */
export function dropInStatusOf(room: RoomView, showsCode: boolean, followed?: string): string | undefined {
  const ms = room.seat === undefined ? 0 : (room.seats()[room.seat].roundTripMs ?? 0);
  const { name, roundTripMs: furthestMs = 0 } = rivalsIn(room).reduce((a, b) =>
    (b.roundTripMs ?? 0) > (a.roundTripMs ?? 0) ? b : a,
  );
  return joinPhrases(
    followed !== undefined && `Watching ${followed}`,
    showsCode && `Room code ${room.code}`,
    ms > NOTICEABLE_LAG_MS && `Lag ${ms} ms`,
    furthestMs > NOTICEABLE_LAG_MS && `${name} ${furthestMs} ms`,
  );
}

/** The line under the table that ends a round. */
export function describeRest(room: RoomView): string | undefined {
  const ms = room.nextRoundInMs();
  if (ms === Infinity) return 'The host is closing';
  return joinPhrases(`Next round in ${Math.ceil(ms / 1000)} s`, `Room code ${room.code}`);
}

export function describeRating(rating: Rating): string {
  if (rating === 'unrated') return 'Not rated';
  if (rating === 'unsaved') return 'Rating not saved';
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

export function describePresence({ activity, game, seating, isSeeking, rivals = [] }: Presence): string {
  if (isSeeking) return 'Waiting for a duel';
  if (seating === 'drop-in') return activity === 'watching' ? 'Watching the arena' : 'In the arena';
  return {
    alone: game ? `In ${GAMES[game].name}` : 'In the menus',
    waiting: 'Waiting for a friend',
    watching: 'Watching a duel',
    playing: `Duel with ${rivals.join(', ')}`,
    finished: 'After a duel',
  }[activity];
}
