// A match on the host's clock. Nothing here can stop it.
import { matchTitle } from '../../../games/opponents';
import { steers } from '../../handset/keys';
import type { BoardScreen } from '../../handset/screen';
import type { RoomView } from '../../network';
import { boardView, directionFor, type Play } from '../../screens/play';
import { openStatusOf, roundTripsIn, statusOf } from './wording';

/** How long the answer to a key stays, which is also the time to confirm giving up. */
const MESSAGE_MS = 2500;
/** How long an open room's code shows, from the start of each round. */
const CODE_MS = 10_000;

/** `followed` gives the player that a watcher has chosen, while they are there. */
export function liveScreen(
  play: Play,
  room: RoomView,
  leave: () => void,
  followed: () => string | undefined,
): BoardScreen {
  const { handset, match } = play;
  const { seat } = room;
  const isOpen = match.game.isDropIn;
  const codeUntil = handset.now + CODE_MS;
  const confirm = `Press it again to ${isOpen ? 'leave' : 'give up'}`;
  const names = play.seats.map(({ name }) => name);
  let message = { text: '', until: 0 };
  const messageNow = (): string | undefined => (handset.now < message.until ? message.text : undefined);
  const say = (text: string): void => void (message = { text, until: handset.now + MESSAGE_MS });
  // A player who comes back has missed the countdown, which shows whose snake is whose.
  const look = seat === undefined ? undefined : match.game.seatLooks?.[seat];
  if (look && match.steppedAt > 0) say(`You are ${look}`);
  const usualStatus = (): string | undefined =>
    statusOf(room) ?? roundTripsIn(room) ?? (seat === undefined ? names.join(' v ') : undefined);
  return {
    ...boardView(play),
    kind: seat === undefined ? 'watching' : 'live',
    isFirstGame: play.isFirstGame && seat !== undefined,
    title: isOpen ? match.game.name : seat === undefined ? 'Live' : matchTitle(match.game.name, names),
    status: () => messageNow() ?? (isOpen ? openStatusOf(room, handset.now < codeUntil, followed()) : usualStatus()),
    pressOnBoard(key, lagMs) {
      if (key === 'c' || key === 'escape')
        return seat === undefined || match.isOver || messageNow() === confirm ? leave() : say(confirm);
      if (seat === undefined) return;
      if (key === 'restart') return room.rematch();
      if (key === 'pause' && !match.isOver) return say(`A live ${isOpen ? 'round' : 'duel'} does not pause`);
      if (steers(key)) room.steer((then) => directionFor(then, seat, key), lagMs);
    },
  };
}
