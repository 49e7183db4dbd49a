// A rectangle of cells, each named by one number, row by row.
import { type Direction, DIRECTIONS, OFFSETS } from './direction';

export type Cell = number;

/** What lies past an edge that does not wrap, and the place of anything that is not on the board. */
export const NOWHERE: Cell = -1;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export class Grid {
  readonly size: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly wraps = false,
  ) {
    this.size = width * height;
  }

  cell(x: number, y: number): Cell {
    return y * this.width + x;
  }

  x(cell: Cell): number {
    return cell % this.width;
  }

  y(cell: Cell): number {
    return Math.floor(cell / this.width);
  }

  point(cell: Cell): Point {
    return { x: this.x(cell), y: this.y(cell) };
  }

  neighbour(cell: Cell, direction: Direction): Cell {
    const offset = OFFSETS[direction];
    const x = this.x(cell) + offset[0];
    const y = this.y(cell) + offset[1];
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) return this.cell(x, y);
    return this.wraps ? this.cell((x + this.width) % this.width, (y + this.height) % this.height) : NOWHERE;
  }

  /** The cells must be neighbours. */
  directionTo(from: Cell, to: Cell): Direction {
    const direction = DIRECTIONS.find((candidate) => this.neighbour(from, candidate) === to);
    if (!direction) throw new RangeError(`cells ${from} and ${to} are not neighbours`);
    return direction;
  }

  cellsWhere(test: (cell: Cell) => boolean): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.size; cell++) if (test(cell)) cells.push(cell);
    return cells;
  }
}
