// The recordings kept in the config directory, a file each. Their names sort by date.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { GameId } from '../games/catalogue';
import { MAX_RECORDING_BYTES, printRecording, readRecording, type Recording } from '../replay/recording';
import { errorCode, parseJson, readText } from './read';
import { writeAtomically } from './write';

const LATEST_KEPT = 20;
/** Only files named like this are ours to list and to delete. */
const OWN_FILE = /^(\d{8}-\d{9}-[a-z0-9]+-[a-z0-9]{4})\.json$/;

export function readRecordingFile(path: string): Recording {
  return readRecording(parseJson(readText(path, MAX_RECORDING_BYTES)));
}

/** Such as "20261225-031713250-snake2-k3f9". The random part keeps copies that finish at once apart. */
export function newRecordingId(game: GameId, date: string): string {
  const stamp = date.replace(/[-:.Z]/g, '').replace('T', '-');
  return `${stamp}-${game}-${Math.random().toString(36).slice(2, 6).padEnd(4, '0')}`;
}

export class Shelf {
  readonly directory: string;

  constructor(home: string) {
    this.directory = join(home, 'recordings');
  }

  pathOf(id: string): string {
    return join(this.directory, `${id}.json`);
  }

  /** Newest first. */
  ids(game?: GameId): string[] {
    try {
      const ids = readdirSync(this.directory).flatMap((name) => OWN_FILE.exec(name)?.[1] ?? []);
      return ids
        .filter((id) => !game || id.split('-')[2] === game)
        .sort()
        .reverse();
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
      throw error;
    }
  }

  find(id: string): Recording | undefined {
    try {
      return readRecordingFile(this.pathOf(id));
    } catch {
      return undefined;
    }
  }

  keep(id: string, recording: Recording): void {
    writeAtomically(this.pathOf(id), printRecording(recording));
  }

  /** Deletes all but the latest twenty and those named in the tables' text. One that cannot be read stays. */
  prune(readTables: () => string): void {
    const older = this.ids().slice(LATEST_KEPT);
    const tables = older.length > 0 ? readTables() : '';
    for (const id of older) {
      if (!tables.includes(id) && this.find(id)) rmSync(this.pathOf(id), { force: true });
    }
  }
}
