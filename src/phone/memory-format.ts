// Reading a snapshot of the phone's memory, which phone.json and the API's memory() both hold.
import { optional } from 'superstruct';
import { readEntries } from '../core/entries';
import { POWER_ON_SEED } from '../core/random';
import { anyObject, check, FormatError, objectWith, oneOf, type OnUnusable, tryReading } from '../core/schema';
import { type Document, type Migrations, unchanged } from '../core/versions';
import { GAME_IDS, type GameId, GAMES, isGameId } from '../games/catalogue';
import type { Choices } from '../games/choice';
import { readPlay, resultFields, seedSchema } from '../match/recording-format';
import { asPaused, type PausedGame, type Snapshot } from './memory';

export const MEMORY_MIGRATIONS: Migrations = [unchanged];

const sectionsSchema = objectWith({
  choices: optional(anyObject),
  best: optional(anyObject),
  paused: optional(anyObject),
});

function readGameChoices(game: GameId, stored: unknown, unusable?: OnUnusable): Choices {
  const given = tryReading(() => check(stored, optional(anyObject), `choices.${game}`), unusable) ?? {};
  const chosen = GAMES[game].choices.map(({ key, values, initial }) => {
    const value = tryReading(() => check(given[key], optional(oneOf(values)), `choices.${game}.${key}`), unusable);
    return [key, value ?? initial] as const;
  });
  return Object.fromEntries(chosen);
}

export function readPaused(stored: unknown, slot: string): PausedGame {
  const recording = readPlay(stored, `paused.${slot}`);
  if (isGameId(slot) && recording.setup.game !== slot)
    throw new FormatError(`paused.${slot}.setup.game must be ${slot}`);
  const { isRace, isSeedChosen } = stored as Document;
  return asPaused(recording, isRace === true, isSeedChosen === true);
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
