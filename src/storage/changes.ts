// Merging one copy's changes into a file that other copies write too.
import { isDeepStrictEqual as same } from 'node:util';
import type { Choices } from '../games/game';
import type { Run } from '../games/run';
import type { PhoneState } from './formats';

type Table<T> = Readonly<Partial<Record<string, T>>>;

/** Something is removed only if it is still what this copy knew, so that another copy's newer one stays. */
function applyChanges<T>(stored: Table<T>, before: Table<T>, after: Table<T>): Record<string, T> {
  const keys = new Set([stored, after].flatMap((table) => Object.keys(table)));
  const merged = [...keys].map((key): [string, T | undefined] => {
    const untouched = same(before[key], after[key]) || (after[key] === undefined && !same(stored[key], before[key]));
    return [key, untouched ? stored[key] : after[key]];
  });
  return Object.fromEntries(merged.filter((entry): entry is [string, T] => entry[1] !== undefined));
}

/** The games that other copies have paused since this one last looked. */
export function pausedByOthers(stored: PhoneState, before: PhoneState): [slot: string, run: Run][] {
  return Object.entries(stored.paused).filter(([slot, run]) => !same(run, before.paused[slot]));
}

export function mergePhoneState(stored: PhoneState, before: PhoneState, after: PhoneState): PhoneState {
  const choicesIn = (state: PhoneState, game: string): Choices => (state.choices as Table<Choices>)[game] ?? {};
  const choices = Object.keys(after.choices).map((game): [string, Choices] => [
    game,
    {
      ...choicesIn(after, game),
      ...applyChanges(choicesIn(stored, game), choicesIn(before, game), choicesIn(after, game)),
    },
  ]);
  // A game that was opened but never started is not worth another copy's.
  const spared = pausedByOthers(stored, before).filter(([slot]) => after.paused[slot]?.result.ms === 0);
  return {
    version: after.version,
    seed: after.seed === before.seed ? stored.seed : after.seed,
    muted: after.muted === before.muted ? stored.muted : after.muted,
    choices: Object.fromEntries(choices),
    paused: { ...applyChanges(stored.paused, before.paused, after.paused), ...Object.fromEntries(spared) },
  };
}
