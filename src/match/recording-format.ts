// Reading and printing recordings. docs/recordings.md describes the format.
import { type InferOutput, optional } from 'valibot';
import { isSeed, SEED_RULE } from '../core/random';
import {
  anyList,
  anyObject,
  check,
  FormatError,
  isObject,
  isoDate,
  NewerFormatError,
  objectWith,
  oneOf,
  satisfying,
  type Schema,
  trueOrFalse,
  wholeNumber,
} from '../core/schema';
import { latestVersion, migrate, type Migrations, unchanged } from '../core/versions';
import { fitsIn, GAME_IDS, type GameId, GAMES, seatsOf } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { fieldsOf, picksOffered, withFields } from '../games/picks';
import { OUTCOMES } from '../games/world';
import { isPlan, type Plan } from '../mazes/plan';
import { type Goal, GOAL_MEASURES } from './goal';
import {
  type Input,
  INPUTS,
  MAX_KEYS,
  MAX_PLAY_MS,
  MAX_SEAT_NAME,
  type Recording,
  type Setup,
  type TimedInput,
} from './recording';

const FORMAT = 'snake3310-recording';
const MIGRATIONS: Migrations = [unchanged];

/** Room for the most keys that a game can have, even pretty-printed. */
export const MAX_RECORDING_BYTES = 16 * 1024 * 1024;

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

export const attemptSchema = objectWith({ ...resultFields, progress: wholeNumber() });

const setupSchema = objectWith({
  game: oneOf(GAME_IDS),
  rules: optional(
    satisfying<number>('a whole number from 1', (value) => Number.isInteger(value) && Number(value) >= 1),
  ),
  choices: anyObject,
  seed: seedSchema,
  turnQueue: trueOrFalse,
  plan: optional(satisfying<Plan>("a maze's rows, 20x9 or 40x22", isPlan)),
  goal: optional(
    objectWith({
      measure: oneOf(GOAL_MEASURES),
      target: wholeNumber(),
      withinMs: optional(playTime),
      maxContacts: optional(wholeNumber()),
    }),
  ),
});

const playSchema = objectWith({ setup: setupSchema, keys: anyList, result: objectWith(resultFields) });

/** Returns just the picks that the game offers. Each must be allowed, and only the opponent may stay missing. */
export function readPicks(game: GameId, stored: Readonly<Record<string, unknown>>, place: string): Choices {
  const stated = picksOffered(game).filter(({ key }) => key !== 'against' || stored[key] !== undefined);
  return Object.fromEntries(
    stated.map(({ key, values, ifMissing }) => [
      key,
      check(stored[key] ?? ifMissing, oneOf(values), `${place}.${key}`),
    ]),
  );
}

function ownFields({ measure, target, withinMs, maxContacts }: Goal): Goal {
  return {
    measure,
    target,
    ...(withinMs !== undefined && { withinMs }),
    ...(maxContacts !== undefined && { maxContacts }),
  };
}

function readSetup(
  { game, rules = 1, choices, seed, turnQueue, goal, plan }: InferOutput<typeof setupSchema>,
  place: string,
): Setup {
  const { name, latestRules = 1 } = GAMES[game];
  if (rules > latestRules) {
    throw new NewerFormatError(
      `${place === 'setup' ? 'it' : place} is from a newer snake3310 (rules ${rules} of ${name}; this one has up to ${latestRules})`,
    );
  }
  if (plan && !fitsIn(game, plan)) throw new FormatError(`${place}.plan must be a maze that ${name} can be played in`);
  return {
    game,
    ...withFields(readPicks(game, choices, `${place}.choices`)),
    seed,
    turnQueue,
    ...(rules > 1 && { rules }),
    ...(plan && { plan }),
    ...(goal && { goal: ownFields(goal) }),
  };
}

/** For a set-up that has not come from a file. */
export const checkSetup = (setup: unknown, place = 'setup'): Setup =>
  readSetup(check(setup, setupSchema, place), place);

function isKey(key: unknown, seats: number): key is TimedInput {
  if (!Array.isArray(key) || !Number.isInteger(key[0]) || !INPUTS.includes(key[1] as Input)) return false;
  return key.length === 2 || (key.length === 3 && Number.isInteger(key[2]) && key[2] >= 0 && key[2] < seats);
}

/** Checked by hand, since a schema for each of many thousand keys would cost more than playing them. */
function readKeys(keys: readonly unknown[], seats: number, endMs: number, place: string): readonly TimedInput[] {
  if (keys.length > MAX_KEYS) throw new FormatError(`it has ${keys.length} keys, over the limit of ${MAX_KEYS}`);
  let previous = 0;
  keys.forEach((key, i) => {
    if (!isKey(key, seats)) {
      const shape = seats > 1 ? '[ms, input] or [ms, input, seat]' : '[ms, input]';
      throw new FormatError(`${place}.${i} must be ${shape}, where input is one of ${INPUTS.join(', ')}`);
    }
    if (key[0] < previous) throw new FormatError(`${place}.${i} is out of order`);
    if (key[0] > endMs) throw new FormatError(`${place}.${i} comes after the game's end at ${endMs} ms`);
    previous = key[0];
  });
  return keys as readonly TimedInput[];
}

/** Reads the set-up, keys and result, which a paused game has too. Whatever this accepts can be played. */
export function readPlay(data: unknown, place = ''): Recording {
  const within = (name: string): string => (place ? `${place}.${name}` : name);
  const play = check(data, playSchema, place);
  const setup = readSetup(play.setup, within('setup'));
  const { outcome, score, length, ms, contacts } = play.result;
  const keys = readKeys(play.keys, seatsOf(setup.game, setup.choices), ms, within('keys'));
  return { setup, keys, result: { outcome, score, length, ms, contacts } };
}

const isName = (name: unknown): boolean => typeof name === 'string' && name.length <= MAX_SEAT_NAME;
const namesSchema = (seats: number): Schema<string[]> =>
  satisfying(
    `a list of a name for each seat, of up to ${MAX_SEAT_NAME} characters`,
    (value) => Array.isArray(value) && value.length === seats && value.every(isName),
  );

/** Takes parsed JSON from anyone. Throws a FormatError that names the cause. */
export function readRecording(data: unknown): Recording {
  if (!isObject(data) || data.format !== FORMAT) throw new FormatError('it is not a snake3310 recording');
  const document = migrate(data, MIGRATIONS);
  const date = check(document.date, optional(isoDate), 'date');
  const play = readPlay(document);
  const seats = seatsOf(play.setup.game, play.setup.choices);
  const seat = check(document.seat, optional(wholeNumber(seats - 1)), 'seat');
  const names = check(document.names, optional(namesSchema(seats)), 'names');
  const rival = check(document.rival, optional(attemptSchema), 'rival');
  return { ...play, ...(rival && { rival }), ...(seat && { seat }), ...(names && { names }), ...(date && { date }) };
}

/** Whatever is stored or printed has the opponent among the choices. */
export interface StoredRecording extends Omit<Recording, 'setup'> {
  readonly setup: Omit<Setup, 'against'>;
}

/** The reverse of `readPlay`. */
export function storedPlay({ setup: { against, ...setup }, result, keys }: Recording): StoredRecording {
  return { setup: { ...setup, choices: fieldsOf({ against, choices: setup.choices }) }, result, keys };
}

export function toDocument(recording: Recording): StoredRecording & { format: typeof FORMAT; version: number } {
  const { date, seat, names, rival } = recording;
  return {
    format: FORMAT,
    version: latestVersion(MIGRATIONS),
    ...(date && { date }),
    ...(seat && { seat }),
    ...(names && { names }),
    ...(rival && { rival }),
    ...storedPlay(recording),
  };
}

export const printRecording = (recording: Recording): string => `${JSON.stringify(toDocument(recording))}\n`;
