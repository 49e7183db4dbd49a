// Telling when two recordings are of one game that was paused and then continued, perhaps by two copies of the program.
import { hash } from '../core/hash';
import { type Recording, setupKey } from './recording';

/** The game as it stood when it was paused at the time `ms`. */
function pastOf({ setup, keys }: Recording, ms: number): string {
  return setupKey(setup) + JSON.stringify(keys.filter(([time]) => time < ms));
}

/** Whether `later` was played on from the paused game `earlier`, so that it holds all of it. */
export function continues(later: Recording, earlier: Recording): boolean {
  const { ms, outcome } = earlier.result;
  const resumed = later.keys.some(([time, input]) => time === ms && input === 'resume');
  return outcome === 'unfinished' && resumed && pastOf(later, ms) === pastOf(earlier, ms);
}

export const isSameGame = (a: Recording, b: Recording): boolean =>
  a.result.ms === b.result.ms && pastOf(a, Infinity) === pastOf(b, Infinity);

/**
 * A short name for the game up to its first pause, which all of its endings share. Nothing if it was never paused.
 * `lastPause` is the time of a pause from which it has not gone on.
 */
export function originOf(recording: Recording, lastPause?: number): string | undefined {
  const pausedAt = recording.keys.find(([time, input]) => input === 'resume' && time > 0)?.[0] ?? lastPause;
  return pausedAt === undefined ? undefined : hash(pausedAt + pastOf(recording, pausedAt)).toString(36);
}
