// Saying plainly why a file cannot be read or written.
import { errorCode } from '../core/error-code';

const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file or directory',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file size limit is reached',
  ENOTDIR: 'a part of the path is not a directory',
  EISDIR: 'it is a directory',
  EEXIST: 'a file is in the way',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  EIO: 'the device reports an error',
  EBADF: 'it is not open for writing',
};

/** A refusal of our own, whose message is its reason. */
export class FileError extends Error {
  readonly code = 'EREFUSED';
}

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(error));

/** For `catch`, where a file that is not there is no fault. */
export function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error;
  return undefined;
}

/** Completes a sentence such as "cannot save scores.json: ...". It holds no path, since a host shows it to visitors. */
export function reasonOf(error: unknown): string {
  return REASONS[errorCode(error)] ?? (error as Error).message.replace(/, \w+ '.*'$/, '');
}

export function describeSize(bytes: number): string {
  return bytes >= 1024 * 1024 ? `${bytes / 1024 / 1024} MiB` : `${bytes / 1024} KiB`;
}
