// Where the firmware puts food and creatures. The order of the rand() calls is part of the rules.
import { type Cell, NOWHERE } from '../../core/grid';
import { below, nextNumber, type Random } from '../../core/random';
import { GRID } from '../numbered-mazes';

const TRIES = 100;
const CREATURE_KINDS = 6;
const CREATURE_COUNTDOWN = 20;

export interface Creature {
  /** The left of its two cells. */
  readonly cell: Cell;
  readonly kind: number;
  countdown: number;
}

export type IsFree = (cell: Cell) => boolean;

export function creatureCovers(creature: Creature | null, cell: Cell): boolean {
  return creature !== null && (cell === creature.cell || cell === creature.cell + 1);
}

function inLineWithCreature(cell: Cell, creatureCell: Cell): boolean {
  const dx = GRID.x(cell) - GRID.x(creatureCell);
  return GRID.y(cell) === GRID.y(creatureCell) || dx === 0 || dx === 1;
}

function tryCells(random: Random, columns: number, suits: IsFree): Cell {
  for (let i = 0; i < TRIES; i++) {
    const x = below(random, columns);
    const cell = GRID.cell(x, below(random, GRID.height));
    if (suits(cell)) return cell;
  }
  return NOWHERE;
}

/** Falls on the creature only if no other cell is free, and nowhere if the board is full. */
export function placeFood(random: Random, isFree: IsFree, creature: Creature | null): Cell {
  const found = tryCells(
    random,
    GRID.width,
    (cell) => isFree(cell) && !(creature && inLineWithCreature(cell, creature.cell)),
  );
  if (found !== NOWHERE) return found;
  const free = GRID.cellsWhere(isFree);
  return free.find((cell) => !creatureCovers(creature, cell)) ?? free.at(0) ?? NOWHERE;
}

export function placeCreature(random: Random, isFree: IsFree, food: Cell): Creature | null {
  nextNumber(random);
  const cell = tryCells(
    random,
    GRID.width - 1,
    (left) => isFree(left) && isFree(left + 1) && !inLineWithCreature(food, left),
  );
  const kind = below(random, CREATURE_KINDS);
  return cell === NOWHERE ? null : { cell, kind, countdown: CREATURE_COUNTDOWN };
}
