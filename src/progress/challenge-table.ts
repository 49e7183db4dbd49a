// Every challenge. A new one is one more entry.
import { below, nextNumber, toSeed } from '../core/random';
import type { Goal } from '../match/goal';
import type { Setup } from '../match/recording';
import { MAZE_NAMES } from '../games/snake2/mazes';
import type { MechanicConfig } from './mechanic';

export interface ChallengeConfig extends MechanicConfig {
  readonly setup: Omit<Setup, 'turnQueue'> & { readonly goal: Goal };
  /** The UTC date of a Daily, which is completed afresh each day. */
  readonly day?: string;
}

export const DAILY_ID = 0;
export const challengeSlot = (id: number): string => (id === DAILY_ID ? 'daily' : `challenge-${id}`);

export const CHALLENGES: readonly ChallengeConfig[] = [
  {
    id: 1,
    name: 'Warm-up',
    description: 'Snake II, level 4. Eat 10 foods in one minute.',
    setup: {
      game: 'snake2',
      choices: { level: 4, maze: 0 },
      seed: 3310,
      goal: { measure: 'foods', target: 10, withinMs: 60_000 },
    },
  },
  {
    id: 2,
    name: 'Bug hunt',
    description: 'Snake II, level 6, maze 2. Catch 3 creatures.',
    setup: { game: 'snake2', choices: { level: 6, maze: 2 }, seed: 2000, goal: { measure: 'creatures', target: 3 } },
  },
  {
    id: 3,
    name: 'Corridors',
    description: 'Snake II, level 5, maze 5. Grow to length 25.',
    setup: { game: 'snake2', choices: { level: 5, maze: 5 }, seed: 607, goal: { measure: 'length', target: 25 } },
  },
  {
    id: 4,
    name: 'Boxed in',
    description: 'Snake II, level 9, maze 1. Score 300 in 45 seconds.',
    setup: {
      game: 'snake2',
      choices: { level: 9, maze: 1 },
      seed: 8448,
      goal: { measure: 'score', target: 300, withinMs: 45_000 },
    },
  },
  {
    id: 5,
    name: 'Unbroken',
    description: 'Arcade, half pace. Build a streak of 15.',
    setup: { game: 'arcade', choices: { pace: 'half' }, seed: 1515, goal: { measure: 'streak', target: 15 } },
  },
  {
    id: 6,
    name: 'Blitz',
    description: 'Arcade, full pace. Score 200 in 25 seconds.',
    setup: {
      game: 'arcade',
      choices: { pace: 'full' },
      seed: 4242,
      goal: { measure: 'score', target: 200, withinMs: 25_000 },
    },
  },
  {
    id: 7,
    name: 'Harvest',
    description: 'Micro, level 9. Eat 20 apples in one minute.',
    setup: {
      game: 'micro',
      choices: { level: 9 },
      seed: 4022,
      goal: { measure: 'foods', target: 20, withinMs: 60_000 },
    },
  },
  {
    id: 8,
    name: 'Getaway',
    description: 'Monster. Eat all nine numbers in 50 seconds.',
    setup: { game: 'monster', choices: {}, seed: 404, goal: { measure: 'foods', target: 9, withinMs: 50_000 } },
  },
  {
    id: 9,
    name: 'Hands off',
    description: 'Monster. Eat five numbers with no contact.',
    setup: { game: 'monster', choices: {}, seed: 505, goal: { measure: 'foods', target: 5, maxContacts: 0 } },
  },
];

const DAY_MS = 86_400_000;

/** The same for everyone on one UTC date, given as YYYY-MM-DD. */
export function dailyChallenge(day: string): ChallengeConfig {
  const random = { state: toSeed(Math.abs(Date.parse(day) / DAY_MS) * 7919) };
  const level = 4 + below(random, 4);
  const maze = below(random, 6);
  const target = 15 + below(random, 6);
  return {
    id: DAILY_ID,
    name: 'Daily',
    description: `Snake II, level ${level}, ${MAZE_NAMES[maze].toLowerCase()}. Eat ${target} foods.`,
    setup: { game: 'snake2', choices: { level, maze }, seed: nextNumber(random), goal: { measure: 'foods', target } },
    day,
  };
}
