// Checking what callers pass to the API.
import { checkFields } from '../core/fields';
import { listAlternatives, quote } from '../core/format';
import { isSeed, SEED_RULE } from '../core/random';
import { isObject } from '../core/schema';
import { GAME_IDS, type GameId, GAMES, isGameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { BOT_NAMES } from '../games/opponents';
import { findPick, PICK_KEYS } from '../games/picks';
import type { CloneOptions, MatchOptions, PhoneOptions, SeatBots } from './types';

/** `rule` completes the sentence "It must be ...". */
export function refuse(name: string, rule: string, value: unknown): never {
  throw new RangeError(`${name} must be ${rule}, not ${quote(value)}`);
}

interface Checked {
  readonly game: GameId;
  readonly seed: number | undefined;
  readonly turnQueue: boolean;
  /** Nothing for the latest. */
  readonly rules: number | undefined;
  /** Only those that were given. */
  readonly picks: Choices;
}

const SHARED_OPTIONS = ['game', 'seed', 'rules', 'turnQueue', ...PICK_KEYS];
export const MATCH_OPTIONS = [...SHARED_OPTIONS, 'board', 'bots'];
export const CLONE_OPTIONS = ['seed', 'bots'];

function checkNames(options: unknown, names: readonly string[], taker: string): void {
  if (isGameId(options)) refuse('the options', `an object, such as { game: '${options}' }`, options);
  if (!isObject(options) || Symbol.iterator in options) refuse('the options', 'an object', options);
  checkFields(options, names, `an option of ${taker}`);
}

function checkSeed(seed: number | undefined): void {
  if (seed !== undefined && !isSeed(seed)) refuse('seed', SEED_RULE, seed);
}

function picksAmong(options: MatchOptions, game: GameId): Choices {
  const given = PICK_KEYS.flatMap((key) => {
    const value = (options as Partial<Choices>)[key];
    if (value === undefined) return [];
    const values = findPick(game, key)?.values;
    if (!values) throw new RangeError(`${key} does not apply to ${GAMES[game].name}`);
    return values.includes(value) ? [[key, value] as const] : refuse(key, listAlternatives(values), value);
  });
  return Object.fromEntries(given);
}

/** `rules` may be any version that one of `games` has. By default that is only the game that the options name. */
function readOptions(options: MatchOptions, games?: readonly GameId[]): Checked {
  const { game = 'snake2', seed, turnQueue = false, rules } = options;
  checkSeed(seed);
  if (typeof turnQueue !== 'boolean') refuse('turnQueue', 'true or false', turnQueue);
  if (!isGameId(game)) refuse('game', listAlternatives(GAME_IDS), game);
  const latest = Math.max(...(games ?? [game]).map((id) => GAMES[id].latestRules ?? 1));
  const versions = Array.from({ length: latest }, (_, i) => i + 1);
  if (rules !== undefined && !versions.includes(rules)) refuse('rules', listAlternatives(versions), rules);
  return { game, seed, turnQueue, rules, picks: picksAmong(options, game) };
}

export function readMatchOptions(options: MatchOptions): Checked {
  checkNames(options, MATCH_OPTIONS, 'a match');
  return readOptions(options);
}

export function checkCloneOptions(options: CloneOptions): void {
  checkNames(options, CLONE_OPTIONS, 'a clone');
  checkSeed(options.seed);
}

/** Returns an entry for every seat. */
export function readBots(bots: unknown, game: GameId, seats: number): SeatBots {
  if (!Array.isArray(bots)) refuse('bots', 'a list by seat, such as [null, "hard"]', bots);
  if (bots.length > seats) throw new RangeError(`bots has ${bots.length} entries, and the match has ${seats} seats`);
  const bySeat = Array.from({ length: seats }, (_, seat) => {
    const given: unknown = bots[seat] ?? null;
    if (given === null) return null;
    if (!GAMES[game].contest) throw new RangeError(`bots does not apply to ${GAMES[game].name}`);
    return BOT_NAMES.find((name) => name === given) ?? refuse('a bot', listAlternatives([...BOT_NAMES, 'null']), given);
  });
  return Object.freeze(bySeat);
}

export function checkSeatIsFree(bots: SeatBots, seat: number): void {
  if (bots[seat]) throw new RangeError(`seat ${seat} cannot be steered, since the bot ${bots[seat]} has it`);
}

/** A phone's `rules` are for all of its games that have them. */
export function readPhoneOptions(options: PhoneOptions): Checked {
  checkNames(options, [...SHARED_OPTIONS, 'memory', 'date'], 'a phone');
  return readOptions(options, GAME_IDS);
}
