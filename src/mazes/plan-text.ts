// Maze files: ours, as people really save them, and nsnake's. docs/mazes.md describes both.
import { quote } from '../core/format';
import { FormatError } from '../core/schema';
import { FIELDS, FLOOR, type Plan, WALL } from './plan';

export const MAX_MAZE_BYTES = 64 * 1024;

interface Line {
  readonly number: number;
  readonly text: string;
}

const STRANGER = /[^#. @<>^v]/u;
const isBlank = ({ text }: Line): boolean => text === '';

/** A title has a word in it, or nothing of a maze. A row with one slip in it has neither. */
function isTitle({ text }: Line): boolean {
  return /[\p{L}\p{N}]{2}/u.test(text.replaceAll('v', '')) || !/[#.@<>^v]/.test(text);
}

/** Where spaces are the floor, a row of floor may have been stripped to nothing. It cannot have been inside a box. */
function withoutBlankLines(lines: readonly Line[]): Line[] {
  const written = lines.filter((line) => !isBlank(line));
  const [first, last] = [written[0], written[written.length - 1]];
  const hasDots = written.some(({ text }) => text.includes(FLOOR));
  const isBox =
    /^#+$/.test(first.text) && written.every(({ text }) => /^#.*#$/.test(text) && text.length === first.text.length);
  const isDoubleSpaced = written.length > 5 && written.slice(1).every((line, i) => line.number > written[i].number + 1);
  return hasDots || (isBox && written.some(({ text }) => text.includes(' '))) || isDoubleSpaced
    ? written
    : lines.filter(({ number }) => number <= last.number);
}

function ownRows(lines: readonly Line[]): Line[] {
  const first = lines.findIndex((line) => !isTitle(line));
  return first === -1 ? [] : withoutBlankLines(lines.slice(first));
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
    const stranger = STRANGER.exec(text);
    if (stranger) {
      const what = stranger[0] === '\t' ? 'a tab' : quote(stranger[0]);
      throw new FormatError(
        `line ${number}, column ${stranger.index + 1}: ${what} is not # for wall, . or space for floor, or one of @<>^v for the head`,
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
    .map((line, i) => ({ number: i + 1, text: line.replaceAll('\u00a0', ' ').trimEnd() }));
  const start = lines.findIndex((line) => /^\s*start$/i.test(line.text));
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
