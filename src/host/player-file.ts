// player.json: a key's name on this host, and its entries on the boards. It lies among that player's own saves.
import { readEntries, type ReadEntry, withEntries } from '../core/entries';
import {
  anyObject,
  anyText,
  check,
  isoDate,
  objectWith,
  type OnUnusable,
  satisfying,
  wholeNumber,
} from '../core/schema';
import type { Document } from '../core/versions';
import { isGameId } from '../games/catalogue';
import { readChoices } from '../match/recording-format';
import type { ScoreEntry } from '../progress/scores';
import { documentFormat, MIB } from '../storage/document-format';
import { entrySchema } from '../storage/scores-file';
import { isValidName } from './names';

export const LADDER = 'ladder';

/** A Daily's has its `progress`. The ladder's is of the latest rated match, with its `seat`, and `rating`, `wins`, `losses` and `draws`. */
export type Entry = ScoreEntry;

export interface Player {
  /** Made from the key. */
  readonly id: string;
  readonly name: string;
  readonly fingerprint: string;
  readonly joined: string;
  /** By a game's id, a Daily's day or `LADDER`. */
  readonly entries: Readonly<Partial<Record<string, Entry>>>;
}

type PlayerDocument = Document & { entries: Document };

export const PLAYER_FILE = documentFormat<{ entries: Document }>({
  name: 'player.json',
  maxBytes: MIB,
  migrations: [],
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
});
const count = wholeNumber();
const ladderSchema = objectWith({ seat: wholeNumber(1), rating: count, wins: count, losses: count, draws: count });

const readEntry: ReadEntry<Entry> = (stored, key) => {
  const place = `entries.${key}`;
  const entry = check(stored, entrySchema, place);
  if (isGameId(key)) readChoices(key, entry, place);
  else if (key === LADDER) check(entry, ladderSchema, place);
  else check(entry, objectWith({ progress: count }), place);
  return entry;
};

export function readPlayer(id: string, document: PlayerDocument, unusable?: OnUnusable): Player {
  const { name, fingerprint, joined } = check(document, identitySchema);
  return { id, name, fingerprint, joined, entries: readEntries(document.entries, readEntry, unusable) };
}

/** An entry that is undefined is removed. */
export function withPlayer(
  document: PlayerDocument,
  { name, fingerprint, joined }: Player,
  changes: Player['entries'],
): PlayerDocument {
  return { ...document, name, fingerprint, joined, entries: withEntries(document.entries, readEntry, changes) };
}
