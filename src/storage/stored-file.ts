// One file in the config directory. It is never overwritten unless it has just been read whole.
import { existsSync, readdirSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FormatError, NewerFormatError } from '../core/schema';
import { errorCode, readText, reasonOf } from './read';
import { withLock, writeAtomically } from './write';

export interface FileFormat<T> {
  readonly name: string;
  readonly maxBytes: number;
  empty(): T;
  /** Throws a FormatError that names the cause. */
  parse(text: string): T;
  print(value: T): string;
}

export type Warn = (message: string) => void;

const isDamage = (error: unknown): boolean => error instanceof FormatError && !(error instanceof NewerFormatError);

export class StoredFile<T> {
  readonly path: string;

  constructor(
    directory: string,
    private readonly format: FileFormat<T>,
    private readonly warn: Warn,
  ) {
    this.path = join(directory, format.name);
  }

  /** Reads and changes nothing. Throws if the file is there but cannot be used. */
  peek(): T {
    try {
      return this.format.parse(readText(this.path, this.format.maxBytes));
    } catch (error) {
      if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return this.format.empty();
      throw error;
    }
  }

  /** Never throws: whatever is wrong is reported, and the game starts without the file. */
  load(): T {
    try {
      return this.peek();
    } catch (error) {
      const mended = isDamage(error) ? this.tryMending() : undefined;
      if (mended === undefined) this.warn(`${this.format.name} is left untouched and not used: ${reasonOf(error)}.`);
      return mended ?? this.format.empty();
    }
  }

  /** Applies a change to what is on disk at this moment. Returns the new value, or reports why it could not be saved. */
  update(change: (stored: T) => T): T | undefined {
    try {
      return withLock(this.path, () => {
        const value = change(this.readOrSetAside());
        writeAtomically(this.path, this.format.print(value));
        return value;
      });
    } catch (error) {
      this.warn(`Cannot save ${this.format.name}: ${reasonOf(error)}.`);
      return undefined;
    }
  }

  /** What stands in the copies that have been set aside, where they can be read at all. */
  damagedTexts(): string[] {
    const directory = dirname(this.path);
    const copies = readdirSync(directory).filter((name) => name.startsWith(`${this.format.name}.damaged-`));
    return copies.flatMap((name) => {
      try {
        return readText(join(directory, name), this.format.maxBytes);
      } catch {
        return [];
      }
    });
  }

  /** Under the lock, since another copy may have replaced the damaged file already. */
  private tryMending(): T | undefined {
    try {
      return withLock(this.path, () => this.readOrSetAside());
    } catch {
      return undefined;
    }
  }

  private readOrSetAside(): T {
    try {
      return this.peek();
    } catch (error) {
      if (!isDamage(error)) throw error;
      let copy = 1;
      while (existsSync(`${this.path}.damaged-${copy}`)) copy++;
      const kept = `${this.path}.damaged-${copy}`;
      renameSync(this.path, kept);
      this.warn(`${this.format.name} is damaged: ${reasonOf(error)}. It is kept as ${basename(kept)}.`);
      return this.format.empty();
    }
  }
}
