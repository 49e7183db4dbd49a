// Checking a recording's claim by playing it.
import type { Result } from '../games/ranking';
import { playThrough } from './playback';
import type { Recording } from './recording';

export interface Verdict {
  /** What the keys really lead to. */
  readonly result: Result;
  /** The parts of the claimed result that are not so. */
  readonly falseClaims: readonly (keyof Result)[];
}

export function verify(recording: Recording): Verdict {
  const { result } = playThrough(recording);
  const fields = Object.keys(result) as (keyof Result)[];
  return { result, falseClaims: fields.filter((field) => result[field] !== recording.result[field]) };
}
