// A game written down: its set-up and its timed inputs. A paused game is one too.
import { type GameId, GAMES } from '../games/catalogue';
import type { Start } from '../games/game';
import { type Picked, pickOf, picksById } from '../games/picks';
import type { Ranked, Result } from '../games/ranking';
import type { Goal } from './goal';

/** A game that reaches either limit ends, so that every game can be written down and read back. */
export const MAX_PLAY_MS = 100 * 3_600_000;
export const MAX_KEYS = 200_000;
export const MAX_SEAT_NAME = 40;

/** The numbers name them in a code, and never change. */
export const INPUT_IDS = {
  up: 0,
  right: 1,
  down: 2,
  left: 3,
  reverse: 4,
  halt: 5,
  resume: 6,
  'queue-on': 7,
  'queue-off': 8,
  resign: 9,
  join: 10,
  leave: 11,
} as const;
export type Input = keyof typeof INPUT_IDS;
export const INPUTS = Object.keys(INPUT_IDS) as readonly Input[];
/** An input of the first seat has no seat number. */
export type TimedInput = readonly [ms: number, input: Input, seat?: number];

/** The game is given only the `Start`. The opponent and the goal lie beside it. */
export interface Setup extends Start, Picked {
  readonly game: GameId;
  readonly goal?: Goal;
}

export interface Attempt extends Result {
  /** How far it got towards its goal, or else its score. */
  readonly progress: number;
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
  /** The result that it raced against. */
  readonly rival?: Attempt;
  /** Whether the player who races it has played it, so that there is nobody to answer. */
  readonly isOwn?: boolean;
  /** When the game ended. */
  readonly date?: string;
}

/** A game's result and its opponent, which is all that a ranking reads. */
export function rankedOf({ result, setup: { game, against, rules } }: Pick<Recording, 'result' | 'setup'>): Ranked {
  return { ...result, ...(against && { against }), ...(GAMES[game].ranking.isByRules && rules && { rules }) };
}

/** Rules 1 are left unsaid, so that a game that has no others is written as it always was. */
export function withLatestRules<S extends Pick<Setup, 'game'>>(setup: S, most = Infinity): S {
  const rules = Math.min(most, GAMES[setup.game].latestRules ?? 1);
  return rules === 1 ? setup : { ...setup, rules };
}

/** Equal for two set-ups that start the same game, whatever the order of their fields. Files hold hashes of it. */
export function setupKey(setup: Omit<Setup, 'turnQueue'>): string {
  const { game, choices, seed, goal, plan, rules = 1 } = setup;
  const { first, gained } = picksById(game, choices);
  const chosen = [...first.map(({ key }) => pickOf(setup, key)), ...gained.map(({ key }) => [key, choices[key]])];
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
