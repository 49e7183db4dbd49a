// Turns the LCD's pixels into characters, a row of cells at a time.
import type { Box } from '../../lcd/boxes';
import { closeUp, type Fit, NARROW_WIDTH, TRIM } from '../../lcd/fit';
import { INK, LCD_HEIGHT, LCD_WIDTH, PAPER, type Span, WHOLE_ROW } from '../../lcd/lcd';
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

/** Some fonts leave the top of a cell clear, where only the background shows. These draw the same with the colours swapped. */
const LOWER_TWINS: Readonly<Partial<Record<string, string>>> = { '▀': '▄', '▛': '▗', '▜': '▖' };

const withLowerTwins =
  (put: PutGlyph): PutGlyph =>
  (column, glyph, ink, paper) => {
    const twin = LOWER_TWINS[glyph];
    if (twin) put(column, twin, paper, ink);
    else put(column, glyph, ink, paper);
  };

const SETS: Readonly<Record<Drawing['renderer'], GlyphSet>> = {
  half: HALVES,
  narrow: HALVES,
  ascii: ASCII,
  braille: BRAILLE,
  octant: OCTANTS,
};

/** `ink` and `paper` are shades. Paper on ink is inverse video. */
type PutGlyph = (column: number, glyph: string, ink: number, paper: number) => void;

/** The dark shade that most dots have. A snake's own colour wins a tie, and then the last. */
function commonest(shades: readonly number[]): number {
  const weight = (shade: number): number => shades.filter((each) => each === shade).length + (shade === INK ? 0 : 0.5);
  return shades.reduce((best, shade) => (shade && (!best || weight(shade) >= weight(best)) ? shade : best), PAPER);
}

export class Glyphs {
  private readonly set: GlyphSet;
  /** For each column of cells, the columns of pixels that its dots show. */
  private readonly pixelColumns: readonly (readonly number[])[];
  /** For each row of cells, the rows of pixels that it shows. */
  private readonly pixelRows: readonly (readonly number[])[];
  /** For each row of cells, the rows of pixels that are left out just above it and just below it. */
  private readonly rowsLeftOut: readonly (readonly [above?: number, below?: number])[];
  /** The pixel columns that are left out at each side. */
  private readonly trim: number;

  constructor(
    private readonly drawing: Drawing,
    readonly fit: Fit,
    private readonly hasColour: boolean,
  ) {
    const { renderer, scale, cropped, columns, rows } = drawing;
    this.set = renderer === 'narrow' && columns < NARROW_WIDTH ? QUADRANTS : SETS[renderer];
    this.trim = columns === NARROW_WIDTH ? TRIM : 0;
    const { across, down } = this.set;
    const pixelAt = (dot: number): number => this.trim + Math.floor((dot * this.width) / (columns * across));
    this.pixelColumns = Array.from({ length: columns }, (_, column) =>
      Array.from({ length: across }, (_, dx) => pixelAt(column * across + dx)),
    );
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

  /** The rows and the columns of the cells that lie wholly within a box of pixels. */
  cellsIn({ x, y, width, height }: Box): { rows: number[]; columns: number[] } {
    const within = (cells: readonly (readonly number[])[], from: number, count: number): number[] =>
      [...cells.keys()].filter((i) => cells[i].every((pixel) => pixel >= from && pixel < from + count));
    return { rows: within(this.pixelRows, y, height), columns: within(this.pixelColumns, x, width) };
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

  paintRow(frame: Uint8Array, row: number, span: Span, putAsGiven: PutGlyph): void {
    const put = this.hasColour ? withLowerTwins(putAsGiven) : putAsGiven;
    const { columns, cropped } = this.drawing;
    const { trim } = this;
    const { across, down, glyph, isThin } = this.set;
    const pixelRows = this.pixelRows[row];
    const full = (1 << (across * down)) - 1;
    const barWidth = isThin ? darkBarWidth(frame, pixelRows, trim) : 0;
    const [from, to] = this.cellsOver(span);
    for (let column = from; column < to; column++) {
      const xs = this.pixelColumns[column];
      let mask = 0;
      let bit = 1;
      let ink: number = PAPER;
      let isMixed = false;
      // By index, since iterators are slow until V8 has compiled this, and the first picture comes before that.
      for (let dy = 0; dy < down; dy++) {
        for (let dx = 0; dx < across; dx++) {
          const shade = frame[pixelRows[dy] * LCD_WIDTH + xs[dx]];
          if (shade) mask |= bit;
          ink ||= shade;
          isMixed ||= shade !== PAPER && shade !== ink;
          bit <<= 1;
        }
      }
      if (xs[0] < barWidth) {
        put(column, glyph(mask ^ full), PAPER, INK);
        continue;
      }
      // A character has two colours. Where three meet, the shape is kept and one shade gives way.
      const shades = isMixed ? pixelRows.flatMap((y) => xs.map((x) => frame[y * LCD_WIDTH + x])) : undefined;
      if (shades) ink = commonest(shades);
      if (mask === full && !isThin) {
        const other = this.hasColour ? shades?.find((shade) => shade !== ink) : undefined;
        const inked = other && shades?.reduce((bits, shade, i) => (shade === ink ? bits | (1 << i) : bits), 0);
        // A font's full block leaves seams, so its background has the ink's colour too.
        put(column, glyph(inked || full), ink, other ?? ink);
        continue;
      }
      const isAtSide = trim > 0 && (column === 0 || column === columns - 1);
      const edge = isAtSide ? this.sideGlyph(frame, row, xs[0], mask) : undefined;
      const line = cropped && mask === 0 ? this.lineLeftOut(frame, row, xs[0]) : undefined;
      put(column, edge ?? line ?? glyph(mask), ink || INK, PAPER);
    }
  }

  /** How many columns of pixels the cells show. */
  private get width(): number {
    return LCD_WIDTH - 2 * this.trim;
  }

  /** The columns of cells that show these pixels. The outermost cells stand for those that are left out. */
  private cellsOver({ from, to }: Span): [from: number, to: number] {
    const { columns } = this.drawing;
    const cellAt = (x: number): number => ((x - this.trim) * columns) / this.width;
    const first = Math.min(columns - 1, Math.max(0, Math.floor(cellAt(from))));
    return [first, Math.min(columns, Math.max(first + 1, Math.ceil(cellAt(to))))];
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
