// The JSON files that the program writes for itself. docs/storage.md describes them.
import { array, boolean, optional, record, string, type } from 'superstruct';
import { check, checkVersion, isoDate, satisfying } from '../core/schema';
import { GAME_IDS } from '../games/catalogue';
import { readChoices, resultFields } from '../games/run';
import { EMPTY_MEMORY, type Memory, readMemory } from '../phone/memory';
import type { Achievements, Profile } from '../progress/profile';
import { parseJson } from './read';
import type { FileFormat } from './stored-file';

const VERSION = 1;
const MIB = 1024 * 1024;

/** Ids become file names, so they must not be able to name a path. */
const RECORDING_ID = /^[0-9A-Za-z][\w-]{0,79}$/;

const printIndented = (fields: object): string => `${JSON.stringify({ version: VERSION, ...fields }, null, 2)}\n`;

const scoresSchema = type({
  games: record(
    string(),
    array(
      type({
        ...resultFields,
        date: isoDate,
        id: satisfying<string>('the name of a recording', (id) => typeof id === 'string' && RECORDING_ID.test(id)),
      }),
    ),
  ),
});

export const SCORES: FileFormat<Profile['scores']> = {
  name: 'scores.json',
  maxBytes: MIB,
  empty: () => ({}),
  parse(text) {
    const tables: Profile['scores'] = check(checkVersion(parseJson(text), VERSION), scoresSchema).games;
    for (const game of GAME_IDS) tables[game]?.forEach((entry, i) => readChoices(game, entry, `games.${game}.${i}`));
    return tables;
  },
  print: (games) => printIndented({ games }),
};

const progressSchema = type({
  trophies: record(string(), isoDate),
  collected: record(string(), array(string())),
  challenges: record(string(), isoDate),
});

export const PROGRESS: FileFormat<Achievements> = {
  name: 'progress.json',
  maxBytes: MIB,
  empty: () => ({ trophies: {}, collected: {}, challenges: {} }),
  parse: (text) => check(checkVersion(parseJson(text), VERSION), progressSchema),
  print: ({ trophies, collected, challenges }) => printIndented({ trophies, collected, challenges }),
};

/** The phone's memory, less the top scores, which the score tables hold. */
export interface PhoneState extends Omit<Memory, 'best'> {
  readonly muted: boolean;
}

export const PHONE: FileFormat<PhoneState> = {
  name: 'phone.json',
  maxBytes: 16 * MIB,
  empty: () => ({ ...EMPTY_MEMORY, muted: false }),
  parse(text) {
    const document = parseJson(text);
    const memory = readMemory(document);
    return { ...memory, muted: check(document, type({ muted: optional(boolean()) })).muted ?? false };
  },
  print: ({ version, seed, muted, choices, paused }) =>
    `${JSON.stringify({ version, seed, muted, choices, paused })}\n`,
};
