// The recordings kept in the config directory, a file each. Their names sort by date.
import { promises as fs, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { GameId } from '../games/catalogue';
import { continues } from '../match/lineage';
import type { Recording } from '../match/recording';
import { MAX_RECORDING_BYTES, printRecording, readRecording } from '../match/recording-format';
import { unlessMissing } from './errors';
import { parseJson } from './json';
import { parseText, readText, readTextSync } from './read';
import { makeDirectory, randomLetters, replacedBy, replaceFile } from './write';

/** Of each game, and as many of its quick tries. */
const LATEST_KEPT = 20;
/** No write takes this long, so a temporary file of this age was left by a copy that was killed. */
const LEFTOVER_MS = 3_600_000;
/** Only files named like this are ours to list and to delete. */
const OWN_FILE = /^(\d{8}-\d{9})-([a-z0-9-]+)(_try)?-[a-z0-9]{4}\.json$/;

const stampOf = (date: string): string => date.replace(/[-:.Z]/g, '').replace('T', '-');
const isAhead = (id: string): boolean => id > `${stampOf(new Date().toISOString())}~`;

/** Such as "20261225-031713250-snake2-k3f9". The random part keeps copies that finish at once apart. */
export function newRecordingId(game: GameId, date: string, isTry = false): string {
  return `${stampOf(date)}-${game}${isTry ? '_try' : ''}-${randomLetters(4)}`;
}

export const gameOfRecording = (id: string): string | undefined => OWN_FILE.exec(`${id}.json`)?.[2];

/** Those beyond the latest twenty of their kind, which is the part of the name between the date and the random letters. */
function olderAmong(ids: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return ids.filter((id) => {
    const kind = id.split('-').slice(2, -1).join('-');
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return count > LATEST_KEPT;
  });
}

export function readRecordingFile(path: string): Recording {
  return readRecording(parseText(readTextSync(path, MAX_RECORDING_BYTES), parseJson));
}

/** Newest first. Those dated in the future, by a clock that was wrong, are not known to be new, and come last. */
function idsAmong(names: readonly string[], game?: GameId): string[] {
  const own = names.filter((name) => OWN_FILE.test(name) && (!game || OWN_FILE.exec(name)?.[2] === game));
  const ids = own
    .map((name) => name.slice(0, -'.json'.length))
    .sort()
    .reverse();
  return [...ids.filter((id) => !isAhead(id)), ...ids.filter(isAhead)];
}

export class Recordings {
  readonly directory: string;

  constructor(home: string) {
    this.directory = join(home, 'recordings');
  }

  pathOf(id: string): string {
    return join(this.directory, `${id}.json`);
  }

  ids(game?: GameId): string[] {
    try {
      return idsAmong(readdirSync(this.directory), game);
    } catch (error) {
      return unlessMissing(error) ?? [];
    }
  }

  find(id: string): Recording | undefined {
    try {
      return readRecordingFile(this.pathOf(id));
    } catch {
      return undefined;
    }
  }

  async keep(id: string, recording: Recording): Promise<void> {
    await makeDirectory(this.directory);
    await replaceFile(this.pathOf(id), printRecording(recording));
    await this.dropEarlierParts(recording);
  }

  /** Deletes the unfinished recordings that this one holds whole, so that one game takes one place. */
  async dropEarlierParts(later: Recording): Promise<void> {
    if (!later.keys.some(([, input]) => input === 'resume')) return;
    const ids = idsAmong(await this.names(), later.setup.game);
    const older = new Set(olderAmong(ids));
    for (const id of ids.filter((each) => !older.has(each))) {
      const earlier = await this.read(id);
      if (earlier && continues(later, earlier)) await fs.rm(this.pathOf(id), { force: true });
    }
  }

  /** Deletes all but the latest of each kind and those named in the tables' text. One that cannot be read stays. */
  async prune(readTables: () => Promise<string>): Promise<void> {
    const names = await this.names();
    await this.clearLeftovers(names);
    const older = olderAmong(idsAmong(names).filter((id) => !isAhead(id)));
    const tables = older.length > 0 ? await readTables() : '';
    for (const id of older) {
      if (!tables.includes(id) && (await this.read(id))) await fs.rm(this.pathOf(id), { force: true });
    }
  }

  private async names(): Promise<string[]> {
    return (await fs.readdir(this.directory).catch(unlessMissing)) ?? [];
  }

  private read(id: string): Promise<Recording | undefined> {
    return readText(this.pathOf(id), MAX_RECORDING_BYTES)
      .then(({ text }) => readRecording(parseJson(text)))
      .catch(() => undefined);
  }

  private async clearLeftovers(names: readonly string[]): Promise<void> {
    for (const name of names) {
      if (!OWN_FILE.test(replacedBy(name) ?? '')) continue;
      const path = join(this.directory, name);
      const stats = await fs.stat(path).catch(unlessMissing);
      if (stats && Math.abs(Date.now() - stats.mtimeMs) > LEFTOVER_MS) await fs.rm(path, { force: true });
    }
  }
}
