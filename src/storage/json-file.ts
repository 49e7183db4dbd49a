// One file in the config directory. It is never overwritten unless it has just been read whole, under its lock.
import { existsSync, promises as fs } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FormatError, NewerFormatError } from '../core/schema';
import { describeSize, FileError, reasonOf, unlessMissing } from './errors';
import { withLock } from './lock';
import { type FileText, parseText, readText, readTextSync } from './read';
import { checkWritable, followLinks, makeDirectory, renameWithRetries, replacedBy, replaceFile } from './write';

export interface FileFormat<T> {
  readonly name: string;
  readonly maxBytes: number;
  /** People mend their own mistakes in such a file, so it is never set aside. */
  readonly isEditedByHand?: boolean;
  empty(): T;
  /** Throws a FormatError that names the cause. `fault` says why the text is not all that the file holds. */
  parse(text: string, fault?: string): T;
  print(value: T): string;
}

/** A file may have been set aside for its size. */
const MAX_COPY_BYTES = 256 * 1024 * 1024;

export type Warn = (message: string) => void;

export class JsonFile<T> {
  readonly path: string;
  /** What was last read or written. A file that no other copy has changed since is not parsed again. */
  private known: { readonly text: string; readonly value: T } | undefined;

  constructor(
    directory: string,
    readonly format: FileFormat<T>,
    private readonly warn: Warn,
  ) {
    this.path = join(directory, format.name);
  }

  /** Changes nothing. Throws if the file is there but cannot be used. */
  peek(): T {
    try {
      return this.parse(readTextSync(this.path, this.format.maxBytes));
    } catch (error) {
      return unlessMissing(error) ?? this.format.empty();
    }
  }

  /** Whether an error from reading means that the file should be set aside. */
  isDamage(error: unknown): boolean {
    return error instanceof FormatError && !(error instanceof NewerFormatError) && !this.format.isEditedByHand;
  }

  /** Under the lock, since another copy may have replaced the damaged file already. */
  async setAsideIfDamaged(): Promise<void> {
    await withLock(this.path, () => this.readOrSetAside());
  }

  /** Applies a change to what is on disk at this moment, and returns the new value. */
  async update(change: (stored: T) => T | Promise<T>): Promise<T> {
    const { path, format } = this;
    await makeDirectory(dirname(path));
    return withLock(path, async (confirm) => {
      await this.clearLeftovers();
      const { value, fault } = await this.readOrSetAside();
      if (fault) throw new FileError(fault);
      const changed = await change(value);
      const text = format.print(changed);
      if (Buffer.byteLength(text) > format.maxBytes)
        throw new FileError(`it would pass its limit of ${describeSize(format.maxBytes)}`);
      await replaceFile(path, text, { beforeReplacing: confirm });
      this.remember(text, changed);
      return changed;
    });
  }

  /** What stands in the file and in its copies that have been set aside, whether or not it can be parsed. */
  async allTexts(): Promise<string[]> {
    const { name, maxBytes } = this.format;
    const directory = dirname(this.path);
    const copies = (await fs.readdir(directory)).filter((other) => other.startsWith(`${name}.damaged-`));
    const texts = await Promise.all([
      readText(this.path, maxBytes).catch(unlessMissing),
      ...copies.map((copy) => readText(join(directory, copy), MAX_COPY_BYTES).catch(() => undefined)),
    ]);
    return texts.flatMap((decoded) => decoded?.text ?? []);
  }

  private parse(read: FileText): T {
    if (read.text === this.known?.text) return this.known.value;
    const value = parseText(read, (text) => this.format.parse(text, read.fault));
    this.remember(read.text, value);
    return value;
  }

  /** What is read from a file that people edit is the reader's to change. */
  private remember(text: string, value: T): void {
    if (!this.format.isEditedByHand) this.known = { text, value };
  }

  private async readOrSetAside(): Promise<{ value: T; fault?: string }> {
    try {
      const read = await readText(this.path, this.format.maxBytes);
      return { value: this.parse(read), fault: read.fault };
    } catch (error) {
      if (this.isDamage(error)) await this.setAside(reasonOf(error));
      else unlessMissing(error);
      return { value: this.format.empty() };
    }
  }

  private async setAside(reason: string): Promise<void> {
    const { path, format } = this;
    await checkWritable(path);
    let copy = 1;
    while (existsSync(`${path}.damaged-${copy}`)) copy++;
    const kept = `${path}.damaged-${copy}`;
    if ((await followLinks(path)) === path) {
      await renameWithRetries(path, kept);
    } else {
      await replaceFile(kept, await fs.readFile(path));
      await replaceFile(path, format.print(format.empty()));
    }
    this.warn(`${format.name} is damaged: ${reason}. It is kept as ${basename(kept)}.`);
  }

  /** With the lock held, any temporary file of this one's was left by a copy that was killed. */
  private async clearLeftovers(): Promise<void> {
    const target = await followLinks(this.path);
    const [directory, own] = [dirname(target), basename(target)];
    for (const name of await fs.readdir(directory).catch(() => [])) {
      if (replacedBy(name) === own) await fs.unlink(join(directory, name)).catch(() => undefined);
    }
  }
}
