// scores.json: the ten best of each game, and the best of each set-up.
import { optional } from 'valibot';
import type { ReadEntry } from '../core/entries';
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
import { bestsAmong, GAMES_WITH_BESTS } from '../progress/bests';
import type { Scores } from '../progress/profile';
import { addScore } from '../progress/profile';
import { type ScoreEntry } from '../progress/scores';
import { documentFormat, MIB } from './document-format';

/** Ids become file names, so they must not be able to name a path. */
const RECORDING_ID = /^[0-9A-Za-z][\w-]{0,79}$/;

export const entrySchema = objectWith({
  ...resultFields,
  rules: optional(wholeNumber()),
  date: isoDate,
  id: satisfying<string>('the name of a recording', (id) => typeof id === 'string' && RECORDING_ID.test(id)),
});

type Sections = { games: Document; bests?: Document };
type Section = keyof Sections;

export const SCORES_FILE = documentFormat<Sections>({
  name: 'scores.json',
  maxBytes: MIB,
  migrations: [],
  outline: objectWith({ games: anyObject, bests: optional(anyObject) }),
  empty: { games: {} },
  indent: 2,
});

const listReader =
  (section: Section): ReadEntry<unknown[]> =>
  (stored, game) => {
    if (!isGameId(game)) throw new FormatError(`${section}.${game} is of a game that this release does not have`);
    return check(stored, anyList, `${section}.${game}`);
  };

function usableIn(section: Section, game: GameId, list: readonly unknown[], unusable?: OnUnusable): ScoreEntry[] {
  const read = (stored: unknown, place: string): ScoreEntry => {
    const entry = check(stored, entrySchema, place);
    return { ...entry, ...readPicks(game, entry, place) };
  };
  return list.flatMap((stored, i) => tryReading(() => read(stored, `${section}.${game}.${i}`), unusable) ?? []);
}

function readSection(document: Sections, section: Section, unusable?: OnUnusable): Scores['scores'] {
  const lists = Object.entries(readEntries(document[section] ?? {}, listReader(section), unusable));
  return Object.fromEntries(lists.map(([game, list]) => [game, usableIn(section, game as GameId, list, unusable)]));
}

/** The tables count towards the bests, so a file that has none yet starts with theirs. */
export function readScores(document: Sections, unusable?: OnUnusable): Scores {
  const [scores, kept] = [readSection(document, 'games', unusable), readSection(document, 'bests', unusable)];
  const bestsOf = (game: GameId): ScoreEntry[] => bestsAmong(game, [...(kept[game] ?? []), ...(scores[game] ?? [])]);
  return { scores, bests: Object.fromEntries(GAMES_WITH_BESTS.map((game) => [game, bestsOf(game)])) };
}

/** Entries that cannot be used follow the others, and take none of their places. */
export function withScore(document: Document & Sections, game: GameId, entry: ScoreEntry): Document & Sections {
  const all = readScores(document);
  const withList = (section: Section, entries: readonly ScoreEntry[] = []): Document => {
    const [stored = {}, read] = [document[section], listReader(section)];
    const others = (readEntries(stored, read)[game] ?? []).filter(
      (each) => usableIn(section, game, [each]).length === 0,
    );
    return withEntries(stored, read, { [game]: [...entries, ...others] });
  };
  addScore(all, game, entry);
  const bests = GAMES_WITH_BESTS.includes(game) && { bests: withList('bests', all.bests[game]) };
  return { ...document, games: withList('games', all.scores[game]), ...bests };
}
