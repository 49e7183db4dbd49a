// How a stored document of any released version becomes one of the present version.
import { quote } from './format';
import { FormatError, isObject, NewerFormatError } from './schema';

export type Document = Record<string, unknown>;

/** The first takes version 1 to version 2, and so on, so a format with none is at version 1. */
export type Migrations = readonly ((document: Document) => Document)[];

/** For a version that can hold more than the one before, and writes the rest in the same way. */
export const unchanged = (document: Document): Document => document;

export const latestVersion = (migrations: Migrations): number => migrations.length + 1;

/** The result keeps the `version` that it was stored with. Throws a FormatError if that cannot be read. */
export function migrate(document: unknown, migrations: Migrations): Document {
  if (!isObject(document)) throw new FormatError('it does not hold a JSON object');
  const { version } = document;
  const latest = latestVersion(migrations);
  if (version === undefined) throw new FormatError('version is missing');
  if (typeof version === 'number' && version > latest) {
    throw new NewerFormatError(`it is from a newer snake3310 (format ${version}; this one reads up to ${latest})`);
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new FormatError(`version must be a whole number from 1, not ${quote(version)}`);
  }
  return migrations.slice(version - 1).reduce((older, migration) => migration(older), document);
}
