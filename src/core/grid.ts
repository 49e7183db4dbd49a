// A rectangle of cells, each named by one number, row by row.
import { DIRECTIONS, type Direction } from './direction';

export type Cell = number;

/** What lies past an edge that does not wrap, and the place of anything that is not on the board. */
export const NOWHERE: Cell = -1;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export class Grid {
  readonly size: number;
  private readonly around: (readonly Cell[])[] = [];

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
    // Comparing is several times as fast as looking the direction up, and this runs at every step.
    const x = this.x(cell) + (direction === 'right' ? 1 : direction === 'left' ? -1 : 0);
    const y = this.y(cell) + (direction === 'down' ? 1 : direction === 'up' ? -1 : 0);
    if (x >= 0 && x < this.width && y >= 0 && y < this.height) return this.cell(x, y);
    return this.wraps ? this.cell((x + this.width) % this.width, (y + this.height) % this.height) : NOWHERE;
  }

  /** In the order of `DIRECTIONS`, without any that lies past an edge. */
  neighbours(cell: Cell): readonly Cell[] {
    return (this.around[cell] ??= DIRECTIONS.map((way) => this.neighbour(cell, way)).filter(
      (next) => next !== NOWHERE,
    ));
  }

  /** The cells must be neighbours. */
  directionTo(from: Cell, to: Cell): Direction {
    const sameRow = this.y(from) === this.y(to);
    const isAcrossEdge = Math.abs(to - from) > (sameRow ? 1 : this.width);
    if (to > from !== isAcrossEdge) return sameRow ? 'right' : 'down';
    return sameRow ? 'left' : 'up';
  }

  /** Steps from one cell to another on an empty field, across the edges if it wraps and that is shorter. */
  distance(a: Cell, b: Cell): number {
    const [dx, dy] = [Math.abs(this.x(a) - this.x(b)), Math.abs(this.y(a) - this.y(b))];
    return this.wraps ? Math.min(dx, this.width - dx) + Math.min(dy, this.height - dy) : dx + dy;
  }

  cellsWhere(test: (cell: Cell) => boolean): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.size; cell++) if (test(cell)) cells.push(cell);
    return cells;
  }
}
