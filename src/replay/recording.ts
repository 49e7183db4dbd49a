// The recording format: a run with a name, a version and a date. docs/recordings.md describes it.
import { optional } from 'superstruct';
import { check, checkVersion, FormatError, isObject, isoDate } from '../core/schema';
import type { Result } from '../games/game';
import { playThrough } from '../games/playback';
import { readRun, type Run } from '../games/run';

const FORMAT = 'snake3310-recording';
const VERSION = 1;

/** Room for the most keys that a game can have, even pretty-printed. */
export const MAX_RECORDING_BYTES = 16 * 1024 * 1024;

export interface Recording extends Run {
  readonly date?: string;
}

export function printRecording({ date, setup, result, keys }: Recording): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, date, setup, result, keys })}\n`;
}

/** Takes parsed JSON from anyone. Throws a FormatError that names the cause. */
export function readRecording(data: unknown): Recording {
  if (!isObject(data) || data.format !== FORMAT) throw new FormatError('it is not a snake3310 recording');
  const date = check(checkVersion(data, VERSION).date, optional(isoDate), 'date');
  return { ...readRun(data), ...(date && { date }) };
}

export interface Verdict {
  /** What the keys really lead to. */
  readonly result: Result;
  /** The parts of the claimed result that are not so. */
  readonly falseClaims: readonly (keyof Result)[];
}

export function verify(run: Run): Verdict {
  const { result } = playThrough(run);
  const fields = Object.keys(result) as (keyof Result)[];
  return { result, falseClaims: fields.filter((field) => result[field] !== run.result[field]) };
}
