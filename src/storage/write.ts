// Writing that leaves the old file or the whole new one, whatever happens, and keeps its links, mode and owner.
import { constants, promises as fs, lstatSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../core/error-code';
import { firstFree } from '../core/free-name';
import { FileError, unlessMissing } from './errors';
import { checkRegularFile } from './read';

export type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

const MAX_LINKS = 40;
const TEMPORARY_NAME = /^\.(.+)\.[a-z0-9]{6}\.snake3310-tmp$/;
/** Windows refuses a rename while a virus scanner or an indexer has either file open. */
const TRANSIENT_ERRORS = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_WAITS_MS = [10, 20, 40, 80, 160, 320, 640];

/** A link to nothing exists too, since writing would follow it. */
export const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** "game.gif" or, if that is taken, "game-2.gif" and so on. */
export function freePath(stem: string, extension: string): string {
  return firstFree(`${stem}.${extension}`, (number) => `${stem}-${number}.${extension}`, exists);
}

export const randomLetters = (count: number): string =>
  Math.random()
    .toString(36)
    .slice(2, 2 + count)
    .padEnd(count, '0');

/** The name of the file that a temporary one was to replace, if it is a temporary one. */
export const replacedBy = (name: string): string | undefined => TEMPORARY_NAME.exec(name)?.[1];

/** Unlike realpath, this also follows a link to a file that is not there yet. */
export async function followLinks(path: string): Promise<string> {
  for (let links = 0; links < MAX_LINKS; links++) {
    if (!(await fs.lstat(path).catch(unlessMissing))?.isSymbolicLink()) return path;
    path = resolve(await fs.realpath(dirname(path)), await fs.readlink(path));
  }
  throw new FileError('its links go round in a circle');
}

/** What root makes in someone else's directory, as under sudo, is given to them. */
export async function giveToOwner(path: string, old?: Stats): Promise<void> {
  const [made, { uid, gid }] = await Promise.all([fs.lstat(path), old ?? fs.stat(dirname(path))]);
  // Some file systems have no owners to change.
  if (made.uid === 0 && uid !== 0) await fs.lchown(path, uid, gid).catch(() => undefined);
}

export async function makeDirectory(path: string, mode = 0o700): Promise<void> {
  const stats = await fs.stat(path).catch(unlessMissing);
  if (stats?.isDirectory()) return;
  // Windows would only say that the path is missing.
  if (stats) throw new FileError('a part of the path is not a directory');
  const target = await followLinks(path);
  if (dirname(target) !== target) await makeDirectory(dirname(target), mode);
  try {
    await fs.mkdir(target, { mode });
    await giveToOwner(target);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** Returns the file's stats, or nothing if it is not there. The mode is looked at too, since root may write anything. */
export async function checkWritable(path: string): Promise<Stats | undefined> {
  const stats = await fs.stat(path).catch(unlessMissing);
  if (!stats) return undefined;
  checkRegularFile(stats);
  if ((stats.mode & 0o222) === 0) throw new FileError('it is read-only');
  await fs.access(path, constants.W_OK);
  return stats;
}

export async function renameWithRetries(from: string, to: string): Promise<void> {
  for (const waitMs of RENAME_WAITS_MS) {
    try {
      return await fs.rename(from, to);
    } catch (error) {
      if (!TRANSIENT_ERRORS.includes(errorCode(error))) throw error;
    }
    await sleep(waitMs);
  }
  await fs.rename(from, to);
}

export interface WriteOptions {
  /** It may throw, to leave the old file after all. */
  readonly beforeReplacing?: () => Promise<void> | void;
  /** Fails if the name is taken, even by something that comes during the work. */
  readonly mustBeNew?: boolean;
  /** For a new file. */
  readonly mode?: number;
}

export async function replaceFile(path: string, content: Content, options: WriteOptions = {}): Promise<void> {
  const target = await followLinks(path);
  const old = await checkWritable(target);
  const temporary = join(dirname(target), `.${basename(target)}.${randomLetters(6)}.snake3310-tmp`);
  const file = await fs.open(temporary, 'wx', old?.mode ?? options.mode);
  try {
    try {
      // This goes on after a short write, and so meets the error that caused it.
      await fs.writeFile(file, content);
      // The mode given to open has lost the bits of the umask.
      if (old) await file.chmod(old.mode).catch(() => undefined);
      await file.sync();
    } finally {
      await file.close();
    }
    await giveToOwner(temporary, old);
    await options.beforeReplacing?.();
    if (options.mustBeNew) await fs.writeFile(path, '', { flag: 'wx' });
    await renameWithRetries(temporary, target);
  } catch (error) {
    await fs.rm(temporary, { force: true });
    throw error;
  }
}
