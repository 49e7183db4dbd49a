// The board of a match on a host's clock.
import { bindingsOf, keyLabel } from '../../../settings/bindings';
import type { Context } from '../../context';
import { asMenuKey, steers } from '../../handset/keys';
import { type BoardScreen, HELP_AND_QUIT } from '../../handset/screen';
import { directionFor } from '../../screens/play';
import type { LiveGame } from './live-game';
import { namesIn, ownSeatsIn } from './wording';

/** How long the answer to a key stays, which is also the time to confirm giving up. */
const MESSAGE_MS = 2500;

const WATCHING = {
  motion: { isSteered: false, canPause: false },
  hints: ['{escape} back', '{quit} quit'],
  ownKeys: ['Watching', '{back} {escape}\tback'],
};
const PLAYING = {
  motion: { isSteered: true, canPause: false },
  hints: ['Arrows steer', '{escape} leave', ...HELP_AND_QUIT],
  ownKeys: [
    'A live game, which runs on',
    'Arrows\tsteer',
    '{back}, {select}\tleave',
    '{restart}\trematch, after a duel',
    '{more}\tresults, at the end',
  ],
};

/** `followedName` is the player that a watcher has chosen, whose snake is drawn as if it were their own. */
export function liveScreen(
  { handset, player }: Context,
  { room, match, view }: LiveGame,
  leave: () => void,
  followedName: string | undefined,
): BoardScreen {
  const { seat } = room;
  const { select, halt } = bindingsOf(player.settings);
  const confirm = `Press ${keyLabel(select.at(0) ?? halt.at(0) ?? 'Select')} to ${view.leaving}`;
  const seatLooks = match.game.contest?.seatLooks;
  const skin = seatLooks ? undefined : player.skin;
  const followedSeat = (): number =>
    seat === undefined && followedName ? room.seats().findIndex(({ name }) => name === followedName) : -1;
  let message = { text: '', until: 0 };
  const messageNow = (): string | undefined => (handset.now < message.until ? message.text : undefined);
  const say = (text: string): void => void (message = { text, until: handset.now + MESSAGE_MS });
  // A player who comes back has missed the countdown, which shows whose snake is whose.
  const look = seat === undefined ? undefined : seatLooks?.[seat];
  if (look && match.steppedAt > 0) say(`You are ${look}`);
  return {
    ...(seat === undefined ? WATCHING : PLAYING),
    dark: true,
    fit: match.game.fit,
    needsHints: seat === undefined || player.isNewTo(match.setup.game),
    title: view.title,
    status: () => messageNow() ?? view.status(followedSeat() === -1 ? undefined : followedName),
    isHolding: () => room.runner().isHolding,
    draw(lcd) {
      const followed = followedSeat();
      const viewer = followed === -1 ? { ownSeats: ownSeatsIn(room), skin } : { ownSeats: [followed] };
      room.runner().draw(lcd, true, { ...viewer, names: namesIn(room) });
    },
    pressOnBoard(key, lagMs) {
      // Another key confirms, so that neither a held key nor a double tap gives a game up.
      if (key === 'c' || key === 'escape') return seat === undefined || match.isOver ? leave() : say(confirm);
      if (asMenuKey(key) === 'menu' && messageNow() === confirm) return leave();
      if (seat === undefined) return;
      if (key === 'restart') return room.rematch();
      if (key === 'pause' && !match.isOver) return say(view.noPause);
      if (steers(key)) room.steer((then) => directionFor(then, seat, key), lagMs);
    },
  };
}
