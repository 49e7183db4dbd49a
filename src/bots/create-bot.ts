// The three bots, for Duel and for Arena. Each is a pure function of the board, so one may play any number of seats and matches.
import type { Bot } from '../match/seats';
import { ARENA_BOTS } from './arena';
import { easy } from './easy';
import { hard } from './hard';
import { normal } from './normal';

const BOTS = { easy, normal, hard };

export function createBot(name: 'easy' | 'normal' | 'hard'): Bot {
  if (!Object.hasOwn(BOTS, name))
    throw new RangeError(`the bot must be easy, normal or hard, not ${JSON.stringify(name)}`);
  return (board, seat) => (board.game === 'arena' ? ARENA_BOTS : BOTS)[name](board, seat);
}
