// The words for what a host reports about its rooms and visitors.
import { GAMES } from '../../../games/catalogue';
import { YOU } from '../../../games/opponents';
import type { Presence, RoomView, SeatView } from '../../network';

export const namesIn = (room: RoomView): string[] => room.seats().map(({ name }, i) => (i === room.seat ? YOU : name));

export const ownSeatsIn = ({ seat }: RoomView): number[] => (seat === undefined ? [] : [seat]);

export const rivalsIn = (room: RoomView): SeatView[] => room.seats().filter((_, i) => i !== room.seat);
export function describePresence({ activity, game, isSeeking, rivals = [] }: Presence): string {
  if (isSeeking) return 'Waiting for a duel';
  return {
    alone: game ? `In ${GAMES[game].name}` : 'In the menus',
    waiting: 'Waiting for a friend',
    'watching-duel': 'Watching a duel',
    duel: `Duel with ${rivals.join(', ')}`,
    'after-duel': 'After a duel',
    arena: 'In the arena',
    'watching-arena': 'Watching the arena',
  }[activity];
}
