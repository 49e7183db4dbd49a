// Checking what callers pass to the API.
import { listAlternatives, quote } from '../core/format';
import { isSeed, SEED_RULE } from '../core/random';
import { GAME_IDS, type GameId, isGameId, readChosen } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { MatchOptions } from './types';

/** `rule` completes the sentence "It must be ...". */
export function refuse(name: string, rule: string, value: unknown): never {
  throw new RangeError(`${name} must be ${rule}, not ${quote(value)}`);
}

interface Checked {
  readonly game: GameId;
  readonly seed: number | undefined;
  readonly turnQueue: boolean;
  /** Only those that were given. */
  readonly choices: Choices;
}

/** Those that a phone and a match share. */
export function readOptions(options: MatchOptions): Checked {
  if (options === null) refuse('the options', 'an object', options);
  const { game = 'snake2', seed, turnQueue = false } = options;
  if (seed !== undefined && !isSeed(seed)) refuse('seed', SEED_RULE, seed);
  if (typeof turnQueue !== 'boolean') refuse('turnQueue', 'true or false', turnQueue);
  if (!isGameId(game)) refuse('game', listAlternatives(GAME_IDS), game);
  return { game, seed, turnQueue, choices: readChosen(game, options) };
}
