// The mazes that a player has made or imported, wherever they are kept.
import { firstFree } from '../core/free-name';
import { hash } from '../core/hash';
import { toAscii } from '../core/text';
import type { Plan } from './plan';

export const MAX_MAZE_NAME = 20;
const DRAFT = '-draft';

export interface OwnMazes {
  /** In alphabetical order. */
  names(): string[];
  /** Nothing if there is none of that name. Throws if there is one that cannot be read. */
  find(name: string): Plan | undefined;
  /** With no plan, it removes the maze. `replaces` is what the player knows to be there, and nothing else is touched. */
  put(name: string, plan: Plan | undefined, replaces?: Plan): void;
}

/** A name is also a file's name, on any system. */
export function toMazeName(text: string): string {
  const plain = toAscii(text)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-');
  return plain.replace(/^-/, '').slice(0, MAX_MAZE_NAME).replace(/-$/, '');
}

/** The name under which a game in a maze is paused. `path` tells apart files that have the same name. */
export function mazeSlot(name: string, path?: string): string {
  return path === undefined ? `maze/own/${name}` : `maze/own/${name}/${hash(path).toString(36)}`;
}

/** Where a drawing is kept until it is saved. */
export const draftName = (name: string): string => withoutDraft(name) + DRAFT;
export const withoutDraft = (name: string): string => (name.endsWith(DRAFT) ? name.slice(0, -DRAFT.length) : name);

export function isMazeName(name: string): boolean {
  return withoutDraft(name) !== '' && toMazeName(withoutDraft(name)) === withoutDraft(name);
}

/** The name that a person means by what they have typed, or by a file's name. */
export function nameMeant(typed: string): string {
  return isMazeName(typed.toLowerCase()) ? typed.toLowerCase() : toMazeName(typed);
}

/** The name itself, or else the first that is free with a number after it. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  const numbered = (number: number): string =>
    toMazeName(`${name.slice(0, MAX_MAZE_NAME - 1 - String(number).length)}-${number}`);
  return firstFree(name, numbered, isTaken);
}

export function mazesInMemory(): OwnMazes {
  const plans = new Map<string, Plan>();
  return {
    names: () => [...plans.keys()].sort(),
    find: (name) => plans.get(name),
    put: (name, plan) => void (plan ? plans.set(name, plan) : plans.delete(name)),
  };
}
