// Where the snake starts in a player's maze. Recordings depend on it, so it is one of the released rules.
import type { Body } from '../core/body';
import { type Direction, opposite } from '../core/direction';
import type { Cell, Grid } from '../core/grid';
import { FormatError } from '../core/schema';
import { Floor } from './floor';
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
      const byRunway = HEADINGS.toSorted((a, b) => floor.runway(cell, b, RUNWAY) - floor.runway(cell, a, RUNWAY));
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
