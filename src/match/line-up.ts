// Who has which seat, as it follows from a set-up's opponent.
import { capitalise } from '../core/format';
import { isForTwo, seatsOf } from '../games/catalogue';
import { botIn, COLOUR_NAMES, seatLabel, USUAL_BOT, YOU } from '../games/opponents';
import type { Picked } from '../games/picks';
import type { Setup } from './recording';
import { botSeat, type Seat } from './seats';

/** What a set-up does not say. */
export interface LineUp {
  /** The player's. It is the first, unless they take over a recording that was kept from another. */
  readonly ownSeat?: number;
  /** An outside bot, for the second seat. */
  readonly rival?: Seat;
  /** What two friends at one keyboard are called. */
  readonly friends?: readonly string[];
}

type Seated = Pick<Setup, 'game' | 'choices' | 'against'>;

export const keyboardSeatsIn = ({ against }: Picked, ownSeat = 0): number[] =>
  against === 'friend' ? [0, 1] : [ownSeat];

export function seatsFor(setup: Seated, { ownSeat, rival, friends }: LineUp = {}): Seat[] {
  const { game, choices } = setup;
  const people = keyboardSeatsIn(setup, ownSeat);
  const bot = botIn(setup) ?? USUAL_BOT;
  return Array.from({ length: seatsOf(game, choices) }, (_, seat) => {
    if (rival && seat === 1) return rival;
    if (people.includes(seat))
      return { name: people.length === 1 ? YOU : (friends?.[seat] ?? seatLabel(seat)), isAtKeyboard: true };
    return botSeat(game, bot, isForTwo(game) ? capitalise(bot) : COLOUR_NAMES[seat]);
  });
}

/** For a recording, which may not say who played. */
export function seatNamesIn(setup: Seated): string[] {
  return seatsFor(setup).map(({ name }, seat) => (setup.against ? name : seatLabel(seat)));
}
