// The cells of a maze that are not walls, and the searches by which snakes are placed on them.
import type { Body } from '../core/body';
import { type Direction, DIRECTIONS } from '../core/direction';
import { type Cell, type Grid, NOWHERE } from '../core/grid';

export class Floor {
  private readonly isWall: boolean[];

  constructor(
    readonly grid: Grid,
    walls: readonly Cell[],
  ) {
    this.isWall = Array<boolean>(grid.size).fill(false);
    for (const cell of walls) this.isWall[cell] = true;
  }

  has(cell: Cell): boolean {
    return cell !== NOWHERE && !this.isWall[cell];
  }

  /** Every cell that can be walked to, nearest first. */
  roomOf(start: Cell): Cell[] {
    const room = new Set([start]);
    for (const cell of room) for (const next of this.grid.neighbours(cell)) if (this.has(next)) room.add(next);
    return [...room];
  }

  /** For each cell, the steps that it takes to walk there, or Infinity. */
  distancesFrom(start: Cell): number[] {
    const distances = Array<number>(this.grid.size).fill(Infinity);
    const queue = [start];
    distances[start] = 0;
    for (const cell of queue) {
      for (const next of this.grid.neighbours(cell)) {
        if (this.isWall[next] || distances[next] !== Infinity) continue;
        distances[next] = distances[cell] + 1;
        queue.push(next);
      }
    }
    return distances;
  }

  /** Nearest first, each from its cell that is nearest to `cell`. */
  rooms(cell: Cell): Cell[][] {
    const { grid } = this;
    const distance = (other: Cell): number =>
      Math.abs(grid.x(other) - grid.x(cell)) + Math.abs(grid.y(other) - grid.y(cell));
    const seen = new Set<Cell>();
    const rooms: Cell[][] = [];
    for (const start of grid.cellsWhere((other) => this.has(other)).sort((a, b) => distance(a) - distance(b))) {
      if (seen.has(start)) continue;
      const room = this.roomOf(start);
      for (const inside of room) seen.add(inside);
      rooms.push(room);
    }
    return rooms;
  }

  /** The cells of clear run ahead, up to `most`. */
  runway(from: Cell, heading: Direction, most: number): number {
    let length = 0;
    for (let cell = this.grid.neighbour(from, heading); this.has(cell) && length < most; length++)
      cell = this.grid.neighbour(cell, heading);
    return length;
  }

  /** Lengthens a body backwards, straight where it can, keeping off the cell ahead of the head. */
  lay(body: Body, backwards: Direction, length: number, ahead: Cell): Body | undefined {
    if (body.length === length) return body;
    for (const direction of new Set([backwards, ...DIRECTIONS])) {
      const next = this.grid.neighbour(body[body.length - 1], direction);
      const laid =
        this.has(next) && next !== ahead && !body.includes(next) && this.lay([...body, next], direction, length, ahead);
      if (laid) return laid;
    }
    return undefined;
  }
}
