// A board as a graph of numbered cells, with the searches that the autopilot needs.
import type { Direction } from '../core/direction';
import type { Point } from '../core/grid';
import type { Board } from '../match/board';

export const MOVES: readonly (readonly [Direction, dx: number, dy: number])[] = [
  ['up', 0, -1],
  ['right', 1, 0],
  ['down', 0, 1],
  ['left', -1, 0],
];
export const BLOCKED = -1;

export class Field {
  /** The cells that are not walls. */
  private readonly open: number[];
  /** For each cell, where each of the four moves leads. */
  readonly exits: number[][] = [];
  private readonly width: number;

  constructor({ width, height, wraps, walls }: Board) {
    this.width = width;
    const wallCells = new Set(walls.map((wall) => this.cell(wall)));
    this.open = [...Array(width * height).keys()].filter((cell) => !wallCells.has(cell));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        this.exits.push(
          MOVES.map(([, dx, dy]) => {
            const to = { x: (x + dx + width) % width, y: (y + dy + height) % height };
            const crossesEdge = to.x !== x + dx || to.y !== y + dy;
            return (crossesEdge && !wraps) || wallCells.has(this.cell(to)) ? BLOCKED : this.cell(to);
          }),
        );
      }
    }
  }

  get openCells(): number {
    return this.open.length;
  }

  cellsOutside(snake: readonly number[]): number[] {
    return this.open.filter((cell) => !snake.includes(cell));
  }

  cell({ x, y }: Point): number {
    return y * this.width + x;
  }

  neighbours(cell: number): number[] {
    return this.exits[cell].filter((next) => next !== BLOCKED);
  }

  directionTo(from: number, to: number): Direction {
    return MOVES[this.exits[from].indexOf(to)][0];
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
      for (let turn = 0; turn < MOVES.length; turn++) {
        const next = this.exits[cell][(turn + bias) % MOVES.length];
        if (next === BLOCKED || cameFrom[next] !== BLOCKED || (taken[next] && next !== to)) continue;
        cameFrom[next] = cell;
        if (next === to) return trace(cameFrom, from, to);
        queue.push(next);
      }
    }
    return undefined;
  }

  /** Bends the path sideways through pairs of cells that are not taken, for as long as any are beside it. */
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
