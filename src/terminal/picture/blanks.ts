// The blank parts of one frame, in character cells. Words that have no row of their own go there, and so hide nothing.
import { PHRASE_GAP, wrapText } from '../../core/format';
import type { Glyphs } from './glyphs';
import type { Layout } from './layout';

const MOST_LINES = 4;
/** Between phrases on one line, where room is short. */
const GAP = '  ';

export type Side = 'left' | 'middle' | 'right';

/** A line of text, placed from the window's corner. */
export interface Line {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** Whether it stands on a wall, which must not seem to have a hole there. */
  readonly isOnWall: boolean;
}

const widthOf = (lines: readonly string[]): number => Math.max(...lines.map(({ length }) => length));

/** The text in ever narrower blocks. It breaks between phrases before it breaks one. */
function* shapesOf(text: string): Generator<string[]> {
  const narrowest = widthOf(text.split(' '));
  for (let lines = [text]; lines.length <= MOST_LINES;) {
    yield lines;
    const width = widthOf(lines) - 1;
    if (width < narrowest) return;
    lines = [];
    for (const part of text.split(PHRASE_GAP).flatMap((phrase) => wrapText(phrase, (line) => line.length <= width))) {
      const joined = `${lines.at(-1)}${GAP}${part}`;
      if (lines.length > 0 && joined.length <= width) lines[lines.length - 1] = joined;
      else lines.push(part);
    }
  }
}

export class Blanks {
  /** By row. Each is worked out when it is first needed. */
  private readonly free: (boolean[] | undefined)[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly glyphs: Glyphs,
    private readonly frame: Uint8Array,
  ) {}

  /** Leaves a cell free on either side of all that stands below the body, for words on a dark ground. */
  keepClear(): void {
    for (const row of this.rowsBelowBody) {
      const free = this.freeIn(row);
      this.free[row] = free.map((isFree, x) => isFree && free[x - 1] !== false && free[x + 1] !== false);
    }
  }

  /** Takes room for the text below the screen's body, or else above it, wrapping it as needed. */
  flow(text: string): Line[] | undefined {
    return this.firstFit(text, this.rowsBelowBody) ?? this.firstFit(text, this.rowsBesideBody);
  }

  /** As `flow`, but also in a blank part of the body. */
  flowAnywhere(text: string): Line[] | undefined {
    return this.flow(text) ?? this.firstFit(text, [...Array(this.layout.rows).keys()].reverse());
  }

  /** Takes room for the lines as they are, as low as it can and at one side. */
  stack(lines: readonly string[], side: Side): Line[] | undefined {
    return this.take(lines, this.rowsBesideBody.reverse(), side);
  }

  private get rowsBesideBody(): number[] {
    return [...Array(this.layout.rows).keys()].filter((row) => this.glyphs.isOutside(row, this.glyphs.fit.body));
  }

  private get rowsBelowBody(): number[] {
    return this.rowsBesideBody.filter((row) => this.glyphs.isBelow(row, this.glyphs.fit.body));
  }

  private firstFit(text: string, rows: readonly number[]): Line[] | undefined {
    for (const lines of shapesOf(text)) {
      const placed = this.take(lines, rows, 'middle');
      if (placed) return placed;
    }
    return undefined;
  }

  private freeIn(row: number): boolean[] {
    return (this.free[row] ??= this.findFree(row));
  }

  /**
   * Words must not slip into the gaps of the LCD's letters. So above the body, ink takes its whole column, and below it,
   * the soft key is one block. The sides of a border are no part of either.
   */
  private findFree(row: number): boolean[] {
    const { glyphs, frame } = this;
    const blank = glyphs.blankCells(frame, row);
    if (!glyphs.isOutside(row, glyphs.fit.body)) return blank;
    const isBelow = glyphs.isBelow(row, glyphs.fit.body);
    if (isBelow && !blank.includes(false)) return blank;
    const { columns, scale } = this.layout;
    const inked = this.rowsBesideBody
      .filter((each) => glyphs.isBelow(each, glyphs.fit.body) === isBelow)
      .flatMap((each) => glyphs.blankCells(frame, each).flatMap((isBlank, x) => (isBlank ? [] : [x])))
      .filter((x) => x >= scale && x < columns - scale);
    if (isBelow) return blank.fill(false, Math.min(...inked), Math.max(...inked) + 1);
    for (const x of inked) blank[x] = false;
    return blank;
  }

  /** Each line is given a space at either end. */
  private take(lines: readonly string[], rows: readonly number[], side: Side): Line[] | undefined {
    const { left, top, columns } = this.layout;
    const width = widthOf(lines) + 2;
    const wanted = { left: 0, middle: Math.floor((columns - width) / 2), right: columns - width }[side];
    const reach = side === 'middle' ? columns : 2;
    for (const first of rows) {
      if (!lines.every((_, i) => rows.includes(first + i))) continue;
      const cells = lines.map((_, i) => this.freeIn(first + i));
      let nearest: number | undefined;
      for (let end = 0, run = 0; end < columns; end++) {
        run = cells.every((row) => row[end]) ? run + 1 : 0;
        const distance = Math.abs(end + 1 - width - wanted);
        if (run >= width && distance < (nearest === undefined ? reach : Math.abs(nearest - wanted)))
          nearest = end + 1 - width;
      }
      if (nearest === undefined) continue;
      // Words that have had to step aside take one more step if they can, so as not to read as one with what is there.
      const further = nearest + Math.sign(nearest - wanted);
      const hasRoom = side === 'middle' && cells.every((row) => row[further] && row[further + width - 1]);
      const x = hasRoom ? further : nearest;
      for (const row of cells) row.fill(false, x, x + width);
      return lines.map((line, i) => {
        const spare = width - 2 - line.length;
        const indent = { left: 0, middle: Math.floor(spare / 2), right: spare }[side];
        const text = `${' '.repeat(indent + 1)}${line}`.padEnd(width);
        return { x: left + x, y: top + first + i, text, isOnWall: this.glyphs.isFoot(this.frame, first + i) };
      });
    }
    return undefined;
  }
}
