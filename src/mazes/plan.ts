// A player's maze: rows of "#" for wall and "." for floor, with perhaps "@" or an arrow for the snake's head.
import { type Direction, DIRECTIONS } from '../core/direction';
import { type Cell, Grid, NOWHERE } from '../core/grid';

/** Always fills one of the two fields. */
export type Plan = readonly string[];

export interface NamedPlan {
  readonly name: string;
  readonly plan: Plan;
  /** For a maze that is played from a file outside My mazes. */
  readonly path?: string;
}

export const [WALL, FLOOR] = ['#', '.'];
/** Up, right, down, left, and any way. */
export const HEAD_MARKS = '^>v<@';

/** Snake II's and Micro's, with the length of the snake that starts there. Micro's starts coiled on one cell. */
export const FIELDS = [
  { game: 'snake2', grid: new Grid(20, 9, true), cells: 7 },
  { game: 'micro', grid: new Grid(40, 22), cells: 1 },
] as const;
export type Field = (typeof FIELDS)[number];

export const fieldOf = (plan: Plan): Field => FIELDS[plan.length > FIELDS[0].grid.height ? 1 : 0];

export const isSamePlan = (a: Plan | undefined, b: Plan | undefined): boolean =>
  a !== undefined && a.join() === b?.join();

export const emptyPlan = ({ grid }: Field): Plan => Array<string>(grid.height).fill(FLOOR.repeat(grid.width));

export function isPlan(value: unknown): value is Plan {
  if (!Array.isArray(value)) return false;
  const { width, height } = fieldOf(value as Plan).grid;
  const isWhole = value.length === height && value.every((row) => typeof row === 'string' && row.length === width);
  return isWhole && /^[#.]*([@<>^v][#.]*)?$/.test(value.join(''));
}

export function wallsOf(plan: Plan): Cell[] {
  const marks = plan.join('');
  return fieldOf(plan).grid.cellsWhere((cell) => marks[cell] === WALL);
}

export function headOf(plan: Plan): { cell: Cell; heading: Direction | undefined } | undefined {
  const marks = plan.join('');
  const cell = marks.search(/[@<>^v]/);
  return cell === NOWHERE ? undefined : { cell, heading: DIRECTIONS.at(HEAD_MARKS.indexOf(marks[cell])) };
}

/** There is one head, so a new one takes the old one's place. */
export function withMark(plan: Plan, cell: Cell, mark: string): Plan {
  const { grid } = fieldOf(plan);
  const rows = HEAD_MARKS.includes(mark) ? plan.map((row) => row.replace(/[@<>^v]/, FLOOR)) : plan;
  const x = grid.x(cell);
  return rows.map((row, y) => (y === grid.y(cell) ? row.slice(0, x) + mark + row.slice(x + 1) : row));
}
