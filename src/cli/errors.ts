// Errors that the player can do something about, and printing messages safely.
import { printable } from '../core/format';

export const FAILURE = 1;
export const BAD_USAGE = 2;

/** Printed as one line, with no log. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = BAD_USAGE,
  ) {
    super(message);
  }
}

export function printError(message: string): void {
  process.stderr.write(`snake3310: ${printable(message)}\n`);
}

export function printLine(text = ''): void {
  process.stdout.write(`${text}\n`);
}
