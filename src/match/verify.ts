// Checking a recording's claim by playing it.
import type { Result } from '../games/ranking';
import type { Match } from './match';
import { playThrough } from './playback';
import type { Recording } from './recording';

export interface Verification {
  /** What the keys really lead to. */
  readonly match: Match;
  readonly result: Result;
  /** The parts of the claimed result that are not so. */
  readonly falseClaims: readonly (keyof Result)[];
}

export function verify(recording: Recording): Verification {
  const match = playThrough(recording);
  const { result } = match;
  const fields = Object.keys(result) as (keyof Result)[];
  return { match, result, falseClaims: fields.filter((field) => result[field] !== recording.result[field]) };
}
