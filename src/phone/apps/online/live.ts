// A match on the host's clock. Nothing here can stop it.
import { matchTitle } from '../../../games/opponents';
import { steers } from '../../handset/keys';
import type { BoardScreen } from '../../handset/screen';
import type { RoomView } from '../../network';
import { boardView, directionFor, type Play } from '../../screens/play';
import { roundTripsIn, statusOf } from './wording';

/** How long the answer to a key stays, which is also the time to confirm giving up. */
const MESSAGE_MS = 2500;
const GIVE_UP = 'Press it again to give up';

export function liveScreen(play: Play, room: RoomView, leave: () => void): BoardScreen {
  const { handset, match } = play;
  const { seat } = room;
  const names = play.seats.map(({ name }) => name);
  let message = { text: '', until: 0 };
  const messageNow = (): string | undefined => (handset.now < message.until ? message.text : undefined);
  const say = (text: string): void => void (message = { text, until: handset.now + MESSAGE_MS });
  // A player who comes back has missed the countdown, which shows whose snake is whose.
  const look = seat === undefined ? undefined : match.game.seatLooks?.[seat];
  if (look && match.steppedAt > 0) say(`You are ${look}`);
  return {
    ...boardView(play),
    kind: seat === undefined ? 'watching' : 'live',
    title: seat === undefined ? 'Live' : matchTitle(match.game.name, names),
    status: () =>
      messageNow() ?? statusOf(room) ?? roundTripsIn(room) ?? (seat === undefined ? names.join(' v ') : undefined),
    pressOnBoard(key, lagMs) {
      if (key === 'c' || key === 'escape')
        return seat === undefined || match.isOver || messageNow() === GIVE_UP ? leave() : say(GIVE_UP);
      if (seat === undefined) return;
      if (key === 'restart') return room.rematch();
      if (key === 'pause' && !match.isOver) return say('A live duel does not pause');
      if (steers(key)) room.steer((then) => directionFor(then, seat, key), lagMs);
    },
  };
}
