// Maze files: ours, as people really save them, and nsnake's. docs/mazes.md describes both.
import { quote } from '../core/format';
import { FormatError } from '../core/schema';
import { FIELDS, FLOOR, type Plan, WALL } from './plan';

export const MAX_MAZE_BYTES = 64 * 1024;

interface Line {
  readonly number: number;
  readonly text: string;
  /** With its trailing spaces. */
  readonly width: number;
}

const UNKNOWN_MARK = /[^#. @<>^v]/u;
const isBlank = ({ text }: Line): boolean => text === '';

/** A title has a word in it, or few marks of a maze. A row with a typo in it has neither. */
function isTitle({ text }: Line): boolean {
  const hasWord = /([\p{L}\p{N}])(?!\1)[\p{L}\p{N}]/u.test(text.replaceAll('v', ''));
  return hasWord || text.replace(/[^#.@<>^v]/g, '').length <= text.replace(/[#.@<>^v ]/g, '').length;
}

/** Where spaces are the floor, a blank line may be a row: one of spaces, or one that has been stripped to nothing. */
function withFloorRows(lines: readonly Line[], written: readonly Line[]): readonly Line[] {
  const [first, last] = [written[0], written[written.length - 1]];
  const inside = lines.slice(first.number - 1, last.number);
  const isBox =
    /^#+$/.test(first.text) &&
    written.every(({ text }) => /^#.*#$/.test(text) && text.length === first.text.length) &&
    written.some(({ text }) => text.includes(' '));
  const width = Math.max(...written.map((line) => line.width));
  const kept = (isBox ? inside : lines).filter((line) =>
    isBlank(line) ? line.width === width : line.number >= first.number,
  );
  const isDoubleSpaced = written.length > 5 && written.slice(1).every((line, i) => line.number > written[i].number + 1);
  return kept.length > written.length || isBox || isDoubleSpaced ? kept : inside;
}

function ownRows(lines: readonly Line[]): readonly Line[] {
  const first = lines.findIndex((line) => !isTitle(line));
  if (first === -1) return [];
  const written = lines.slice(first).filter((line) => !isBlank(line));
  return written.some(({ text }) => text.includes(FLOOR)) ? written : withFloorRows(lines, written);
}

/** The rows between "start" and "end". */
function nsnakeRows(lines: readonly Line[], start: number): Line[] {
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

function checkMarks(rows: readonly Line[]): void {
  let headLine: number | undefined;
  for (const { number, text } of rows) {
    const unknown = UNKNOWN_MARK.exec(text);
    if (unknown) {
      const what = unknown[0] === '\t' ? 'a tab' : quote(unknown[0]);
      throw new FormatError(
        `line ${number}, column ${unknown.index + 1}: ${what} is not # for wall, . or space for floor, or one of @<>^v for the head`,
      );
    }
    for (let heads = text.replace(/[#. ]/g, '').length; heads > 0; heads--) {
      if (headLine !== undefined)
        throw new FormatError(`line ${number}: a second head; the first is on line ${headLine}`);
      headLine = number;
    }
  }
}

/** A maze smaller than its field lies in the top left corner. Throws a FormatError that names the line and the cause. */
export function parsePlan(text: string): Plan {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, i) => ({ number: i + 1, text: line.replaceAll('\u00a0', ' ').trimEnd(), width: line.length }));
  const isNsnake = lines.some((line) => /^\s*(end$|\w+\s*=)/i.test(line.text));
  const start = isNsnake ? lines.findIndex((line) => /^\s*start$/i.test(line.text)) : -1;
  const written = start === -1 ? ownRows(lines) : nsnakeRows(lines, start);
  checkMarks(written);
  const texts = written.map((line) => line.text);
  const rows = start === -1 ? texts : withoutRing(texts);
  if (rows.length === 0) throw new FormatError('it has no rows of # and .');

  const [width, height] = [Math.max(...rows.map((row) => row.length)), rows.length];
  const grid = FIELDS.map((field) => field.grid).find((each) => width <= each.width && height <= each.height);
  const largest = FIELDS[1].grid;
  if (!grid)
    throw new FormatError(`it is ${width}x${height}, and the largest maze is ${largest.width}x${largest.height}`);
  return Array.from({ length: grid.height }, (_, y) =>
    (rows.at(y) ?? '').replaceAll(' ', FLOOR).padEnd(grid.width, FLOOR),
  );
}

export const printPlan = (plan: Plan): string => `${plan.join('\n')}\n`;
