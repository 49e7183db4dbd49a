// Every challenge. A new one is one more entry.
import type { Goal } from '../match/goal';
import type { Setup } from '../match/recording';
import type { MechanicConfig } from './mechanic';

export interface ChallengeConfig extends MechanicConfig {
  readonly setup: Omit<Setup, 'turnQueue'> & { readonly goal: Goal };
  /** The times for the medals. Any win is bronze. The tests have a bot win gold. */
  readonly goldMs?: number;
  readonly silverMs?: number;
  /** The UTC date of a Daily, which is completed afresh each day. */
  readonly day?: string;
}

export const DAILY_ID = 0;
export const challengeSlot = (id: number): string => (id === DAILY_ID ? 'daily' : `challenge-${id}`);

export const CHALLENGES: readonly ChallengeConfig[] = [
  {
    id: 1,
    name: 'Warm-up',
    goldMs: 27_000,
    silverMs: 38_000,
    reward: { kind: 'cover', name: 'lime' },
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
    goldMs: 28_000,
    silverMs: 45_000,
    reward: { kind: 'maze', name: 'hourglass' },
    description: 'Snake II, level 6, maze 2. Catch 3 creatures.',
    setup: { game: 'snake2', choices: { level: 6, maze: 2 }, seed: 2000, goal: { measure: 'creatures', target: 3 } },
  },
  {
    id: 3,
    name: 'Corridors',
    goldMs: 180_000,
    silverMs: 240_000,
    reward: { kind: 'maze', name: 'spiral' },
    description: 'Snake II, level 5, maze 5. Grow to length 25.',
    setup: { game: 'snake2', choices: { level: 5, maze: 5 }, seed: 607, goal: { measure: 'length', target: 25 } },
  },
  {
    id: 4,
    name: 'Boxed in',
    goldMs: 20_000,
    silverMs: 30_000,
    reward: { kind: 'theme', name: 'ember' },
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
    goldMs: 27_000,
    silverMs: 34_000,
    reward: { kind: 'cover', name: 'violet' },
    description: 'Arcade, half pace. Build a streak of 15.',
    setup: { game: 'arcade', choices: { pace: 'half' }, seed: 1515, goal: { measure: 'streak', target: 15 } },
  },
  {
    id: 6,
    name: 'Blitz',
    goldMs: 16_000,
    silverMs: 20_000,
    reward: { kind: 'cover', name: 'orange' },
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
    goldMs: 39_000,
    silverMs: 48_000,
    reward: { kind: 'maze', name: 'chambers' },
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
    goldMs: 31_000,
    silverMs: 40_000,
    reward: { kind: 'theme', name: 'rose' },
    description: 'Monster. Eat all nine numbers in 50 seconds.',
    setup: { game: 'monster', choices: {}, seed: 404, goal: { measure: 'foods', target: 9, withinMs: 50_000 } },
  },
  {
    id: 9,
    name: 'Hands off',
    goldMs: 13_000,
    silverMs: 20_000,
    description: 'Monster. Eat five numbers with no contact.',
    setup: { game: 'monster', choices: {}, seed: 505, goal: { measure: 'foods', target: 5, maxContacts: 0 } },
  },

  {
    id: 10,
    name: 'First blood',
    goldMs: 35_000,
    silverMs: 60_000,
    description: 'Duel, level 5. Beat Easy to two rounds.',
    setup: {
      game: 'duel',
      against: 'easy',
      choices: { level: 5, maze: 0, rounds: 2 },
      seed: 1013,
      goal: { measure: 'rounds', target: 2 },
    },
  },
  {
    id: 11,
    name: 'Cage fight',
    goldMs: 40_000,
    silverMs: 80_000,
    description: 'Duel, level 6, maze 1. Beat Normal to two rounds.',
    setup: {
      game: 'duel',
      against: 'normal',
      choices: { level: 6, maze: 1, rounds: 2 },
      seed: 1111,
      goal: { measure: 'rounds', target: 2 },
    },
  },
  {
    id: 12,
    name: 'Food fight',
    goldMs: 45_000,
    silverMs: 70_000,
    description: 'Duel, level 5. Eat 10 foods against Hard.',
    setup: {
      game: 'duel',
      against: 'hard',
      choices: { level: 5, maze: 0, rounds: 5 },
      seed: 1212,
      goal: { measure: 'foods', target: 10 },
    },
  },
];
