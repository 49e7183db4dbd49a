// A player's mazes, as text files in the config directory.
import { existsSync, promises as fs, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { draftName, freeName, isMazeName, type OwnMazes, withoutDraft } from '../mazes/own-mazes';
import { isSamePlan, type NamedPlan, type Plan } from '../mazes/plan';
import { MAX_MAZE_BYTES, parsePlan, printPlan } from '../mazes/plan-text';
import { isShipped } from '../mazes/shipped';
import { unlessMissing } from './errors';
import { withLock } from './lock';
import { parseText, readTextSync } from './read';
import type { ChangeTo, Unsaved } from './unsaved';
import { makeDirectory, replacedBy, replaceFile } from './write';

const EXTENSION = '.txt';

export const readMazeFile = (path: string): Plan => parseText(readTextSync(path, MAX_MAZE_BYTES), parsePlan);

export class MazeFolder {
  readonly directory: string;
  /** For each name that this copy has saved under: the name that the maze really got, and what was written. */
  private readonly written = new Map<string, NamedPlan>();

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

  /** If the name holds any maze but `replaces`, the plan gets a free name instead. Returns the name that it got. */
  async save(name: string, plan: Plan, replaces?: Plan): Promise<string> {
    await makeDirectory(this.directory);
    return withLock(this.directory, async (confirm) => {
      await this.clearLeftovers();
      const target = this.nameHolding(name, replaces) ?? this.freeName(name, plan);
      await replaceFile(this.pathOf(target), printPlan(plan), confirm);
      this.written.set(name, { name: target, plan });
      return target;
    });
  }

  /** Only if it still holds that plan, since another copy may have saved its own under the name. */
  async remove(name: string, plan: Plan | undefined): Promise<void> {
    if (!existsSync(this.directory)) return;
    await withLock(this.directory, async () => {
      const target = this.nameHolding(name, plan);
      if (target) await fs.rm(this.pathOf(target), { force: true });
    });
  }

  private holds(name: string, plan: Plan | undefined): boolean {
    try {
      return isSamePlan(this.find(name), plan);
    } catch {
      return false;
    }
  }

  /** The name under which the plan is stored: this one, or the one that this copy had to use in its place. */
  private nameHolding(name: string, plan: Plan | undefined): string | undefined {
    const own = this.written.get(name);
    if (own && isSamePlan(own.plan, plan) && this.holds(own.name, plan)) return own.name;
    return this.holds(name, plan) ? name : undefined;
  }

  private freeName(name: string, plan: Plan): string {
    const isDraft = name === draftName(name);
    const inFull = (stem: string): string => (isDraft ? draftName(stem) : stem);
    const isTaken = (other: string): boolean =>
      isShipped(other) || (existsSync(this.pathOf(other)) && (isDraft || !this.holds(other, plan)));
    return inFull(freeName(withoutDraft(name), (stem) => isTaken(inFull(stem))));
  }

  /** With the lock held, any temporary file was left by a copy that was killed. */
  private async clearLeftovers(): Promise<void> {
    for (const file of await fs.readdir(this.directory))
      if (replacedBy(file)) await fs.rm(join(this.directory, file), { force: true });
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
    put(name, plan, replaces) {
      const waiting = changesTo(name);
      unsaved.remove(waiting);
      unsaved.add({ to: 'mazes', name, plan, replaces: (waiting.at(0) ?? { replaces }).replaces });
      onChange();
    },
  };
}
