// phone.json: the phone's memory, less the top scores, which the score tables hold. Other copies write it too, so each
// copy writes only what it has changed.
import { isDeepStrictEqual as same } from 'node:util';
import { boolean, optional, type } from 'superstruct';
import { withEntries } from '../core/entries';
import { POWER_ON_SEED } from '../core/random';
import { anyObject, check, isObject, tryReading, type Unusable } from '../core/schema';
import type { Document } from '../core/versions';
import { GAME_IDS, isGameId } from '../games/catalogue';
import { continues } from '../match/lineage';
import type { Recording } from '../match/recording';
import { isVersion1Game } from '../match/version-1';
import type { Snapshot } from '../phone/memory';
import { MEMORY_MIGRATIONS, readPaused, readSnapshot, versionFor } from '../phone/memory-format';
import { documentFormat, MIB } from './document-format';

export interface PhoneState extends Snapshot {
  readonly muted: boolean;
}

interface Sections {
  choices?: Document;
  paused?: Document;
}

export const PHONE_FILE = documentFormat<Sections>({
  name: 'phone.json',
  maxBytes: 16 * MIB,
  migrations: MEMORY_MIGRATIONS,
  outline: type({ choices: optional(anyObject), paused: optional(anyObject) }),
  empty: {},
  versionFor: lowestVersion,
});

/**
 * Duels and games in a player's mazes never fit version 1. They are paused in files of their own, so that they do not
 * keep the first release from using phone.json.
 */
export const PHONE_FILES = [
  PHONE_FILE,
  { ...PHONE_FILE, name: 'maze-games.json' },
  { ...PHONE_FILE, name: 'duels.json' },
];
const [MAIN, MAZE_GAMES, DUELS] = PHONE_FILES.keys();

function fileOf(slot: string, { setup }: Recording): number {
  if (setup.game === 'duel') return DUELS;
  return slot.startsWith('maze/') ? MAZE_GAMES : MAIN;
}

/** The part of the state that goes to each of `PHONE_FILES`. */
export function splitState(state: PhoneState): PhoneState[] {
  const { duel, ...choices } = state.choices;
  const blank = { seed: POWER_ON_SEED, muted: false, choices: {}, best: {} };
  return [{ ...state, choices }, blank, { ...blank, choices: { duel } }].map((part, file) => ({
    ...part,
    paused: Object.fromEntries(Object.entries(state.paused).filter(([slot, game]) => fileOf(slot, game) === file)),
  }));
}

export function joinState(parts: readonly PhoneState[]): PhoneState {
  return {
    ...parts[MAIN],
    choices: { ...parts[MAIN].choices, duel: parts[DUELS].choices.duel },
    paused: Object.fromEntries(parts.flatMap(({ paused }) => Object.entries(paused))),
  };
}

/** What we cannot use may need the version that it came with. */
function lowestVersion(document: Document & Sections): number {
  const unusable: unknown[] = Object.keys(document.choices ?? {}).filter((game) => !isGameId(game));
  const state = readPhone(document, (error) => unusable.push(error));
  return Math.max(versionFor(state), unusable.length > 0 ? Number(document.version) : 1);
}

export function readPhone(document: Document, unusable?: Unusable): PhoneState {
  const muted = tryReading(() => check(document.muted, optional(boolean()), 'muted'), unusable) ?? false;
  return { ...readSnapshot({ ...document, best: undefined }, unusable), muted };
}

function withChoices(stored: Document, before: PhoneState, after: PhoneState): Document {
  const games = GAME_IDS.flatMap((game): [string, unknown][] => {
    const chosen = Object.entries(after.choices[game] ?? {});
    const changed = chosen.filter(([key, value]) => value !== before.choices[game]?.[key]);
    const others = isObject(stored[game]) ? stored[game] : {};
    if (changed.length === 0 && (game in stored || !isVersion1Game(game) || !after.choices[game])) return [];
    return [[game, { ...Object.fromEntries(chosen), ...others, ...Object.fromEntries(changed) }]];
  });
  return { ...stored, ...Object.fromEntries(games) };
}

export interface Merged {
  readonly document: Document & Sections;
  /** There is one Continue for each game, so these games of other copies' have lost their place to ours. */
  readonly displaced: readonly { readonly theirs: Recording; readonly ours: Recording }[];
}

export function withPhoneChanges(document: Document & Sections, before: PhoneState, after: PhoneState): Merged {
  const stored = readPhone(document);
  const changes: Record<string, Recording | undefined> = {};
  const displaced: Merged['displaced'][number][] = [];
  for (const slot of Object.keys({ ...before.paused, ...after.paused })) {
    const [known, ours, theirs] = [before, after, stored].map(({ paused }): Recording | undefined => paused[slot]);
    if (same(ours, known)) continue;
    if (theirs && !same(theirs, known) && theirs.result.ms > 0) {
      // Another copy's game is not given up for none, or for one that was opened but never started.
      if (!ours || ours.result.ms === 0) continue;
      if (!continues(ours, theirs)) displaced.push({ theirs, ours });
    }
    changes[slot] = ours;
  }
  const field = (name: 'seed' | 'muted'): unknown =>
    after[name] === before[name] ? (document[name] ?? after[name]) : after[name];
  return {
    document: {
      ...document,
      seed: field('seed'),
      muted: field('muted'),
      choices: withChoices(document.choices ?? {}, before, after),
      paused: withEntries(document.paused ?? {}, readPaused, changes),
    },
    displaced,
  };
}
