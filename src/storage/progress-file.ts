// progress.json: trophies and challenges.
import { readEntries, type ReadEntry, withEntries } from '../core/entries';
import { anyObject, check, isoDate, objectWith, type OnUnusable, textList } from '../core/schema';
import type { Document } from '../core/versions';
import { type Achievements, mergeAchievements } from '../progress/profile';
import { documentFormat, MIB } from './document-format';

type Sections = Record<'trophies' | 'collected' | 'challenges', Document> & { firstLocalDaily?: unknown };

export const PROGRESS_FILE = documentFormat<Sections>({
  name: 'progress.json',
  maxBytes: MIB,
  migrations: [],
  outline: objectWith({ trophies: anyObject, collected: anyObject, challenges: anyObject }),
  empty: { trophies: {}, collected: {}, challenges: {} },
  indent: 2,
});

const readTrophy: ReadEntry<string> = (date, id) => check(date, isoDate, `trophies.${id}`);
const readCollected: ReadEntry<string[]> = (items, id) => check(items, textList, `collected.${id}`);
const readChallenge: ReadEntry<string> = (date, id) => check(date, isoDate, `challenges.${id}`);

/** The challenges that are `known` are left out, since there is one for every Daily that was ever won. */
export function readAchievements(sections: Sections, unusable?: OnUnusable, known?: Achievements): Achievements {
  const { trophies, collected, challenges, firstLocalDaily: day } = sections;
  return {
    ...(typeof day === 'string' && { firstLocalDaily: day }),
    trophies: readEntries(trophies, readTrophy, unusable),
    collected: readEntries(collected, readCollected, unusable),
    challenges: readEntries(challenges, readChallenge, unusable, (id, date) => date !== known?.challenges[id]),
  };
}

export function withAchievements(document: Document & Sections, won: Achievements): Document & Sections {
  const merged = mergeAchievements(readAchievements(document, undefined, won), won);
  const unwritten = Object.entries(merged.challenges).filter(([id, date]) => document.challenges[id] !== date);
  return {
    ...document,
    firstLocalDaily: merged.firstLocalDaily,
    trophies: withEntries(document.trophies, readTrophy, merged.trophies),
    collected: withEntries(document.collected, readCollected, merged.collected),
    challenges: withEntries(document.challenges, readChallenge, Object.fromEntries(unwritten)),
  };
}
