// Errors that the player can do something about.
import { reasonOf } from '../storage/errors';

export const FAILURE = 1;
export const BAD_USAGE = 2;

/** Printed as one line, with no log. */
export class UserError extends Error {
  override readonly name = 'UserError';

  constructor(
    message: string,
    readonly exitCode: number = BAD_USAGE,
    /** Printed under it, such as a stack. */
    readonly details = '',
  ) {
    super(message);
  }
}

/** The error is known by its name, since the server's bundle has its own copy of the class. */
export const isUserError = (error: unknown): error is UserError => error instanceof Error && error.name === 'UserError';

/** For `catch`. It throws an error such as "cannot write FILE: the disk is full". */
export function cannot(action: string, path: string, exitCode = FAILURE): (error: unknown) => never {
  return (error) => {
    throw new UserError(`cannot ${action} ${path}: ${reasonOf(error)}`, exitCode);
  };
}

/** Turns whatever goes wrong in `read` into an error that names the file and the cause. */
export function usingPath<T>(path: string, read: () => T, exitCode = BAD_USAGE): T {
  try {
    return read();
  } catch (error) {
    return cannot('use', path, exitCode)(error);
  }
}
