// A snake's cells: a ring buffer with an occupancy map, so that a step costs the same at any length.
import type { Cell, Grid } from './grid';

export class Body {
  length = 0;
  private tailIndex = 0;
  private readonly ring: Int16Array;
  /** Counts rather than flags, since a snake may be coiled or cross itself. */
  private readonly occupancy: Uint8Array;

  constructor(grid: Grid, tailToHead: readonly Cell[]) {
    this.ring = new Int16Array(grid.size + 1);
    this.occupancy = new Uint8Array(grid.size);
    for (const cell of tailToHead) this.addHead(cell);
  }

  get head(): Cell {
    return this.fromTail(this.length - 1);
  }

  get tail(): Cell {
    return this.ring[this.tailIndex];
  }

  covers(cell: Cell): boolean {
    return this.occupancy[cell] > 0;
  }

  /** Whether the head would hit the body in this cell. A tail that moves on clears its cell in time. */
  blocks(cell: Cell, tailHolds: boolean): boolean {
    const leaving = !tailHolds && cell === this.tail ? 1 : 0;
    return this.occupancy[cell] > leaving;
  }

  moveTo(cell: Cell, tailHolds: boolean): void {
    this.addHead(cell);
    if (tailHolds) return;
    this.occupancy[this.tail]--;
    this.tailIndex = (this.tailIndex + 1) % this.ring.length;
    this.length--;
  }

  /** Head first. */
  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let i = this.length - 1; i >= 0; i--) cells.push(this.fromTail(i));
    return cells;
  }

  private fromTail(offset: number): Cell {
    return this.ring[(this.tailIndex + offset) % this.ring.length];
  }

  private addHead(cell: Cell): void {
    this.ring[(this.tailIndex + this.length++) % this.ring.length] = cell;
    this.occupancy[cell]++;
  }
}
