// Finding the maze that a command's argument means.
import { existsSync, realpathSync } from 'node:fs';
import { parse } from 'node:path';
import { nameMeant, toMazeName } from '../mazes/own-mazes';
import type { NamedPlan, Plan } from '../mazes/plan';
import { type Drawing, planFrom } from '../mazes/plan-text';
import { isShipped, shippedPlan } from '../mazes/shipped';
import { startOf } from '../mazes/start';
import { MazeFolder, readDrawing } from '../storage/maze-folder';
import { usingPath } from './errors';
import { checkUnlocked } from './files';
import { configDirectory } from './home';

export const ownMazes = (): MazeFolder => new MazeFolder(configDirectory());

/** One that comes with the phone or is in the config directory. */
export function keptPlan(name: string): Plan | undefined {
  if (!isShipped(name)) return usingPath(ownMazes().pathOf(name), () => ownMazes().find(name));
  checkUnlocked('maze', name);
  return shippedPlan(name);
}

/** Such as "grosse" for "Größe". A path is no name, and a file of just that spelling is the one that is meant. */
export function typedName(typed: string): string {
  if (/[./\\]/.test(typed)) return '';
  return usingPath(ownMazes().directory, () => ownMazes().nameOfStem(typed)) ?? nameMeant(typed);
}

/** `source` is a file or, if there is no such file, a name from "maze list". It must have room for the snake. */
export function playableMaze(source: string): NamedPlan & { readonly drawing: Drawing } {
  const kept = existsSync(source) ? undefined : keptPlan(typedName(source));
  const drawing = kept ?? usingPath(source, () => readDrawing(source));
  const plan = usingPath(source, () => planFrom(drawing));
  usingPath(source, () => startOf(plan));
  if (kept) return { name: typedName(source), plan, drawing };
  return { name: toMazeName(parse(source).name) || 'maze', plan, drawing, path: realpathSync(source) };
}
