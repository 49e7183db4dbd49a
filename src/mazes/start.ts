// Where the snake starts in a player's maze. Recordings depend on it, so it is one of the released rules.
import type { Body } from '../core/body';
import { type Direction, DIRECTIONS, opposite } from '../core/direction';
import { type Cell, type Grid, NOWHERE } from '../core/grid';
import { FormatError } from '../core/schema';
import { fieldOf, headOf, type Plan, wallsOf } from './plan';

export interface Maze {
  readonly walls: readonly Cell[];
  /** Floor that the snake can never reach. */
  readonly sealed: readonly Cell[];
  readonly body: Readonly<Body>;
  readonly heading: Direction;
}

/** Right first, as on the phone. */
const HEADINGS: readonly Direction[] = ['right', 'left', 'down', 'up'];
/** Cells of clear run that are enough to react in. */
const RUNWAY = 4;

class Floor {
  private readonly walls: ReadonlySet<Cell>;

  constructor(
    readonly grid: Grid,
    walls: readonly Cell[],
  ) {
    this.walls = new Set(walls);
  }

  has(cell: Cell): boolean {
    return cell !== NOWHERE && !this.walls.has(cell);
  }

  /** Every cell that can be walked to, nearest first. */
  roomOf(start: Cell): Cell[] {
    const room = new Set([start]);
    for (const cell of room) {
      for (const next of DIRECTIONS.map((direction) => this.grid.neighbour(cell, direction)))
        if (this.has(next)) room.add(next);
    }
    return [...room];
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

  runway(from: Cell, heading: Direction): number {
    let length = 0;
    for (let cell = this.grid.neighbour(from, heading); this.has(cell) && length < RUNWAY; length++)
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

/** Floor right of and below every wall counts last, since that is the field round a small maze. */
function bySize(rooms: readonly Cell[][], walls: readonly Cell[], grid: Grid): Cell[][] {
  const right = Math.max(...walls.map((cell) => grid.x(cell)));
  const bottom = Math.max(...walls.map((cell) => grid.y(cell)));
  const drawn = (room: Cell[]): number => room.filter((cell) => grid.x(cell) <= right && grid.y(cell) <= bottom).length;
  return rooms.toSorted((a, b) => drawn(b) - drawn(a) || b.length - a.length);
}

/** The nearest place to the marked head where the snake fits and can move. With no mark, in the largest room. */
export function findStart(plan: Plan): Maze | undefined {
  const { grid, cells } = fieldOf(plan);
  const walls = wallsOf(plan);
  const floor = new Floor(grid, walls);
  const head = headOf(plan);
  const rooms = floor.rooms(head?.cell ?? grid.cell(grid.width / 2, Math.floor(grid.height / 2)));
  for (const room of head ? rooms : bySize(rooms, walls, grid)) {
    for (const cell of room) {
      const byRunway = HEADINGS.toSorted((a, b) => floor.runway(cell, b) - floor.runway(cell, a));
      for (const heading of new Set([head?.heading ?? byRunway[0], ...byRunway])) {
        const ahead = grid.neighbour(cell, heading);
        const body = floor.has(ahead) && floor.lay([cell], opposite(heading), cells, ahead);
        if (body) return { walls, body, heading, sealed: rooms.filter((other) => other !== room).flat() };
      }
    }
  }
  return undefined;
}

export function startOf(plan: Plan): Maze {
  const maze = findStart(plan);
  if (!maze)
    throw new FormatError(
      `it has no room for the snake, which needs ${fieldOf(plan).cells + 1} cells of floor in a row`,
    );
  return maze;
}
