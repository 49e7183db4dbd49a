// Finding the maze that a command's argument means.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { nameMeant, toMazeName } from '../mazes/own-mazes';
import type { NamedPlan, Plan } from '../mazes/plan';
import { type Drawing, MAX_MAZE_BYTES, planFrom } from '../mazes/plan-text';
import { isShipped, shippedPlan } from '../mazes/shipped';
import { startOf } from '../mazes/start';
import { newDrawingIn } from '../mazes/tidy-text';
import { MazeFolder } from '../storage/maze-folder';
import { usingPath } from './errors';
import { checkUnlocked } from './files';
import { configDirectory } from './home';
import { isStandardInput, readInput } from './input';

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
export async function playableMaze(source: string): Promise<NamedPlan & { readonly drawing: Drawing }> {
  const kept = isStandardInput(source) || existsSync(source) ? undefined : keptPlan(typedName(source));
  const drawing = kept ?? (await readInput(source, MAX_MAZE_BYTES, newDrawingIn));
  const plan = usingPath(source, () => planFrom(drawing));
  usingPath(source, () => startOf(plan));
  if (kept) return { name: typedName(source), plan, drawing };
  // A pipe has no name or path that lasts, so its paused game is found again by the maze's shape.
  if (isStandardInput(source) || !statSync(source).isFile()) return { name: 'maze', plan, drawing, path: plan.join() };
  return { name: toMazeName(parse(source).name) || 'maze', plan, drawing, path: realpathSync(source) };
}
