// What comes with a maze that a person has typed or copied: a code fence, an indent, a short title, or walls of some
// other character. Each is taken away where it is certain, and named where it is in doubt.
import { counted, quote } from '../core/format';
import { FormatError, tryReading } from '../core/schema';
import { FIELDS, FLOOR, type Plan, WALL } from './plan';
import {
  type Drawing,
  drawingIn,
  type FileLine,
  isBlank,
  isRule,
  isWalledIn,
  linesOf,
  nsnakeStartIn,
  parsePlan,
  planFrom,
  writtenRows,
} from './plan-text';

const FENCE = /^\s*(```|~~~)/;
const NOT_WALL = /[.\s@<>^vSAEBF]/gu;
/** A title that could also be a row, since it has only the letters of a start and a goal. */
const SHORT_TITLE = /^(#+ )?[SAEBF]+( #+)?$/;
/** Markdown indents a block by this much. */
const BLOCK_INDENT = 4;

function insideFence(lines: readonly FileLine[]): readonly FileLine[] {
  const [opening, closing] = lines.filter(({ text }) => FENCE.test(text));
  return closing ? lines.slice(opening.number, closing.number - 1) : lines;
}

/** The one character of a row that has no other meaning. */
function wallOf({ text }: FileLine): string | undefined {
  const walls = new Set(text.replace(NOT_WALL, ''));
  return walls.size === 1 ? [...walls][0] : undefined;
}

/** The lowest wall is the maze's, since any title and its underline stand above. */
function wallIn(lines: readonly FileLine[]): string {
  const rows = lines.filter((line) => !isBlank(line));
  const lowest = rows.findLast(({ text }) => text.replace(NOT_WALL, '') !== '');
  const wall = lowest && wallOf(lowest);
  const count = (mark: string): number => rows.filter((row) => wallOf(row) === mark).length;
  if (!wall || count(wall) <= count(WALL)) return WALL;
  const isUnderline = count(wall) === 1 && !lowest.text.includes(FLOOR) && lowest.width !== rows.at(-1)?.width;
  return isUnderline ? WALL : wall;
}

/** A title keeps its letters. A line as long as the first row is no title, but a row with a wrong mark. */
function withWalls(lines: readonly FileLine[], wall: string): readonly FileLine[] {
  const first = lines.find((line) => wallOf(line) === wall);
  if (!first || wall === WALL) return lines;
  return lines.map((line) => {
    if (line.number < first.number && line.width !== first.width) return line;
    const text = line.text.replaceAll(wall, WALL);
    return { ...line, text, width: line.width - (line.text.length - text.length) };
  });
}

function withoutShortTitle(lines: readonly FileLine[]): readonly FileLine[] {
  const [title, ...rows] = writtenRows(lines.map((line) => ({ ...line, text: line.text.trimStart() })));
  if (rows.length === 0 || !SHORT_TITLE.test(title.text)) return lines;
  const under = lines.filter(({ number }) => number > title.number);
  const isSetApart = under[0].width === 0 && under.at(2)?.width !== 0;
  const hasDots = rows.some(({ text }) => text.includes(FLOOR));
  const isOtherWidth = rows.every(
    ({ text }) => text.length === rows[0].text.length && text.length !== title.text.length,
  );
  if (isSetApart || hasDots || isOtherWidth) return under;
  throw new FormatError(
    `line ${title.number}: ${quote(title.text)} may be a title or a row; remove it, or write the floor with dots`,
  );
}

function shifted(lines: readonly FileLine[], from: FileLine, indent: number): FileLine[] {
  return lines.map((line) =>
    line.number < from.number && !isBlank(line)
      ? line
      : { ...line, text: line.text.slice(indent), width: line.width - indent, indent },
  );
}

function withoutIndent(lines: readonly FileLine[]): readonly FileLine[] {
  const frame = lines.filter(({ text }) => isRule(text.trimStart()) || text.endsWith('|'));
  const isFramed = frame.some(({ text }) => text.endsWith('|'));
  const rows = isFramed ? frame : writtenRows(lines);
  const indent = Math.min(...rows.map(({ text }) => text.search(/\S/)));
  if (indent === 0 || rows.length === 0) return lines;
  const moved = shifted(rows, rows[0], indent);
  const [before, after] = [rows, moved].map((each) => Math.max(...each.map(({ width }) => width)));
  const isFieldWide = (width: number): boolean => FIELDS.some(({ grid }) => grid.width === width);
  const hasDots = rows.some(({ text }) => text.includes(FLOOR));
  const hasTab = rows[0].text.startsWith('\t');
  if (isFramed || hasDots || hasTab || isWalledIn(moved) || isFieldWide(after)) return shifted(lines, rows[0], indent);

  const changesGame = FIELDS.some(({ grid }) => after < grid.width && before > grid.width);
  if (isFieldWide(before) || (indent < BLOCK_INDENT && !changesGame)) return lines;
  throw new FormatError(
    `line ${rows[0].number}: every row starts with ${counted(indent, 'space')}, which may be an indent or floor; remove the indent, or write the floor with dots`,
  );
}

function tidied(text: string): { lines: readonly FileLine[]; wall?: string } {
  // That mark only asks for an emoji's coloured form.
  const lines = insideFence(linesOf(text.replaceAll('\ufe0f', '')));
  if (nsnakeStartIn(lines) !== -1) return { lines };
  const wall = wallIn(lines);
  return { lines: withoutIndent(withoutShortTitle(withWalls(lines, wall))), wall };
}

/** Such as "# . . #", where every other column is empty from top to bottom. */
function checkSpacing(rows: readonly FileLine[]): void {
  const columns = rows.flatMap(({ text }) => [...text.matchAll(/\S/g)].map(({ index }) => index));
  const isSpaced = (pitch: number): boolean => columns.every((column) => (column - columns[0]) % pitch === 0);
  // Walls alone may well be pillars, unless they are as close as that.
  const hasDots = rows.some(({ text }) => text.includes(FLOOR));
  const row = rows.find(({ text }) => (hasDots ? /\S {1,3}\S/ : /\S \S \S/).test(text));
  if (row && [2, 3].some(isSpaced))
    throw new FormatError(
      `line ${row.number}: the spaces between its cells may be only spacing, or floor; remove them, or write the floor with dots alone`,
    );
}

/** For a file that is not stored yet. Throws a FormatError that names the line and the cause. */
export function newDrawingIn(text: string): Drawing {
  const { lines, wall } = tidied(text);
  const drawing = drawingIn(lines, wall);
  if (nsnakeStartIn(lines) === -1) checkSpacing(writtenRows(lines));
  return drawing;
}

/** For a file that was copied into My mazes under any name. Throws as `newDrawingIn` does. */
export function copiedDrawingIn(text: string): Drawing {
  const { lines, wall } = tidied(text);
  return drawingIn(lines, wall);
}

/** A best score is kept by a maze's shape, so such a file is tidied only if it is indented, or cannot be read as it is. */
export function storedPlanIn(text: string): Plan {
  const isIndented = tryReading(() => tidied(text))?.lines.some(({ indent }) => indent > 0);
  const asItIs = (): Plan | undefined => tryReading(() => parsePlan(text));
  const tidy = (): Plan => planFrom(copiedDrawingIn(text));
  return (isIndented ? tryReading(tidy) : undefined) ?? asItIs() ?? tidy();
}
