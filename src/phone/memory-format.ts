// Reading a snapshot of the phone's memory, which phone.json and the API's memory() both hold.
import { optional } from 'valibot';
import { readEntries } from '../core/entries';
import { POWER_ON_SEED } from '../core/random';
import { anyObject, check, objectWith, oneOf, type OnUnusable, tryReading } from '../core/schema';
import { type Document, type Migrations, unchanged } from '../core/versions';
import { GAME_IDS, type GameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { picksOffered } from '../games/picks';
import { resultFields, seedSchema } from '../match/recording-format';
import type { Snapshot } from './memory';
import { readPaused } from './paused-game';

export const MEMORY_MIGRATIONS: Migrations = [unchanged];

const sectionsSchema = objectWith({
  choices: optional(anyObject),
  best: optional(anyObject),
  paused: optional(anyObject),
});

function readGameChoices(game: GameId, stored: unknown, unusable?: OnUnusable): Choices {
  const given = tryReading(() => check(stored, optional(anyObject), `choices.${game}`), unusable) ?? {};
  const chosen = picksOffered(game).flatMap(({ key, values }) => {
    const value = tryReading(() => check(given[key], optional(oneOf(values)), `choices.${game}.${key}`), unusable);
    return value === undefined ? [] : [[key, value] as const];
  });
  return Object.fromEntries(chosen);
}

/** Whatever is left out or cannot be used is as on a new phone. Throws a FormatError if the outline is wrong. */
export function readSnapshot(document: Document, unusable?: OnUnusable): Snapshot {
  const { choices = {}, best = {}, paused = {} } = check(document, sectionsSchema);
  return {
    seed: tryReading(() => check(document.seed, optional(seedSchema), 'seed'), unusable) ?? POWER_ON_SEED,
    choices: Object.fromEntries(GAME_IDS.map((game) => [game, readGameChoices(game, choices[game], unusable)])),
    best: readEntries(best, (result, game) => check(result, objectWith(resultFields), `best.${game}`), unusable),
    paused: readEntries(paused, readPaused, unusable),
  };
}
