// One file in the config directory. It is never overwritten unless it has just been read whole, under its lock.
import { existsSync, promises as fs } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FormatError, NewerFormatError } from '../core/schema';
import { type Encoding, encode, PLAIN_UTF8 } from './encoding';
import { describeSize, FileError, reasonOf, unlessMissing } from './errors';
import { withLock } from './lock';
import { readText, readTextSync } from './read';
import { demandWritable, followLinks, makeDirectory, renamePatiently, replacedBy, replaceFile } from './write';

export interface FileFormat<T> {
  readonly name: string;
  readonly maxBytes: number;
  /** A slip in a file that people edit is theirs to mend, so such a file is never set aside. */
  readonly isEditedByHand?: boolean;
  empty(): T;
  /** Throws a FormatError that names the cause. */
  parse(text: string, encoding?: Encoding): T;
  print(value: T): string;
}

/** A file may have been set aside for its size. */
const MAX_COPY_BYTES = 256 * 1024 * 1024;

export type Warn = (message: string) => void;

export class JsonFile<T> {
  readonly path: string;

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
      const { text, encoding } = readTextSync(this.path, this.format.maxBytes);
      return this.format.parse(text, encoding);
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

  /** Applies a change to what is on disk at this moment. Returns the new value, or reports why it could not be saved. */
  async update(change: (stored: T) => T | Promise<T>): Promise<T | undefined> {
    const { path, format } = this;
    try {
      await makeDirectory(dirname(path));
      return await withLock(path, async (confirm) => {
        await this.clearLeftovers();
        const { value, encoding } = await this.readOrSetAside();
        const changed = await change(value);
        const bytes = encode({ text: format.print(changed), encoding });
        if (bytes.length > format.maxBytes)
          throw new FileError(`it would pass its limit of ${describeSize(format.maxBytes)}`);
        await replaceFile(path, bytes, confirm);
        return changed;
      });
    } catch (error) {
      this.warn(`Cannot save ${format.name}: ${reasonOf(error)}.`);
      return undefined;
    }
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

  private async read(path: string): Promise<{ value: T; encoding: Encoding }> {
    const { text, encoding } = await readText(path, this.format.maxBytes);
    return { value: this.format.parse(text, encoding), encoding };
  }

  private async readOrSetAside(): Promise<{ value: T; encoding: Encoding }> {
    try {
      return await this.read(this.path);
    } catch (error) {
      if (this.isDamage(error)) await this.setAside(reasonOf(error));
      else unlessMissing(error);
      return { value: this.format.empty(), encoding: PLAIN_UTF8 };
    }
  }

  private async setAside(reason: string): Promise<void> {
    const { path, format } = this;
    await demandWritable(path);
    let copy = 1;
    while (existsSync(`${path}.damaged-${copy}`)) copy++;
    const kept = `${path}.damaged-${copy}`;
    if ((await followLinks(path)) === path) {
      await renamePatiently(path, kept);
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
      const path = join(directory, name);
      // The first release added a long number. So might a person, to a back-up, but that would be whole.
      const isOldStyle = name.startsWith(own) && /^\.\d{8,10}$/.test(name.slice(own.length));
      const isLeftover = isOldStyle
        ? await this.read(path).then(
            () => false,
            (error) => this.isDamage(error),
          )
        : replacedBy(name) === own;
      if (isLeftover) await fs.unlink(path).catch(() => undefined);
    }
  }
}
