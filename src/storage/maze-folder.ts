// A player's mazes, as text files in the config directory.
import { promises as fs, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isMazeName, type OwnMazes } from '../mazes/own-mazes';
import type { Plan } from '../mazes/plan';
import { MAX_MAZE_BYTES, parsePlan, printPlan } from '../mazes/plan-text';
import { isShipped } from '../mazes/shipped';
import { unlessMissing } from './errors';
import { parseText, readTextSync } from './read';
import type { ChangeTo, Unsaved } from './unsaved';
import { makeDirectory, replaceFile } from './write';

const EXTENSION = '.txt';

export const readMazeFile = (path: string): Plan => parseText(readTextSync(path, MAX_MAZE_BYTES), parsePlan);

export class MazeFolder {
  readonly directory: string;

  constructor(home: string) {
    this.directory = join(home, 'mazes');
  }

  pathOf(name: string): string {
    return join(this.directory, name + EXTENSION);
  }

  /** Throws if the folder is there but cannot be read. */
  names(): string[] {
    try {
      const names = readdirSync(this.directory).flatMap((file) =>
        file.endsWith(EXTENSION) ? file.slice(0, -EXTENSION.length) : [],
      );
      return names.filter((name) => isMazeName(name) && !isShipped(name)).sort();
    } catch (error) {
      return unlessMissing(error) ?? [];
    }
  }

  find(name: string): Plan | undefined {
    try {
      return isMazeName(name) ? readMazeFile(this.pathOf(name)) : undefined;
    } catch (error) {
      return unlessMissing(error);
    }
  }

  /** With no plan, it removes the maze. */
  async write(name: string, plan: Plan | undefined): Promise<void> {
    if (!plan) return fs.rm(this.pathOf(name), { force: true });
    await makeDirectory(this.directory);
    await replaceFile(this.pathOf(name), printPlan(plan));
  }
}

/** The folder as it will be once the unsaved changes are written. */
export function withUnsavedMazes(folder: MazeFolder, unsaved: Unsaved, onChange: () => void): OwnMazes {
  const changesTo = (name: string): ChangeTo<'mazes'>[] => unsaved.to('mazes').filter((change) => change.name === name);
  return {
    names() {
      const names = new Set<string>();
      try {
        for (const name of folder.names()) names.add(name);
      } catch {
        // The phone plays on without them, and a save into the folder names the cause.
      }
      for (const { name, plan } of unsaved.to('mazes')) names[plan ? 'add' : 'delete'](name);
      return [...names].sort();
    },
    find: (name) => (changesTo(name).at(0) ?? { plan: folder.find(name) }).plan,
    put(name, plan) {
      unsaved.remove(changesTo(name));
      unsaved.add({ to: 'mazes', name, plan });
      onChange();
    },
  };
}
