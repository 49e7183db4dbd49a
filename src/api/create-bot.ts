// The built-in bots. Each plays whichever game its board is of.
import { listAlternatives } from '../core/format';
import { botOf } from '../games/catalogue';
import { BOT_NAMES, type BotName } from '../games/opponents';
import { refuse } from './options';
import type { PublicBot } from './types';

export function createBot(name: BotName): PublicBot {
  if (!BOT_NAMES.includes(name)) refuse('the bot', listAlternatives(BOT_NAMES), name);
  return (board, seat) => botOf(board.game, name)(board, seat);
}
