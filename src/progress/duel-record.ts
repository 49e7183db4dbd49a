// In a game for two, the matches won, lost and drawn against each bot. They are kept as standings.
import type { GameId } from '../games/catalogue';
import type { BotName } from '../games/opponents';
import type { Records } from './records';

export interface DuelRecord {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export const duelKey = (game: GameId, bot: BotName): string => `${game}-${bot}`;

export function recordAgainst({ standings }: Records, game: GameId, bot: BotName): DuelRecord {
  const { tries = 0, wins = 0, draws = 0 } = standings[duelKey(game, bot)] ?? {};
  return { wins, losses: Math.max(0, tries - wins - draws), draws };
}
