// Errors that the player can do something about.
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
