// A stored object of named entries, some of which this release may be unable to use. Those are never touched: if one
// holds a name that we need, our entry stands beside it, with a "+" after the name.
import { type OnUnusable, tryReading } from './schema';
import type { Document } from './versions';

/** Throws a FormatError for an entry that cannot be used. */
export type ReadEntry<T> = (stored: unknown, name: string) => T;

const nameIn = (key: string): string => key.replace(/\+{1,9}$/, '');

function locate<T>(
  section: Document,
  read: ReadEntry<T>,
  unusable?: OnUnusable,
): Map<string, { key: string; value: T }> {
  const found = new Map<string, { key: string; value: T }>();
  for (const [key, stored] of Object.entries(section)) {
    const name = nameIn(key);
    const value = tryReading(() => read(stored, name), unusable);
    if (value !== undefined && !found.has(name)) found.set(name, { key, value });
  }
  return found;
}

export function readEntries<T>(section: Document, read: ReadEntry<T>, unusable?: OnUnusable): Record<string, T> {
  return Object.fromEntries([...locate(section, read, unusable)].map(([name, { value }]) => [name, value]));
}

/** A copy of the section with these entries set, or removed where they are undefined. */
export function withEntries<T>(
  section: Document,
  read: ReadEntry<T>,
  changes: Readonly<Record<string, T | undefined>>,
  toStored: (value: T) => unknown = (value) => value,
): Document {
  const found = locate(section, read);
  const changed = new Map(Object.entries(section));
  for (const [name, value] of Object.entries(changes)) {
    let key = found.get(name)?.key ?? name;
    while (!found.has(name) && changed.has(key)) key += '+';
    if (value === undefined) changed.delete(key);
    else changed.set(key, toStored(value));
  }
  return Object.fromEntries(changed);
}

/** A copy of the section that also holds every entry of another. Adding the same ones again changes nothing. */
export function withAllEntries(section: Document, other: Document): Document {
  const joined = new Map(Object.entries(section));
  for (const [otherKey, stored] of Object.entries(other)) {
    let key = otherKey;
    while (joined.has(key) && JSON.stringify(joined.get(key)) !== JSON.stringify(stored)) key += '+';
    joined.set(key, stored);
  }
  return Object.fromEntries(joined);
}
