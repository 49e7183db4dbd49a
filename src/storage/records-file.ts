// records.json: lifetime totals, and the best at each challenge, Daily and maze.
import { optional, unknown } from 'valibot';
import { readEntries, type ReadEntry, withEntries } from '../core/entries';
import { anyObject, anyText, check, isObject, objectWith, type OnUnusable, wholeNumber } from '../core/schema';
import type { Document } from '../core/versions';
import { attemptSchema, readPlay, storedPlay } from '../match/recording-format';
import { changesFor, type Played, type Records, type Standing, type Totals } from '../progress/records';
import { documentFormat, MIB } from './document-format';

type Sections = Record<keyof Records, Document>;

export const RECORDS_FILE = documentFormat<Sections>({
  name: 'records.json',
  maxBytes: 16 * MIB,
  migrations: [],
  outline: objectWith({ totals: anyObject, standings: anyObject }),
  empty: { totals: {}, standings: {} },
});

const ORIGINS_KEPT = 50;
const count = wholeNumber();
const totalsSchema = objectWith({
  games: count,
  ms: count,
  foods: count,
  longest: count,
  streak: count,
  bestStreak: count,
  lastDay: anyText,
  otherRun: optional(objectWith({ streak: count, lastDay: anyText })),
});
const standingSchema = objectWith({
  tries: count,
  wins: optional(count),
  draws: optional(count),
  best: attemptSchema,
  rival: optional(attemptSchema),
  recording: optional(unknown()),
});

const readTotals: ReadEntry<Totals> = (stored, game) => check(stored, totalsSchema, `totals.${game}`);

const readStanding: ReadEntry<Standing> = (stored, key) => {
  const { recording, ...standing } = check(stored, standingSchema, `standings.${key}`);
  return recording === undefined
    ? standing
    : { ...standing, recording: readPlay(recording, `standings.${key}.recording`) };
};

const storedStanding = ({ recording, ...standing }: Standing): object =>
  recording ? { ...standing, recording: storedPlay(recording) } : standing;

export function readRecords({ totals, standings }: Sections, unusable?: OnUnusable): Records {
  return {
    totals: readEntries(totals, readTotals, unusable),
    standings: readEntries(standings, readStanding, unusable),
  };
}

/** Only what is not the very same entry in an earlier document. */
export function readChangedRecords({ totals, standings }: Sections, before: Sections): Records {
  const isChanged = (key: string, stored: unknown): boolean => stored !== before.standings[key];
  return {
    totals: readEntries(totals, readTotals),
    standings: readEntries(standings, readStanding, undefined, isChanged),
  };
}

/**
 * A paused game can end twice: in two copies, or if phone.json could not be written. `counted` has the origins of the
 * latest. One that was given up may have counted in the totals alone, and its origin then has a "-" after it.
 */
export function withPlayed(document: Document & Sections, played: Played, origin?: string): Document & Sections {
  const counted: unknown[] = Array.isArray(document.counted) ? document.counted : [];
  const isInStanding = counted.includes(origin);
  const isInTotals = isInStanding || counted.includes(`${origin}-`);
  // A game changes only its own standing, and those that hold a recording.
  const isAffected = (key: string, stored: unknown): boolean =>
    key === played.key || (isObject(stored) && stored.recording !== undefined);
  const affected = {
    totals: readEntries(document.totals, readTotals),
    standings: readEntries(document.standings, readStanding, undefined, isAffected),
  };
  const { totals, standings } = changesFor(affected, played, { isInTotals, isInStanding });
  const mark = played.key === undefined && played.attempt.outcome === 'unfinished' ? `${origin}-` : origin;
  return {
    ...document,
    ...(origin && !counted.includes(mark) && { counted: [...counted, mark].slice(-ORIGINS_KEPT) }),
    totals: withEntries(document.totals, readTotals, totals),
    standings: withEntries(document.standings, readStanding, standings, storedStanding),
  };
}
