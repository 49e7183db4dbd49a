// Tells the user of bots that failed while play went on.
import { FAILURE } from '../errors';
import { printError } from '../print';

export interface Failure {
  readonly message: string;
  readonly details: string;
  readonly isForfeit: boolean;
}

/** What it returns prints each stack only once, and makes the command exit with code 1. */
export function failurePrinter(): (failure: Failure) => void {
  const printed = new Set<string>();
  return ({ message, details, isForfeit }) => {
    printError(message + (isForfeit ? '. It forfeits the match.' : ''), printed.has(details) ? '' : details);
    printed.add(details);
    process.exitCode = FAILURE;
  };
}
