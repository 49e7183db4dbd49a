// A round in the arena, as the phone presents it.

import { joinPhrases } from '../../../core/format';
import { NOTICEABLE_LAG_MS } from '../../../settings/settings';
import type { Handset } from '../../handset/handset';
import type { Network, RoomView } from '../../network';
import type { LiveView } from './live-view';
import { rivalsIn } from './wording';

/** How long the room's code shows, from the start of each round. */
const CODE_MS = 10_000;

/** A drop-in room has too many players to list their round trips, so the player's own and the furthest rival's are shown. */
function statusOf(room: RoomView, showsCode: boolean, followed?: string): string | undefined {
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
function describeRest(room: RoomView): string | undefined {
  const ms = room.nextRoundInMs();
  if (ms === Infinity) return 'The host is closing';
  return joinPhrases(`Next round in ${Math.ceil(ms / 1000)} s`, `Room code ${room.code}`);
}

export function arenaView(room: RoomView, network: Network, handset: Handset): LiveView {
  const codeUntil = handset.now + CODE_MS;
  return {
    title: room.match().game.name,
    leaving: 'leave',
    noPause: 'A live round does not pause',
    // The room has its own pause between rounds.
    finalBoardMs: 0,
    counting: { isInTable: true },
    runsOn: true,
    status: (followed) => statusOf(room, handset.now < codeUntil, followed),
    news: () => ({ status: describeRest(room) }),
    playAgain: () => network.dropIn(),
  };
}
