// A stored object of named entries, some of which this release may be unable to use. Those are never touched: if one
// holds a name that we need, our entry stands beside it, with a "+" after the name.
import { type OnUnusable, tryReading } from './schema';
import type { Document } from './versions';

/** Throws a FormatError for an entry that cannot be used. */
export type ReadEntry<T> = (stored: unknown, name: string) => T;

const MARKS = Array.from({ length: 10 }, (_, count) => '+'.repeat(count));

const nameIn = (key: string): string => (key.endsWith('+') ? key.replace(/\+{1,9}$/, '') : key);

/** With `isWanted`, the others are not even checked. */
export function readEntries<T>(
  section: Document,
  read: ReadEntry<T>,
  unusable?: OnUnusable,
  isWanted?: (name: string, stored: unknown) => boolean,
): Record<string, T> {
  const found = new Map<string, T>();
  for (const key of Object.keys(section)) {
    const name = nameIn(key);
    if (isWanted?.(name, section[key]) === false) continue;
    const value = tryReading(() => read(section[key], name), unusable);
    if (value !== undefined && !found.has(name)) found.set(name, value);
  }
  return Object.fromEntries(found);
}

/** Where the usable entry of that name stands, or else the first place that is free. */
function keyFor<T>(section: Document, read: ReadEntry<T>, name: string): string {
  const isUsable = (key: string): boolean =>
    Object.hasOwn(section, key) && tryReading(() => read(section[key], name)) !== undefined;
  for (const marks of MARKS) if (isUsable(name + marks)) return name + marks;
  let free = name;
  while (Object.hasOwn(section, free)) free += '+';
  return free;
}

/** A copy of the section with these entries set, or removed where they are undefined. */
export function withEntries<T>(
  section: Document,
  read: ReadEntry<T>,
  changes: Readonly<Record<string, T | undefined>>,
  toStored: (value: T) => unknown = (value) => value,
): Document {
  const keyed = Object.entries(changes).map(
    ([name, value]) => [keyFor(section, read, name), value === undefined ? value : toStored(value)] as const,
  );
  const changed: Document = { ...section, ...Object.fromEntries(keyed) };
  for (const [key, stored] of keyed) if (stored === undefined) delete changed[key];
  return changed;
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
