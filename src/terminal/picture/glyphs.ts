// Turns the LCD's pixels into characters, a row of cells at a time.
import { LCD_HEIGHT, LCD_WIDTH, type Span, type SpareRows, WHOLE_ROW } from '../../lcd/lcd';
import { LIST_BAR_WIDTH } from '../../lcd/widgets';
import { type Drawing, NARROW_COLUMNS } from './layout';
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

/** Two columns in one cell, which is dark where either is. */
const merged = ({ glyph }: GlyphSet): GlyphSet => ({
  across: 2,
  down: 2,
  glyph: (mask) => glyph((mask & 3 ? 1 : 0) | (mask & 12 ? 2 : 0)),
});

const HALVES = listed(1, ' ▀▄█');
const QUADRANTS = listed(2, ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█');
const ASCII: GlyphSet = { ...listed(1, ' "o#'), isThin: true };
const BRAILLE: GlyphSet = { across: 2, down: 4, glyph: brailleGlyph, isThin: true };
const OCTANTS: GlyphSet = { across: 2, down: 4, glyph: octantGlyph };

/** To fit 84 pixels into 80 columns, this many cells at each edge show two pixels across. */
const NARROW_EDGE_CELLS = 2;

const SETS: Readonly<Record<Drawing['renderer'], GlyphSet>> = {
  half: HALVES,
  narrow: HALVES,
  ascii: ASCII,
  braille: BRAILLE,
  octant: OCTANTS,
};

/** The pixel columns that stay when four blank ones are closed up, each from the widest gap, if there are four. */
function closedUp(frame: Uint8Array, headerRows: number): number[] | undefined {
  const rows = [...Array(headerRows).keys()];
  const isBlank = (x: number): boolean => rows.every((y) => !frame[y * LCD_WIDTH + x]);
  const columns = [...Array(LCD_WIDTH).keys()];
  const marks = columns.map((x) => (isBlank(x) ? ' ' : '#'));
  while (columns.length > NARROW_COLUMNS) {
    // A gap keeps one column, except at an edge, where there is nothing to keep apart.
    const gaps = [...` ${marks.join('')} `.matchAll(/ {2,}/g)];
    const widest = gaps.sort((a, b) => b[0].length - a[0].length).at(0);
    if (!widest) return undefined;
    for (const list of [columns, marks]) list.splice(Math.max(0, widest.index - 1), 1);
  }
  return columns;
}

/** `shades` has a bit for each shade in the cell. */
type PutGlyph = (column: number, glyph: string, shades: number | 'inverted') => void;

export class Glyphs {
  private readonly usual: GlyphSet;
  private readonly atEdges: GlyphSet;
  /** For each row of cells, the rows of pixels that it shows. */
  private readonly pixelRows: readonly (readonly number[])[];
  /** The rows of cells that show a header with its gaps closed up, in place of squeezed edges. */
  private readonly closedRows: number;

  constructor(
    private readonly drawing: Drawing,
    readonly spareRows: SpareRows,
    readonly headerRows: number,
  ) {
    const { renderer, scale, cropped, columns, rows, hasQuadrants } = drawing;
    this.usual = SETS[renderer];
    this.atEdges = columns !== NARROW_COLUMNS ? this.usual : hasQuadrants ? QUADRANTS : merged(this.usual);
    this.closedRows = columns === NARROW_COLUMNS ? headerRows / 2 : 0;
    const { down } = this.usual;
    const shown = [...Array(LCD_HEIGHT).keys()].filter((y) => !cropped || !spareRows.includes(y));
    this.pixelRows = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: down }, (_, dy) => shown[Math.floor((row * down + dy) / scale)]),
    );
  }

  /** The pixel columns to draw again in a row of cells, if any. */
  spanToDraw(row: number, changes: ReadonlyMap<number, Span>): Span | undefined {
    if (row < this.closedRows) return [...changes.keys()].some((y) => y < this.headerRows) ? WHOLE_ROW : undefined;
    let span: Span | undefined;
    for (const y of this.pixelRows[row]) {
      const changed = changes.get(y);
      if (changed)
        span = span ? { from: Math.min(span.from, changed.from), to: Math.max(span.to, changed.to) } : changed;
    }
    // One pixel can change whether the whole row is drawn in inverse video.
    return span && this.usual.isThin ? WHOLE_ROW : span;
  }

  paintRow(frame: Uint8Array, row: number, { from, to }: Span, put: PutGlyph): void {
    const { columns, scale } = this.drawing;
    const pixelRows = this.pixelRows[row];
    const kept = row < this.closedRows ? closedUp(frame, this.headerRows) : undefined;
    const barWidth = this.usual.isThin ? darkBarWidth(frame, pixelRows) * scale : 0;
    // Where every cell is as wide as the next, those left of the span need not be walked.
    const first = columns === NARROW_COLUMNS ? 0 : Math.floor((from * scale) / this.usual.across);
    for (let column = first, next = first * this.usual.across; column < columns && next < to * scale; column++) {
      const isAtEdge = !kept && (column < NARROW_EDGE_CELLS || column >= columns - NARROW_EDGE_CELLS);
      const { across, down, glyph } = isAtEdge ? this.atEdges : this.usual;
      const x = kept ? kept[column] : next;
      next = x + across;
      if (next <= from * scale) continue;
      let mask = 0;
      let shades = 0;
      for (let dy = 0, bit = 0; dy < down; dy++) {
        for (let dx = 0; dx < across; dx++, bit++) {
          const shade = frame[pixelRows[dy] * LCD_WIDTH + (((x + dx) / scale) | 0)];
          if (shade) mask |= 1 << bit;
          shades |= shade;
        }
      }
      const inverted = x < barWidth;
      put(column, glyph(inverted ? mask ^ ((1 << (across * down)) - 1) : mask), inverted ? 'inverted' : shades);
    }
  }
}

/** How far a dark bar, such as a list's selection, reaches across most of these rows; 0 if there is none. */
function darkBarWidth(frame: Uint8Array, pixelRows: readonly number[]): number {
  const isDark = (...columns: number[]): boolean =>
    2 * pixelRows.filter((y) => columns.every((x) => frame[y * LCD_WIDTH + x])).length > pixelRows.length;
  if (isDark(0, 1, LCD_WIDTH - 2, LCD_WIDTH - 1)) return LCD_WIDTH;
  return isDark(0, 1, LIST_BAR_WIDTH - 1) ? LIST_BAR_WIDTH : 0;
}
