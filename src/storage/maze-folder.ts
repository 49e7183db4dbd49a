// A player's mazes, as text files in the config directory.
import { existsSync, promises as fs, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { draftName, freeName, isMazeName, nameMeant, type OwnMazes, withoutDraft } from '../mazes/own-mazes';
import { isSamePlan, type NamedPlan, type Plan } from '../mazes/plan';
import { MAX_MAZE_BYTES, planFrom, printPlan } from '../mazes/plan-text';
import { isShipped } from '../mazes/shipped';
import { copiedDrawingIn, storedPlanIn } from '../mazes/tidy-text';
import { unlessMissing } from './errors';
import { withLock } from './lock';
import { parseText, readTextSync } from './read';
import type { ChangeTo, Unsaved } from './unsaved';
import { makeDirectory, replacedBy, replaceFile } from './write';

const EXTENSION = '.txt';

const isText = (file: string): boolean => file.toLowerCase().endsWith(EXTENSION);
const stemOf = (file: string): string => file.slice(0, -EXTENSION.length);
/** Whether the game could have given it that name. */
const isOwnName = (file: string): boolean =>
  file.endsWith(EXTENSION) && isMazeName(stemOf(file)) && !isShipped(stemOf(file));

export class MazeFolder {
  readonly directory: string;
  /** For each name that this copy has saved under: the name that the maze really got, and what was written. */
  private readonly written = new Map<string, NamedPlan>();

  constructor(home: string) {
    this.directory = join(home, 'mazes');
  }

  pathOf(name: string): string {
    const own = join(this.directory, name + EXTENSION);
    try {
      return existsSync(own) ? own : join(this.directory, this.filesByName().get(name) ?? basename(own));
    } catch {
      // Whoever uses the path meets the same fault, and names it.
      return own;
    }
  }

  /** Throws if the folder is there but cannot be read. */
  names(): string[] {
    return [...this.filesByName().keys()].sort();
  }

  /** The name under which a copied file is listed, given its own name without the extension. */
  nameOfStem(stem: string): string | undefined {
    if (isMazeName(stem)) return undefined;
    return [...this.filesByName()].find(([, file]) => stemOf(file) === stem)?.[0];
  }

  /** The files that are not taken for mazes. */
  otherFiles(): string[] {
    return this.files().filter((file) => !isText(file));
  }

  find(name: string): Plan | undefined {
    if (!isMazeName(name)) return undefined;
    try {
      const path = this.pathOf(name);
      const parse = isOwnName(basename(path)) ? storedPlanIn : (text: string): Plan => planFrom(copiedDrawingIn(text));
      return parseText(readTextSync(path, MAX_MAZE_BYTES), parse);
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
      await replaceFile(this.pathOf(target), printPlan(plan), { beforeReplacing: confirm });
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

  private files(): string[] {
    try {
      return readdirSync(this.directory)
        .filter((file) => !file.startsWith('.'))
        .sort();
    } catch (error) {
      return unlessMissing(error) ?? [];
    }
  }

  /** A file that was copied in under another kind of name gets the name that importing it would give. */
  private filesByName(): Map<string, string> {
    const texts = this.files().filter(isText);
    const byName = new Map(texts.filter(isOwnName).map((file) => [stemOf(file), file]));
    const isTaken = (name: string): boolean => byName.has(name) || isShipped(name);
    for (const file of texts.filter((each) => !isOwnName(each)))
      byName.set(freeName(nameMeant(stemOf(file)) || 'maze', isTaken), file);
    return byName;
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
