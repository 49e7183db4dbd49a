// Finding the maze that a command's argument means.
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { toMazeName } from '../mazes/own-mazes';
import type { NamedPlan, Plan } from '../mazes/plan';
import { isShipped, shippedPlan } from '../mazes/shipped';
import { startOf } from '../mazes/start';
import { MazeFolder, readMazeFile } from '../storage/maze-folder';
import { naming } from './errors';
import { checkUnlocked } from './files';
import { configDirectory } from './home';

export const ownMazes = (): MazeFolder => new MazeFolder(configDirectory());

/** One that comes with the phone or is in the config directory. */
export function keptPlan(name: string): Plan | undefined {
  if (!isShipped(name)) return naming(ownMazes().pathOf(name), () => ownMazes().find(name));
  checkUnlocked('maze', name);
  return shippedPlan(name);
}

/** `source` is a file or, if there is no such file, a name from "maze list". It must have room for the snake. */
export function playableMaze(source: string): NamedPlan {
  const kept = existsSync(source) ? undefined : keptPlan(source.toLowerCase());
  const plan = kept ?? naming(source, () => readMazeFile(source));
  naming(source, () => startOf(plan));
  return { name: kept ? source.toLowerCase() : toMazeName(parse(source).name) || 'maze', plan };
}
