// Maze files: ours, the two common forms of other projects, and nsnake's. Stored files depend on how they are read here,
// so new forms go into tidy-text.ts. docs/mazes.md describes them.
import { quote } from '../core/format';
import { FormatError } from '../core/schema';
import { FIELDS, FLOOR, type Plan, WALL } from './plan';

export const MAX_MAZE_BYTES = 64 * 1024;

export interface FileLine {
  readonly number: number;
  readonly text: string;
  /** With its trailing spaces. */
  readonly width: number;
  /** How many characters have been taken off its start. */
  readonly indent: number;
}

/** The rows of a maze as it was drawn, which may be smaller than its field. */
export type Drawing = readonly string[];

const HEAD = /[@<>^vSA]/g;
const GOAL = /[EBF]/g;
const UNKNOWN_MARK = /[^#. @<>^vSAEBF]/u;
const MARKS = 'wall, . or space for floor, one of @<>^vSA for the head, or one of EBF for a goal';

export const isBlank = ({ text }: FileLine): boolean => text === '';
const countIn = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A line above the grid is a title only if it could not be a row, not even one with a wrong mark in it. */
function isTitle({ text }: FileLine, widths: ReadonlySet<number>): boolean {
  const [marks, others] = [countIn(text, /[#.@<>^v]/g), countIn(text, /[^#.@<>^v ]/gu)];
  if (!UNKNOWN_MARK.test(text)) return text === '' || (marks === 0 && /\w\w/.test(text));
  if (marks <= others) return !/^#\S*#$/.test(text) || !widths.has(text.length);
  const hasWord = /([\p{L}\p{N}])(?!\1)[\p{L}\p{N}]/u.test(text.replaceAll('v', ''));
  return hasWord && (/\p{Ll}{3}/u.test(text) || (text.includes(' ') && !widths.has(text.length)));
}

/** The top or the bottom of a frame. */
export const isRule = (text: string): boolean => text.includes('--') && !/[^-+]/.test(text);

/** Walls of X become walls of #, and a frame of |, - and + round them is left out. */
function withUsualWalls(lines: readonly FileLine[]): readonly FileLine[] {
  const all = lines.map(({ text }) => text).join('');
  if (countIn(all, /X/g) <= Math.max(1, countIn(all, /#/g))) return lines;
  const framed = lines.filter(({ text }) => text.endsWith('|'));
  const left = framed.every(({ text }) => text.startsWith('|')) ? 1 : 0;
  return lines.flatMap((line) => {
    if (isRule(line.text)) return [];
    const text = line.text.endsWith('|') ? line.text.slice(left, -1).replaceAll(' ', FLOOR) : line.text;
    return { ...line, text: text.replaceAll('X', WALL) };
  });
}

/** Where spaces are the floor, a blank line may be a row: one of spaces, or one that has been stripped to nothing. */
function withFloorRows(lines: readonly FileLine[], written: readonly FileLine[]): readonly FileLine[] {
  const [first, last] = [written[0], written[written.length - 1]];
  const inside = lines.filter(({ number }) => number >= first.number && number <= last.number);
  const isBox = isWalledIn(written) && written.some(({ text }) => text.includes(' '));
  const width = Math.max(...written.map((line) => line.width));
  const kept = (isBox ? inside : lines).filter((line) =>
    isBlank(line) ? line.width === width : line.number >= first.number,
  );
  const isDoubleSpaced = written.length > 5 && written.slice(1).every((line, i) => line.number > written[i].number + 1);
  return kept.length > written.length || isBox || isDoubleSpaced ? kept : inside;
}

/** The lines under any title, but for the blank ones. */
export function writtenRows(lines: readonly FileLine[]): readonly FileLine[] {
  const widths = new Set(lines.flatMap(({ text }) => (UNKNOWN_MARK.test(text) ? [] : text.length)));
  const first = lines.findIndex((line) => !isTitle(line, widths));
  return first === -1 ? [] : lines.slice(first).filter((line) => !isBlank(line));
}

/** Whether the first row is all wall, and every row is as long and has wall at both ends. */
export function isWalledIn(rows: readonly FileLine[]): boolean {
  return (
    /^#+$/.test(rows[0].text) && rows.every(({ text }) => /^#.*#$/.test(text) && text.length === rows[0].text.length)
  );
}

function ownRows(lines: readonly FileLine[]): readonly FileLine[] {
  const written = writtenRows(lines);
  return written.length === 0 || written.some(({ text }) => text.includes(FLOOR))
    ? written
    : withFloorRows(lines, written);
}

/** The rows between "start" and "end". */
function nsnakeRows(lines: readonly FileLine[], start: number): FileLine[] {
  const end = lines.findIndex(({ text }, i) => i > start && /^\s*end$/i.test(text));
  if (end === -1) throw new FormatError(`line ${lines[start].number}: this "start" has no "end"`);
  return lines.slice(start + 1, end).filter((line) => !isBlank(line));
}

function withoutRing(rows: readonly string[]): readonly string[] {
  const isWall = (row: string | undefined): boolean => /^#+$/.test(row ?? '');
  const hasRing =
    isWall(rows.at(0)) && isWall(rows.at(-1)) && rows.every((row) => row.startsWith(WALL) && row.endsWith(WALL));
  return hasRing ? rows.slice(1, -1).map((row) => row.slice(1, -1)) : rows;
}

function checkMarks(rows: readonly FileLine[], wall: string): void {
  let headLine: number | undefined;
  for (const { number, text, indent } of rows) {
    const unknown = UNKNOWN_MARK.exec(text);
    if (unknown) {
      const what = unknown[0] === '\t' ? 'a tab' : quote(unknown[0]);
      throw new FormatError(
        `line ${number}, column ${indent + unknown.index + 1}: ${what} is not ${wall} for ${MARKS}`,
      );
    }
    for (let heads = countIn(text, HEAD); heads > 0; heads--) {
      if (headLine !== undefined)
        throw new FormatError(`line ${number}: a second head; the first is on line ${headLine}`);
      headLine = number;
    }
  }
}

/** Names the characters that most of the text is made of. */
function describeMarks(text: string): string {
  const counts = new Map<string, number>();
  for (const mark of text.replace(/\s/g, '')) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, 3);
  return counts.size === 0 ? '' : `, but mostly ${commonest.map(([mark]) => quote(mark)).join(' and ')}`;
}

export function linesOf(text: string): FileLine[] {
  return text.split(/\r\n?|\n/).map((line, i) => ({
    number: i + 1,
    text: line.replaceAll('\u00a0', ' ').trimEnd(),
    width: line.length,
    indent: 0,
  }));
}

/** The index of the line that starts the rows of an nsnake level, or else -1. */
export function nsnakeStartIn(lines: readonly FileLine[]): number {
  const isNsnake = lines.some((line) => /^\s*(end$|\w+\s*=)/i.test(line.text));
  return isNsnake ? lines.findIndex((line) => /^\s*start$/i.test(line.text)) : -1;
}

/** `wall` is what the file had in place of #. Throws a FormatError that names the line and the cause. */
export function drawingIn(lines: readonly FileLine[], wall = WALL): Drawing {
  const start = nsnakeStartIn(lines);
  const written = start === -1 ? ownRows(withUsualWalls(lines)) : nsnakeRows(lines, start);
  checkMarks(written, wall);
  const texts = written.map((line) => line.text.replace(/[SA]/, '@').replace(GOAL, FLOOR));
  const rows = start === -1 ? texts : withoutRing(texts);
  if (rows.length === 0)
    throw new FormatError(`it has no rows of # and .${describeMarks(lines.map(({ text }) => text).join(''))}`);
  return rows;
}

export function sizeOf(rows: Drawing): { width: number; height: number } {
  return { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}

/** A maze smaller than its field lies in the top left corner. Throws a FormatError for one that is too large. */
export function planFrom(rows: Drawing): Plan {
  const { width, height } = sizeOf(rows);
  const grid = FIELDS.map((field) => field.grid).find((each) => width <= each.width && height <= each.height);
  const largest = FIELDS[1].grid;
  if (!grid)
    throw new FormatError(`it is ${width}x${height}, and the largest maze is ${largest.width}x${largest.height}`);
  return Array.from({ length: grid.height }, (_, y) =>
    (rows.at(y) ?? '').replaceAll(' ', FLOOR).padEnd(grid.width, FLOOR),
  );
}

export const parsePlan = (text: string): Plan => planFrom(drawingIn(linesOf(text)));

export const printPlan = (plan: Plan): string => `${plan.join('\n')}\n`;
