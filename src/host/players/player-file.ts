// player.json: a player's name and keys on this host, and their entries on the boards. It lies among that player's own saves.
import { optional } from 'valibot';
import { readEntries, type ReadEntry, withEntries } from '../../core/entries';
import {
  anyObject,
  anyText,
  check,
  isoDate,
  listOf,
  objectWith,
  type OnUnusable,
  satisfying,
  textList,
  wholeNumber,
} from '../../core/schema';
import { type Document, unchanged } from '../../core/versions';
import { GAME_IDS } from '../../games/catalogue';
import { documentFormat, MIB } from '../../storage/document-format';
import { storedKey } from '../boards/board-keys';
import { entriesFor, type Entry, type LadderResult, readEntry } from '../boards/entries';
import { isValidName } from './names';

/** All that has passed between a player and one other on the ladder. */
export interface Rivalry {
  /** The rating points won from them, less those lost to them. */
  readonly points: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** Wins in a row. */
  readonly streak: number;
  /** The date of their latest duel. */
  readonly date: string;
}

/** A code with which another key joins a player. One from the owner is by no key. */
export interface LinkOffer {
  readonly code: string;
  readonly byKey?: string;
  readonly until: string;
}

/** A player, as the host keeps them. */
export interface Account {
  readonly id: string;
  readonly name: string;
  /** The fingerprint of the key that they first came with. */
  readonly fingerprint: string;
  /** The fingerprints of the keys that are theirs now. */
  readonly keys: readonly string[];
  readonly joined: string;
  readonly offers?: readonly LinkOffer[];
  /** By `storedKey`. */
  readonly entries: Readonly<Partial<Record<string, Entry>>>;
  /** By the other's id. */
  readonly rivals: Readonly<Partial<Record<string, Rivalry>>>;
}

/** An entry or a rival that is undefined is removed, and those that are not named stay. */
export type AccountChange = Partial<Pick<Account, 'name' | 'keys' | 'offers' | 'entries' | 'rivals'>>;

export const recordingsOf = ({ entries }: Account): Set<string> =>
  new Set(Object.values(entries).flatMap((entry) => entry?.result.id ?? []));

export function ladderResultOf({ entries: { ladder } }: Account): LadderResult | undefined {
  return ladder?.kind === 'ladder' ? ladder.result : undefined;
}

type PlayerDocument = Document & { entries: Document };

export const PLAYER_FILE = documentFormat<{ entries: Document }>({
  name: 'player.json',
  maxBytes: MIB,
  // Version 2 has linked keys, rivals, and entries by level and by week, which share their recordings.
  migrations: [unchanged],
  outline: objectWith({ entries: anyObject }),
  empty: { entries: {} },
  indent: 2,
});

const identitySchema = objectWith({
  name: satisfying<string>(
    'up to 16 letters, digits, dots and dashes',
    (name) => typeof name === 'string' && isValidName(name),
  ),
  fingerprint: anyText,
  joined: isoDate,
  keys: optional(textList),
  offers: optional(listOf(objectWith({ code: anyText, byKey: optional(anyText), until: isoDate }))),
  rivals: optional(anyObject),
});
const count = wholeNumber();
const rivalrySchema = objectWith({
  points: satisfying<number>('a whole number', Number.isInteger),
  wins: count,
  losses: count,
  draws: count,
  streak: count,
  date: isoDate,
});

const readRivalry: ReadEntry<Rivalry> = (stored, id) => check(stored, rivalrySchema, `rivals.${id}`);

/** Version 1 kept only the best of each game, which also stands on the boards of its level and of this `week`. */
function withNarrowerBoards(entries: Record<string, Entry>, week: string): Record<string, Entry> {
  for (const best of GAME_IDS.map((game): Entry | undefined => entries[game])) {
    if (best?.kind !== 'game') continue;
    for (const entry of entriesFor(best.game, best.result, week)) entries[storedKey(entry)] ??= entry;
  }
  return entries;
}

export function readAccount(id: string, document: PlayerDocument, week: string, unusable?: OnUnusable): Account {
  const { name, fingerprint, joined, keys = [fingerprint], offers, rivals = {} } = check(document, identitySchema);
  const entries = withNarrowerBoards(readEntries(document.entries, readEntry, unusable), week);
  return { id, name, fingerprint, keys, joined, offers, entries, rivals: readEntries(rivals, readRivalry, unusable) };
}

/** What the player has and the document has lost, as when it was damaged, goes back in. */
export function withAccount(document: PlayerDocument, player: Account, change: AccountChange): PlayerDocument {
  const { name, fingerprint, keys, joined, offers } = { ...player, ...change };
  const entries = withEntries(
    document.entries,
    readEntry,
    { ...player.entries, ...change.entries },
    ({ result }) => result,
  );
  const storedRivals = check(document.rivals ?? {}, anyObject, 'rivals');
  const rivals = withEntries(storedRivals, readRivalry, { ...player.rivals, ...change.rivals });
  return { ...document, name, fingerprint, keys, joined, offers, entries, rivals };
}
