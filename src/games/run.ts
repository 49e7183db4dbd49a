// A run is a game written down: its set-up and its timed inputs. Saved games and recordings are both runs.
import { boolean, optional, type } from 'superstruct';
import { DIRECTIONS } from '../core/direction';
import { isSeed, SEED_RULE } from '../core/random';
import { check, FormatError, isObject, oneOf, satisfying, wholeNumber } from '../core/schema';
import { GAME_IDS, type GameId, GAMES } from './catalogue';
import { type Choices, OUTCOMES, type Result } from './game';
import { type Goal, GOAL_MEASURES } from './goal';

/** A game that reaches either limit ends, so that every game can be written down and read back. */
export const MAX_PLAY_MS = 100 * 3_600_000;
export const MAX_KEYS = 200_000;

const INPUTS = [...DIRECTIONS, 'halt', 'resume', 'queue-on', 'queue-off'] as const;
export type Input = (typeof INPUTS)[number];
export type TimedInput = readonly [ms: number, input: Input];

export interface Setup {
  readonly game: GameId;
  readonly choices: Choices;
  readonly seed: number;
  readonly turnQueue: boolean;
  readonly goal?: Goal;
}

export interface Run {
  readonly setup: Setup;
  readonly keys: readonly TimedInput[];
  readonly result: Result;
}

export const seedSchema = satisfying<number>(SEED_RULE, isSeed);
const playTime = satisfying<number>(
  `whole ms within the limit of ${MAX_PLAY_MS / 3_600_000} hours`,
  (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_PLAY_MS,
);

export const resultFields = {
  outcome: oneOf(OUTCOMES),
  score: wholeNumber(),
  length: wholeNumber(),
  ms: playTime,
  contacts: wholeNumber(),
};

const runSchema = type({
  setup: type({
    game: oneOf(GAME_IDS),
    choices: satisfying<Choices>('an object', isObject),
    seed: seedSchema,
    turnQueue: boolean(),
    goal: optional(
      type({
        measure: oneOf(GOAL_MEASURES),
        target: wholeNumber(),
        withinMs: optional(playTime),
        maxContacts: optional(wholeNumber()),
      }),
    ),
  }),
  keys: satisfying<unknown[]>('a list', Array.isArray),
  result: type(resultFields),
});

/** Returns just the game's own choices, each of which must be there and allowed. */
export function readChoices(game: GameId, choices: Choices, place: string): Choices {
  const entries = GAMES[game].choices.map(({ key, values }) => [
    key,
    check(choices[key], oneOf(values), `${place}.${key}`),
  ]);
  return Object.fromEntries(entries) as Choices;
}

/** Checked by hand, since a schema for each of many thousand keys would cost more than playing them. */
function readKeys(keys: readonly unknown[], endMs: number, place: string): readonly TimedInput[] {
  if (keys.length > MAX_KEYS) throw new FormatError(`it has ${keys.length} keys, over the limit of ${MAX_KEYS}`);
  let previous = 0;
  keys.forEach((key, i) => {
    if (!Array.isArray(key) || key.length !== 2 || !Number.isInteger(key[0]) || !INPUTS.includes(key[1] as Input)) {
      throw new FormatError(`${place}.${i} must be [ms, input], where input is one of ${INPUTS.join(', ')}`);
    }
    const time = key[0] as number;
    if (time < previous) throw new FormatError(`${place}.${i} is out of order`);
    if (time > endMs) throw new FormatError(`${place}.${i} comes after the game's end at ${endMs} ms`);
    previous = time;
  });
  return keys as readonly TimedInput[];
}

/** Any run that this accepts can be played. Its result is only a claim. */
export function readRun(data: unknown, place = ''): Run {
  const { setup, keys, result } = check(data, runSchema, place);
  const within = (name: string): string => (place ? `${place}.${name}` : name);
  const { game, seed, turnQueue, goal } = setup;
  const { outcome, score, length, ms, contacts } = result;
  return {
    setup: {
      game,
      choices: readChoices(game, setup.choices, within('setup.choices')),
      seed,
      turnQueue,
      ...(goal && { goal }),
    },
    keys: readKeys(keys, ms, within('keys')),
    result: { outcome, score, length, ms, contacts },
  };
}
