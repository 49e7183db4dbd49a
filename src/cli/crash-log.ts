// Where an uncaught error's details go, so that the player sees one plain line.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { makeDirectory, replaceFile } from '../storage/write';

/** Returns the log's path, or nothing if neither the config directory nor the temporary one can be written. */
export async function writeCrashLog(home: string, error: unknown): Promise<string | undefined> {
  const report = `${new Date().toISOString()}, Node ${process.version}, ${process.platform}\n${inspect(error)}\n`;
  for (const findDirectory of [(): string => home, (): string => mkdtempSync(join(tmpdir(), 'snake3310-'))]) {
    try {
      const directory = findDirectory();
      await makeDirectory(directory);
      await replaceFile(join(directory, 'crash.log'), report);
      return join(directory, 'crash.log');
    } catch {
      // Try the next place.
    }
  }
  return undefined;
}
