// phone.json: the phone's memory, less the top scores, which the score tables hold. Other copies write it too, so each
// copy writes only what it has changed.
import { isDeepStrictEqual } from 'node:util';
import { optional } from 'valibot';
import { withEntries } from '../core/entries';
import { anyObject, check, isObject, objectWith, type OnUnusable, trueOrFalse, tryReading } from '../core/schema';
import { type Document, unchanged } from '../core/versions';
import { GAME_IDS } from '../games/catalogue';
import { continues } from '../match/lineage';
import type { Recording } from '../match/recording';
import type { Snapshot } from '../phone/memory';
import { MEMORY_MIGRATIONS, readSnapshot } from '../phone/memory-format';
import { type PausedGame, readPaused, storedPaused } from '../phone/paused-game';
import { documentFormat, MIB } from './document-format';

export interface PhoneState extends Snapshot {
  readonly muted: boolean;
}

export type PhoneDocument = Document & { choices?: Document; paused?: Document };

export const PHONE_FILE = documentFormat<PhoneDocument>({
  name: 'phone.json',
  maxBytes: 16 * MIB,
  // Version 3 holds every paused game. older-phone-files.ts moves the others in.
  migrations: [...MEMORY_MIGRATIONS, unchanged],
  outline: objectWith({ choices: optional(anyObject), paused: optional(anyObject) }),
  empty: {},
});

export function readPhone(document: Document, unusable?: OnUnusable): PhoneState {
  const muted = tryReading(() => check(document.muted, optional(trueOrFalse), 'muted'), unusable) ?? false;
  return { ...readSnapshot({ ...document, best: undefined }, unusable), muted };
}

function withChoices(stored: Document, before: PhoneState, after: PhoneState): Document {
  const games = GAME_IDS.flatMap((game): [string, unknown][] => {
    const chosen = Object.entries(after.choices[game] ?? {});
    const changed = chosen.filter(([key, value]) => value !== before.choices[game]?.[key]);
    const others = isObject(stored[game]) ? stored[game] : {};
    if (changed.length === 0 && game in stored) return [];
    return [[game, { ...Object.fromEntries(chosen), ...others, ...Object.fromEntries(changed) }]];
  });
  return { ...stored, ...Object.fromEntries(games) };
}

export interface Merged {
  readonly document: PhoneDocument;
  /** There is one Continue for each game, so these games of other copies' have lost their place to ours. */
  readonly displaced: readonly { readonly theirs: Recording; readonly ours: Recording }[];
}

/** As they are stored, since a game in memory may know more of its rival than a file keeps. */
const same = (a: PausedGame | undefined, b: PausedGame | undefined): boolean =>
  isDeepStrictEqual(a && storedPaused(a), b && storedPaused(b));

export function withPhoneChanges(document: PhoneDocument, before: PhoneState, after: PhoneState): Merged {
  const stored = readPhone(document);
  const changes: Record<string, PausedGame | undefined> = {};
  const displaced: Merged['displaced'][number][] = [];
  for (const slot of Object.keys({ ...before.paused, ...after.paused })) {
    const [known, ours, theirs] = [before, after, stored].map(({ paused }): PausedGame | undefined => paused[slot]);
    if (same(ours, known) || same(ours, theirs)) continue;
    if (theirs && !same(theirs, known) && theirs.play.result.ms > 0) {
      // Another copy's game is not given up for none, or for one that was opened but never started.
      if (!ours || ours.play.result.ms === 0) continue;
      if (!continues(ours.play, theirs.play)) displaced.push({ theirs: theirs.play, ours: ours.play });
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
      paused: withEntries(document.paused ?? {}, readPaused, changes, storedPaused),
    },
    displaced,
  };
}
