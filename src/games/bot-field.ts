// A board as a graph of numbered cells, with path searches. A move is an index into `DIRECTIONS`.
import { type Direction, DIRECTIONS } from '../core/direction';
import { Grid, NOWHERE, type Point } from '../core/grid';
import type { Board } from './board';

export const BLOCKED = NOWHERE;

export class BotField {
  /** The cells that are not walls. */
  readonly open: readonly number[];
  /** For each cell, where each of the four moves leads. */
  readonly exits: number[][];
  private readonly grid: Grid;

  constructor({ width, height, wraps, walls }: Board) {
    const grid = (this.grid = new Grid(width, height, wraps));
    const wallCells = new Set(walls.map((wall) => this.cell(wall)));
    this.open = grid.cellsWhere((cell) => !wallCells.has(cell));
    this.exits = [...Array(grid.size).keys()].map((cell) =>
      DIRECTIONS.map((direction) => grid.neighbour(cell, direction)).map((to) => (wallCells.has(to) ? BLOCKED : to)),
    );
  }

  cell({ x, y }: Point): number {
    return this.grid.cell(x, y);
  }

  neighbours(cell: number): number[] {
    return this.exits[cell].filter((next) => next !== BLOCKED);
  }

  directionTo(from: number, to: number): Direction {
    return DIRECTIONS[this.exits[from].indexOf(to)];
  }

  /** A flag for each cell, set for those given. */
  mark(...cells: (readonly number[])[]): Uint8Array {
    const marks = new Uint8Array(this.exits.length);
    for (const list of cells) for (const cell of list) marks[cell] = 1;
    return marks;
  }

  /** The cells after `from`, up to and including `to`, which may itself be taken. `bias` picks among equal paths. */
  shortestPath(from: number, to: number, taken: Uint8Array, bias = 0): number[] | undefined {
    const cameFrom = new Int16Array(this.exits.length).fill(BLOCKED);
    const queue = [from];
    for (const cell of queue) {
      for (let turn = 0; turn < DIRECTIONS.length; turn++) {
        const next = this.exits[cell][(turn + bias) % DIRECTIONS.length];
        if (next === BLOCKED || cameFrom[next] !== BLOCKED || (taken[next] && next !== to)) continue;
        cameFrom[next] = cell;
        if (next === to) return trace(cameFrom, from, to);
        queue.push(next);
      }
    }
    return undefined;
  }

  /** Lengthens the path by detours through pairs of free cells beside it, until none are left. Marks them as taken. */
  stretch(path: readonly number[], taken: Uint8Array): number[] {
    const stretched = [...path];
    for (let i = 0; i + 1 < stretched.length;) {
      const here = this.exits[stretched[i]];
      const there = this.exits[stretched[i + 1]];
      const side = here.findIndex(
        (a, move) => a !== BLOCKED && there[move] !== BLOCKED && !taken[a] && !taken[there[move]],
      );
      if (side === -1) {
        i++;
        continue;
      }
      taken[here[side]] = taken[there[side]] = 1;
      stretched.splice(i + 1, 0, here[side], there[side]);
    }
    return stretched;
  }
}

function trace(cameFrom: Int16Array, from: number, to: number): number[] {
  const path = [];
  for (let cell = to; cell !== from; cell = cameFrom[cell]) path.push(cell);
  return path.reverse();
}
