// Two snakes' flood fill of Duel's field. A row of cells is the bits of one number, so a whole row spreads at once.
import type { Cell } from '../../../core/grid';
import { GRID } from '../../numbered-mazes';

const { width: WIDTH, height: HEIGHT } = GRID;
const WHOLE_ROW = (1 << WIDTH) - 1;

/** A set of cells, as a number for each row. */
export type Rows = Int32Array;

const ROW_OF = GRID.cellsWhere(() => true).map((cell) => GRID.y(cell));
const BIT_OF = GRID.cellsWhere(() => true).map((cell) => 1 << GRID.x(cell));

export const allCells = (): Rows => new Int32Array(HEIGHT).fill(WHOLE_ROW);
export const has = (rows: Rows, cell: Cell): boolean => (rows[ROW_OF[cell]] & BIT_OF[cell]) !== 0;
export const add = (rows: Rows, cell: Cell): void => void (rows[ROW_OF[cell]] |= BIT_OF[cell]);
export const remove = (rows: Rows, cell: Cell): void => void (rows[ROW_OF[cell]] &= ~BIT_OF[cell]);

function countBits(row: number): number {
  const pairs = row - ((row >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export class Flood {
  /** The cells that it reached at the last step, and all that it has reached. */
  readonly front = new Int32Array(HEIGHT);
  private readonly reached = new Int32Array(HEIGHT);
  isSpreading = false;

  get size(): number {
    let size = 0;
    for (let y = 0; y < HEIGHT; y++) size += countBits(this.reached[y]);
    return size;
  }

  /** With no cell, it stays empty. */
  startAt(cell: Cell | undefined): void {
    for (let y = 0; y < HEIGHT; y++) this.front[y] = this.reached[y] = 0;
    this.isSpreading = cell !== undefined;
    if (cell === undefined) return;
    add(this.front, cell);
    add(this.reached, cell);
  }

  /** Goes a step into the open cells, round the edges too, and closes those. */
  spread(open: Rows): void {
    const { front, reached } = this;
    const first = front[0];
    let above = front[HEIGHT - 1];
    let row = first;
    let any = 0;
    for (let y = 0; y < HEIGHT; y++) {
      const below = y + 1 < HEIGHT ? front[y + 1] : first;
      const beside = (row << 1) | (row >> 1) | (row >> (WIDTH - 1)) | ((row & 1) << (WIDTH - 1));
      const next = (above | beside | below) & open[y];
      front[y] = next;
      open[y] ^= next;
      reached[y] |= next;
      any |= next;
      above = row;
      row = below;
    }
    this.isSpreading = any !== 0;
  }
}
