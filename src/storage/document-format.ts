// What the files that the program writes for itself have in common. Each is changed in place as a document, so that
// whatever this release does not understand in it comes through every save.
import { check, type OnUnusable, type Schema } from '../core/schema';
import { type Document, latestVersion, migrate, type Migrations } from '../core/versions';
import { parseJson } from './json';
import type { FileFormat, Warn } from './json-file';

export const MIB = 1024 * 1024;
const MOST_NAMED = 3;

interface Description<D> {
  readonly name: string;
  readonly maxBytes: number;
  readonly migrations: Migrations;
  /** A file that breaks this is damaged. A fault further in costs only its own entry. */
  readonly outline: Schema<D>;
  readonly empty: D;
  readonly indent?: number;
}

export function documentFormat<D>(description: Description<D>): FileFormat<D & Document> {
  const { name, maxBytes, migrations, outline, empty, indent } = description;
  return {
    name,
    maxBytes,
    empty: () => ({ version: 1, ...empty }),
    parse: (text) => check(migrate(parseJson(text), migrations), outline) as D & Document,
    print: (document) => `${JSON.stringify({ ...document, version: latestVersion(migrations) }, null, indent)}\n`,
  };
}

/** Runs a reader, and names the entries that it could not use. */
export function reportingUnusable<T>(fileName: string, warn: Warn, read: (unusable: OnUnusable) => T): T {
  const causes: string[] = [];
  const usable = read(({ message }) => causes.push(message));
  for (const cause of causes.slice(0, MOST_NAMED))
    warn(`${fileName} has an entry that is kept but not used: ${cause}.`);
  if (causes.length > MOST_NAMED) warn(`${fileName} has ${causes.length - MOST_NAMED} more like that.`);
  return usable;
}
