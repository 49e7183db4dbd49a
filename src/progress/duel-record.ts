// Duels won, lost and drawn against each bot. They are kept as standings.
import type { BotName } from '../games/opponents';
import type { Records } from './records';

export interface DuelRecord {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export const duelKey = (bot: BotName): string => `duel-${bot}`;

export function recordAgainst({ standings }: Records, bot: BotName): DuelRecord {
  const { tries = 0, wins = 0, draws = 0 } = standings[duelKey(bot)] ?? {};
  return { wins, losses: Math.max(0, tries - wins - draws), draws };
}
