// records.json: lifetime totals, and the best at each challenge, Daily and maze.
import { optional, string, type, unknown } from 'superstruct';
import { readEntries, type ReadEntry, withEntries } from '../core/entries';
import { anyObject, check, type OnUnusable, wholeNumber } from '../core/schema';
import type { Document } from '../core/versions';
import { readPlay, resultFields } from '../match/recording-format';
import { changesFor, type Played, type Records, type Standing, type Totals } from '../progress/records';
import { documentFormat, MIB } from './document-format';

type Sections = Record<keyof Records, Document>;

export const RECORDS_FILE = documentFormat<Sections>({
  name: 'records.json',
  maxBytes: 16 * MIB,
  migrations: [],
  outline: type({ totals: anyObject, standings: anyObject }),
  empty: { totals: {}, standings: {} },
});

const count = wholeNumber();
const totalsSchema = type({
  games: count,
  ms: count,
  foods: count,
  longest: count,
  streak: count,
  bestStreak: count,
  lastDay: string(),
});
const standingSchema = type({
  tries: count,
  wins: optional(count),
  draws: optional(count),
  best: type({ ...resultFields, progress: count }),
  recording: optional(unknown()),
});

const readTotals: ReadEntry<Totals> = (stored, game) => check(stored, totalsSchema, `totals.${game}`);

const readStanding: ReadEntry<Standing> = (stored, key) => {
  const { recording, ...standing } = check(stored, standingSchema, `standings.${key}`);
  return recording === undefined
    ? standing
    : { ...standing, recording: readPlay(recording, `standings.${key}.recording`) };
};

export function readRecords({ totals, standings }: Sections, unusable?: OnUnusable): Records {
  return {
    totals: readEntries(totals, readTotals, unusable),
    standings: readEntries(standings, readStanding, unusable),
  };
}

export function withPlayed(document: Document & Sections, played: Played): Document & Sections {
  const { totals, standings } = changesFor(readRecords(document), played);
  return {
    ...document,
    totals: withEntries(document.totals, readTotals, totals),
    standings: withEntries(document.standings, readStanding, standings),
  };
}
