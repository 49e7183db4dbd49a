// A game written down: its set-up and its timed inputs. A paused game is one too.
import { DIRECTIONS } from '../core/direction';
import { type GameId, GAMES } from '../games/catalogue';
import type { Start } from '../games/game';
import type { Ranked, Result } from '../games/ranking';
import type { Goal } from './goal';

/** A game that reaches either limit ends, so that every game can be written down and read back. */
export const MAX_PLAY_MS = 100 * 3_600_000;
export const MAX_KEYS = 200_000;
export const MAX_SEAT_NAME = 40;

export const INPUTS = [
  ...DIRECTIONS,
  'reverse',
  'halt',
  'resume',
  'queue-on',
  'queue-off',
  'resign',
  'join',
  'leave',
] as const;
export type Input = (typeof INPUTS)[number];
/** The first seat is left unsaid. */
export type TimedInput = readonly [ms: number, input: Input, seat?: number];

export interface Setup extends Start {
  readonly game: GameId;
  readonly goal?: Goal;
}

export interface Recording {
  readonly setup: Setup;
  readonly keys: readonly TimedInput[];
  /** The first seat's. It is only a claim, until it is verified. */
  readonly result: Result;
  /** The seat of the player who kept it, if that is not the first. */
  readonly seat?: number;
  /** By seat, for a match between bots. */
  readonly names?: readonly string[];
  /** When the game ended. */
  readonly date?: string;
}

/** Its result, with what else a ranking may read. */
export function rankedOf({ result, setup: { choices } }: Pick<Recording, 'result' | 'setup'>): Ranked {
  return 'against' in choices ? { ...result, against: choices.against } : result;
}

/** Rules 1 are left unsaid, so that a game that has no others is written as it always was. */
export function withLatestRules<S extends Pick<Setup, 'game'>>(setup: S, most = Infinity): S {
  const rules = Math.min(most, GAMES[setup.game].latestRules ?? 1);
  return rules === 1 ? setup : { ...setup, rules };
}

/** Equal for two set-ups that start the same game, whatever the order of their fields. */
export function setupKey({ game, choices, seed, goal, plan, rules = 1 }: Omit<Setup, 'turnQueue'>): string {
  const chosen = GAMES[game].choices.map(({ key }) => choices[key]);
  return JSON.stringify([
    game,
    rules,
    chosen,
    seed,
    plan,
    goal?.measure,
    goal?.target,
    goal?.withinMs,
    goal?.maxContacts,
  ]);
}
