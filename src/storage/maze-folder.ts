// A player's mazes, as text files in the config directory.
import { promises as fs, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isMazeName, type OwnMazes } from '../mazes/own-mazes';
import type { Plan } from '../mazes/plan';
import { MAX_MAZE_BYTES, parsePlan, printPlan } from '../mazes/plan-text';
import { isShipped } from '../mazes/shipped';
import { unlessMissing } from './errors';
import { readTextSync } from './read';
import { makeDirectory, replaceFile } from './write';

const EXTENSION = '.txt';

export const readMazeFile = (path: string): Plan => parsePlan(readTextSync(path, MAX_MAZE_BYTES).text);

export class MazeFolder implements OwnMazes {
  readonly directory: string;
  /** Changes that are not on disk yet, in the order that they were made. */
  private readonly unsaved = new Map<string, { plan: Plan | undefined }>();

  constructor(
    home: string,
    private readonly onChange?: () => void,
  ) {
    this.directory = join(home, 'mazes');
  }

  pathOf(name: string): string {
    return join(this.directory, name + EXTENSION);
  }

  /** Throws if the folder is there but cannot be read. */
  storedNames(): string[] {
    try {
      const names = readdirSync(this.directory).flatMap((file) =>
        file.endsWith(EXTENSION) ? file.slice(0, -EXTENSION.length) : [],
      );
      return names.filter((name) => isMazeName(name) && !isShipped(name)).sort();
    } catch (error) {
      return unlessMissing(error) ?? [];
    }
  }

  names(): string[] {
    const names = new Set(this.unsaved.keys());
    try {
      for (const name of this.storedNames()) names.add(name);
    } catch {
      // The phone plays on without them, and a save into the folder names the cause.
    }
    return [...names].filter((name) => !this.unsaved.has(name) || this.unsaved.get(name)?.plan).sort();
  }

  find(name: string): Plan | undefined {
    if (this.unsaved.has(name)) return this.unsaved.get(name)?.plan;
    try {
      return isMazeName(name) ? readMazeFile(this.pathOf(name)) : undefined;
    } catch (error) {
      return unlessMissing(error);
    }
  }

  put(name: string, plan: Plan | undefined): void {
    this.unsaved.delete(name);
    this.unsaved.set(name, { plan });
    this.onChange?.();
  }

  /** Only if nothing else is waiting, since a draft is removed when its maze is saved. */
  async writeRemovals(): Promise<void> {
    if ([...this.unsaved.values()].every(({ plan }) => !plan)) await this.write();
  }

  /** Stops at the first failure, so that a draft is not removed unless the maze saved before it is safe. */
  async write(): Promise<void> {
    for (const [name, change] of [...this.unsaved]) {
      if (change.plan) {
        await makeDirectory(this.directory);
        await replaceFile(this.pathOf(name), printPlan(change.plan));
      } else {
        await fs.rm(this.pathOf(name), { force: true });
      }
      if (this.unsaved.get(name) === change) this.unsaved.delete(name);
    }
  }
}
