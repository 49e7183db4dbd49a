// Turns the LCD's pixels into characters, a row of cells at a time.
import { LCD_HEIGHT, LCD_WIDTH, type Span, type SpareRows, WHOLE_ROW } from '../../lcd/lcd';
import { LIST_BAR_WIDTH } from '../../lcd/widgets';
import { type Drawing, NARROW_COLUMNS } from './layout';

interface GlyphSet {
  /** Pixels across and down in one cell. */
  readonly across: number;
  readonly down: number;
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
const ASCII = listed(1, ' "o#');
const BRAILLE: GlyphSet = { across: 2, down: 4, glyph: brailleGlyph };

/** 80 columns are had by drawing two cells at each edge with two pixels across. */
const NARROW_EDGE_CELLS = 2;

/** Thin letters cannot paint a dark bar, such as a list's selection, so ASCII draws its rows the other way round. */
function isInDarkBar(frame: Uint8Array, pixelRows: readonly number[]): boolean {
  const isDark = (x: number): boolean => pixelRows.every((y) => frame[y * LCD_WIDTH + x] === 1);
  return isDark(0) && isDark(1) && (isDark(LIST_BAR_WIDTH - 1) || isDark(LCD_WIDTH - 2));
}

export type PutGlyph = (column: number, glyph: string, inverted: boolean) => void;

export class Glyphs {
  private readonly usual: GlyphSet;
  private readonly atEdges: GlyphSet;
  /** For each row of cells, the rows of pixels that it shows. */
  private readonly pixelRows: readonly (readonly number[])[];

  constructor(
    private readonly drawing: Drawing,
    readonly spareRows: SpareRows,
  ) {
    const { renderer, scale, cropped, columns, rows, hasQuadrants } = drawing;
    this.usual = renderer === 'braille' ? BRAILLE : renderer === 'ascii' ? ASCII : HALVES;
    this.atEdges = columns !== NARROW_COLUMNS ? this.usual : hasQuadrants ? QUADRANTS : merged(this.usual);
    const { down } = this.usual;
    const shown = [...Array(LCD_HEIGHT).keys()].filter((y) => !cropped || !spareRows.includes(y));
    this.pixelRows = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: down }, (_, dy) => shown[Math.floor((row * down + dy) / scale)]),
    );
  }

  /** The pixel columns to draw again in a row of cells, if any. */
  spanToDraw(row: number, changes: ReadonlyMap<number, Span>): Span | undefined {
    let span: Span | undefined;
    for (const y of this.pixelRows[row]) {
      const changed = changes.get(y);
      if (changed)
        span = span ? { from: Math.min(span.from, changed.from), to: Math.max(span.to, changed.to) } : changed;
    }
    // One pixel can turn a whole row of ASCII the other way round.
    return span && this.drawing.renderer === 'ascii' ? WHOLE_ROW : span;
  }

  paintRow(frame: Uint8Array, row: number, { from, to }: Span, put: PutGlyph): void {
    const { columns, scale, renderer } = this.drawing;
    const pixelRows = this.pixelRows[row];
    const inverted = renderer === 'ascii' && isInDarkBar(frame, pixelRows);
    for (let column = 0, x = 0; column < columns && x < to * scale; column++) {
      const isAtEdge = column < NARROW_EDGE_CELLS || column >= columns - NARROW_EDGE_CELLS;
      const { across, down, glyph } = isAtEdge ? this.atEdges : this.usual;
      x += across;
      if (x <= from * scale) continue;
      let mask = 0;
      for (let dy = 0, bit = 0; dy < down; dy++) {
        for (let dx = 0; dx < across; dx++)
          mask |= frame[pixelRows[dy] * LCD_WIDTH + Math.floor((x - across + dx) / scale)] << bit++;
      }
      put(column, glyph(inverted ? mask ^ ((1 << (across * down)) - 1) : mask), inverted);
    }
  }
}
