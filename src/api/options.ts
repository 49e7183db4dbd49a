// Checking what callers pass to the API.
import { listAlternatives, quote } from '../core/format';
import { isSeed, SEED_RULE } from '../core/random';
import { GAME_IDS, type GameId, GAMES, isGameId, readChosen } from '../games/catalogue';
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
  readonly rules: number;
  /** Only those that were given. */
  readonly choices: Choices;
}

/** Those that a phone and a match share. A phone's `rules` are for all of its games that have them. */
export function readOptions(options: MatchOptions, isPhone = false): Checked {
  if (options === null) refuse('the options', 'an object', options);
  const { game = 'snake2', seed, turnQueue = false, rules = 1 } = options;
  if (seed !== undefined && !isSeed(seed)) refuse('seed', SEED_RULE, seed);
  if (typeof turnQueue !== 'boolean') refuse('turnQueue', 'true or false', turnQueue);
  if (!isGameId(game)) refuse('game', listAlternatives(GAME_IDS), game);
  const latest = Math.max(...(isPhone ? GAME_IDS : [game]).map((id) => GAMES[id].latestRules ?? 1));
  const versions = Array.from({ length: latest }, (_, i) => i + 1);
  if (!versions.includes(rules)) refuse('rules', listAlternatives(versions), rules);
  return { game, seed, turnQueue, rules, choices: readChosen(game, options) };
}
