// Reading a file that the command line names. It may be a pipe, or "-" for standard input.
import { createReadStream } from 'node:fs';
import { parseText, readStream } from '../storage/read';
import { BAD_USAGE, cannot } from './errors';

const STANDARD_INPUT = ['-', '/dev/stdin', '/dev/fd/0'];
let isStandardInputTaken = false;

export const isStandardInput = (source: string): boolean => STANDARD_INPUT.includes(source);

/** Whether a game must then take its keys from the terminal itself. */
export const hasReadStandardInput = (): boolean => isStandardInputTaken;

/** Whatever goes wrong, in `parse` too, becomes an error that names the source. */
export function readInput<T>(source: string, maxBytes: number, parse: (text: string) => T): Promise<T> {
  isStandardInputTaken ||= isStandardInput(source);
  return readStream(isStandardInput(source) ? process.stdin : createReadStream(source), maxBytes)
    .then((text) => parseText(text, parse))
    .catch(cannot('use', source === '-' ? 'standard input' : source, BAD_USAGE));
}
