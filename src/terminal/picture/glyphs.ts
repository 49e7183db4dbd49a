// Turns the LCD's pixels into characters, a row of cells at a time.
import { closeUp, type Fit, NARROW_WIDTH, type Rows, TRIM } from '../../lcd/fit';
import { LCD_HEIGHT, LCD_WIDTH, type Span, WHOLE_ROW } from '../../lcd/lcd';
import { LIST_BAR_WIDTH } from '../../lcd/widgets';
import type { Drawing } from './layout';
import { octantGlyph } from './octants';

interface GlyphSet {
  /** Pixels across and down in one cell. */
  readonly across: number;
  readonly down: number;
  /** Letters and dots cannot paint a dark bar, so a bar's cells are drawn in inverse video. */
  readonly isThin?: boolean;
  /** Takes the cell's pixels as bits, row by row from the lowest. */
  readonly glyph: (mask: number) => string;
}

export const FULL_BLOCK = '█';
const BRAILLE_DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

function brailleGlyph(mask: number): string {
  // Some fonts draw the empty pattern as faint rings.
  if (mask === 0) return ' ';
  return String.fromCharCode(BRAILLE_DOTS.reduce((sum, dot, bit) => (mask & (1 << bit) ? sum | dot : sum), 0x2800));
}

const listed = (across: number, glyphs: string): GlyphSet => ({ across, down: 2, glyph: (mask) => glyphs[mask] });

const HALVES = listed(1, ' ▀▄█');
const QUADRANTS = listed(2, ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█');
const ASCII: GlyphSet = { ...listed(1, ' "o#'), isThin: true };
const BRAILLE: GlyphSet = { across: 2, down: 4, glyph: brailleGlyph, isThin: true };
const OCTANTS: GlyphSet = { across: 2, down: 4, glyph: octantGlyph };

/** For a border that has been left out, in a blank cell: to its left, to its right, above it and below it. */
const FINE_LINES = '▏▕▔▁';
const PLAIN_LINES = '||-_';

const SETS: Readonly<Record<Drawing['renderer'], GlyphSet>> = {
  half: HALVES,
  narrow: HALVES,
  ascii: ASCII,
  braille: BRAILLE,
  octant: OCTANTS,
};

/** `first` and `last` are the shades of the cell's first and last dark pixels. An inverted cell has none. */
type PutGlyph = (column: number, glyph: string, first: number | 'inverted', last: number) => void;

export class Glyphs {
  private readonly set: GlyphSet;
  /** For each row of cells, the rows of pixels that it shows. */
  private readonly pixelRows: readonly (readonly number[])[];
  /** For each row of cells, the rows of pixels that are left out just above it and just below it. */
  private readonly rowsLeftOut: readonly (readonly [above?: number, below?: number])[];
  /** The pixel columns that are left out at each side. */
  private readonly trim: number;

  constructor(
    private readonly drawing: Drawing,
    readonly fit: Fit,
  ) {
    const { renderer, scale, cropped, columns, rows } = drawing;
    this.set = SETS[renderer];
    this.trim = columns === NARROW_WIDTH ? TRIM : 0;
    const { down } = this.set;
    const leftOut: readonly number[] = cropped ? fit.spareRows : [];
    const shown = [...Array(LCD_HEIGHT).keys()].filter((y) => !leftOut.includes(y));
    this.pixelRows = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: down }, (_, dy) => shown[Math.floor((row * down + dy) / scale)]),
    );
    // A line between two rows is drawn in the lower one.
    this.rowsLeftOut = this.pixelRows.map(([first, last]) => [
      leftOut.find((y) => y === first - 1),
      leftOut.find((y) => y === last + 1 && y === LCD_HEIGHT - 1),
    ]);
  }

  /** The frame that the other methods take. */
  fitted(frame: Uint8Array): Uint8Array {
    return this.trim > 0 ? closeUp(frame, this.fit) : frame;
  }

  /** Whether a row of cells shows none of these rows of pixels. */
  isOutside(row: number, { top, bottom }: Rows): boolean {
    return this.pixelRows[row].every((y) => y < top || y >= bottom);
  }

  isBelow(row: number, { bottom }: Rows): boolean {
    return this.pixelRows[row][0] >= bottom;
  }

  /** For each cell of a row, whether words would hide nothing there. They may be set into a solid line along the foot. */
  blankCells(frame: Uint8Array, row: number): boolean[] {
    const { columns, scale } = this.drawing;
    const { across } = this.set;
    const isFoot = (y: number): boolean => y === LCD_HEIGHT - 1 && !frame.subarray(y * LCD_WIDTH).includes(0);
    const blank = Array<boolean>(columns).fill(true);
    for (const y of this.pixelRows[row].filter((each) => !isFoot(each))) {
      for (let x = 0; x < LCD_WIDTH; x++) {
        const column = Math.min(columns - 1, Math.max(0, Math.floor(((x - this.trim) * scale) / across)));
        if (frame[y * LCD_WIDTH + x]) blank.fill(false, column, column + scale);
      }
    }
    return blank;
  }

  /** The pixel columns to draw again in a row of cells, if any. */
  spanToDraw(row: number, changes: ReadonlyMap<number, Span>): Span | undefined {
    let span: Span | undefined;
    for (const y of this.drawing.cropped ? [...this.pixelRows[row], ...this.rowsLeftOut[row]] : this.pixelRows[row]) {
      const changed = y === undefined ? undefined : changes.get(y);
      if (changed)
        span = span ? { from: Math.min(span.from, changed.from), to: Math.max(span.to, changed.to) } : changed;
    }
    // One pixel can change whether the whole row is drawn in inverse video.
    return span && this.set.isThin ? WHOLE_ROW : span;
  }

  paintRow(frame: Uint8Array, row: number, { from, to }: Span, put: PutGlyph): void {
    const { columns, scale, cropped } = this.drawing;
    const { trim } = this;
    const { across, down, glyph, isThin } = this.set;
    const pixelRows = this.pixelRows[row];
    const barWidth = isThin ? darkBarWidth(frame, pixelRows, trim) * scale : 0;
    const end = Math.min(columns, Math.ceil(((to - trim) * scale) / across));
    for (let column = Math.max(0, Math.floor(((from - trim) * scale) / across)); column < end; column++) {
      const x = trim + column * across;
      let [mask, first, last] = [0, 0, 0];
      for (let dy = 0, bit = 0; dy < down; dy++) {
        for (let dx = 0; dx < across; dx++, bit++) {
          const shade = frame[pixelRows[dy] * LCD_WIDTH + (((x + dx) / scale) | 0)];
          if (!shade) continue;
          mask |= 1 << bit;
          first ||= shade;
          last = shade;
        }
      }
      if (x < barWidth) {
        put(column, glyph(mask ^ ((1 << (across * down)) - 1)), 'inverted', 0);
        continue;
      }
      const isAtSide = trim > 0 && (column === 0 || column === columns - 1);
      const edge = isAtSide ? this.sideGlyph(frame, row, x, mask) : undefined;
      const line = cropped && mask === 0 ? this.lineLeftOut(frame, row, Math.floor(x / scale)) : undefined;
      put(column, edge ?? line ?? glyph(mask), first, last);
    }
  }

  private get lines(): string {
    return this.drawing.hasFineBlocks ? FINE_LINES : PLAIN_LINES;
  }

  /** For the outermost cell, if it must show more than its own pixels: a sprite that overhangs the field, or the border. */
  private sideGlyph(frame: Uint8Array, row: number, x: number, mask: number): string | undefined {
    const outwards = x === this.trim ? -1 : 1;
    const [overhang, border] = [1, 2].map((steps) =>
      this.pixelRows[row].reduce(
        (bits, y, bit) => bits | (Math.sign(frame[y * LCD_WIDTH + x + steps * outwards]) << bit),
        0,
      ),
    );
    if ((overhang | mask) === 0) return border === 0 ? undefined : this.lines[outwards < 0 ? 0 : 1];
    if ((overhang | mask) === mask) return undefined;
    if (!this.drawing.hasFineBlocks) return this.set.glyph(overhang | mask);
    const spread = (bits: number): number => (bits & 1) | ((bits & 2) << 1);
    const [left, right] = outwards < 0 ? [overhang, mask] : [mask, overhang];
    return QUADRANTS.glyph(spread(left) | (spread(right) << 1));
  }

  private lineLeftOut(frame: Uint8Array, row: number, x: number): string | undefined {
    const side = this.rowsLeftOut[row].findIndex((y) => y !== undefined && frame[y * LCD_WIDTH + x] !== 0);
    return side === -1 ? undefined : this.lines[2 + side];
  }
}

/** How far a dark bar, such as a list's selection, reaches across most of these rows; 0 if there is none. */
function darkBarWidth(frame: Uint8Array, pixelRows: readonly number[], trim: number): number {
  const isDark = (...columns: number[]): boolean =>
    2 * pixelRows.filter((y) => columns.every((x) => frame[y * LCD_WIDTH + x])).length > pixelRows.length;
  if (isDark(0, 1, LCD_WIDTH - 2, LCD_WIDTH - 1)) return LCD_WIDTH;
  return isDark(trim, trim + 1, LIST_BAR_WIDTH - trim - 1) ? LIST_BAR_WIDTH - trim : 0;
}
