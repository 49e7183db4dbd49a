// A visitor, as the lobby and its rooms know them.
import type { GameId } from '../../games/catalogue';
import type { RoomView, Waiting } from '../../phone/network';

/** A link that leaves a request unanswered for this long is probably dead, though it does not count as lost yet. */
const UNANSWERED_MS = 1000;

export interface Member {
  readonly name: string;
  /** Nothing for a guest. */
  readonly playerId: string | undefined;
  /** Who a seat or a room waits for: a player's id or, for a guest, their address and SSH user name. */
  readonly owner: string;
  readonly turnQueue: boolean;
  /** How long ago a link that has died without closing was last heard, or else 0. */
  readonly lostForMs: number;
  /** For how much of the past a key of theirs may still come. */
  readonly lagMs: number;
  readonly roundTripMs: number | undefined;
  /** The game that they have open on their own phone. */
  readonly game: GameId | undefined;
  place: Waiting | RoomView | undefined;
  wake(): void;
  /** With `isTrue`, it goes before other notices, and is dropped once it no longer holds. */
  notify(text: string, isTrue?: () => boolean): void;
  /** Someone has begun or ceased to wait for a duel. */
  hearOfSeeker?(): void;
}

export type Returning = Pick<Member, 'owner' | 'playerId'>;

/** Whether a new visit by the same owner should take their place. */
export const seemsGone = (member: Member | undefined): boolean =>
  !member || member.lostForMs > 0 || member.lagMs > UNANSWERED_MS;

export function moveTo(member: Member, place: Member['place']): void {
  member.place = place;
  member.wake();
}
