// Taking turns at a file with other copies of the program. The lock is an empty directory, NAME.lock, in every release.
// The libraries for this install signal handlers for the whole process, which a session must not do.
import { promises as fs, lstatSync, type Stats, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../core/error-code';
import { FileError, unlessMissing } from './errors';

/** A lock that stays unchanged for this long was left by a copy that was killed. */
const STALE_MS = 3000;
/** A live copy touches its lock this often, so that a slow disk does not make it look dead. */
const HEARTBEAT_MS = 500;
const TIMEOUT_MS = 60_000;
const RETRY_MS = 15;

const statOf = (path: string): Promise<Stats | undefined> => fs.lstat(path).catch(unlessMissing);
const remove = (path: string): Promise<void> => fs.rm(path, { recursive: true, force: true });

/** A file server's clock may differ from ours, so a lock's time is only ever compared with its own earlier time. */
function watchForStaleness(lock: string): () => Promise<boolean> {
  let seen: { stamp: string | undefined; since: number } | undefined;
  return async () => {
    const stats = await statOf(lock);
    const stamp = stats && `${stats.ino} ${stats.mtimeMs}`;
    if (!seen || seen.stamp !== stamp) seen = { stamp, since: performance.now() };
    return stamp !== undefined && performance.now() - seen.since > STALE_MS;
  };
}

async function tryMaking(lock: string): Promise<boolean> {
  try {
    await fs.mkdir(lock);
    return true;
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
    return false;
  }
}

async function acquire(lock: string): Promise<Stats> {
  const guard = `${lock}-breaking`;
  const [isStale, isGuardStale] = [lock, guard].map(watchForStaleness);
  for (let waited = 0; !(await tryMaking(lock)); waited += RETRY_MS) {
    if (waited >= TIMEOUT_MS) throw new FileError('another copy holds the lock');
    if (await isGuardStale()) await remove(guard);
    // One copy at a time, or a second could remove the fresh lock that the first has just put in the stale one's place.
    if ((await isStale()) && (await tryMaking(guard))) {
      try {
        if (await isStale()) await remove(lock);
      } finally {
        await remove(guard);
      }
    }
    await sleep(RETRY_MS);
  }
  return fs.lstat(lock);
}

/** A copy that is stopped for long loses its lock, so the work calls `confirm` before it commits, and may be run again. */
export async function withLock<T>(
  path: string,
  work: (confirm: () => Promise<void>) => Promise<T>,
  tries = 3,
): Promise<T> {
  const lock = `${path}.lock`;
  let taken = await acquire(lock);
  // Synchronous, because slow writes can fill the thread pool, and so that no check sees a touch half done.
  const isHeld = (): boolean => {
    const stats = lstatSync(lock, { throwIfNoEntry: false });
    return stats?.ino === taken.ino && stats.mtimeMs === taken.mtimeMs;
  };
  const heartbeat = setInterval(() => {
    try {
      if (!isHeld()) return;
      utimesSync(lock, new Date(), new Date());
      taken = lstatSync(lock);
    } catch {
      // The lock is then lost, and `confirm` says so.
    }
  }, HEARTBEAT_MS);
  try {
    return await work(() =>
      isHeld() ? Promise.resolve() : Promise.reject(new FileError('another copy took the lock')),
    );
  } catch (error) {
    // The copy that took the lock may also have cleared our temporary file away.
    if (tries === 1 || isHeld()) throw error;
  } finally {
    clearInterval(heartbeat);
    if (isHeld()) await remove(lock);
  }
  return withLock(path, work, tries - 1);
}
