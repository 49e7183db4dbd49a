// scores.json: a table for each game.
import { optional } from 'valibot';
import { readEntries, withEntries } from '../core/entries';
import {
  anyList,
  anyObject,
  check,
  FormatError,
  isoDate,
  objectWith,
  type OnUnusable,
  satisfying,
  tryReading,
  wholeNumber,
} from '../core/schema';
import type { Document } from '../core/versions';
import { type GameId, isGameId } from '../games/catalogue';
import { readPicks, resultFields } from '../match/recording-format';
import type { Profile } from '../progress/profile';
import { addToTable, type ScoreEntry } from '../progress/scores';
import { documentFormat, MIB } from './document-format';

/** Ids become file names, so they must not be able to name a path. */
const RECORDING_ID = /^[0-9A-Za-z][\w-]{0,79}$/;

export const entrySchema = objectWith({
  ...resultFields,
  rules: optional(wholeNumber()),
  date: isoDate,
  id: satisfying<string>('the name of a recording', (id) => typeof id === 'string' && RECORDING_ID.test(id)),
});

type ScoresDocument = Document & { games: Document };

export const SCORES_FILE = documentFormat<{ games: Document }>({
  name: 'scores.json',
  maxBytes: MIB,
  migrations: [],
  outline: objectWith({ games: anyObject }),
  empty: { games: {} },
  indent: 2,
});

function readList(stored: unknown, game: string): unknown[] {
  if (!isGameId(game)) throw new FormatError(`games.${game} is of a game that this release does not have`);
  return check(stored, anyList, `games.${game}`);
}

function readEntry(game: GameId, stored: unknown, index: number): ScoreEntry {
  const entry = check(stored, entrySchema, `games.${game}.${index}`);
  return { ...entry, ...readPicks(game, entry, `games.${game}.${index}`) };
}

function usableIn(game: GameId, list: readonly unknown[], unusable?: OnUnusable): ScoreEntry[] {
  return list.flatMap((stored, i) => tryReading(() => readEntry(game, stored, i), unusable) ?? []);
}

export function readScores({ games }: ScoresDocument, unusable?: OnUnusable): Profile['scores'] {
  const lists = Object.entries(readEntries(games, readList, unusable));
  return Object.fromEntries(lists.map(([game, list]) => [game, usableIn(game as GameId, list, unusable)]));
}

/** Entries that cannot be used follow the table, and take none of its ten places. */
export function withScore(document: ScoresDocument, game: GameId, entry: ScoreEntry): ScoresDocument {
  const list = readEntries(document.games, readList)[game] ?? [];
  const table = usableIn(game, list);
  const others = list.filter((stored) => usableIn(game, [stored]).length === 0);
  const changed = [...addToTable(game, table, [entry]), ...others];
  return { ...document, games: withEntries(document.games, readList, { [game]: changed }) };
}
