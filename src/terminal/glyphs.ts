// Turns the LCD's pixels into characters.
import { LCD_HEIGHT, LCD_WIDTH, type SpareRows } from '../lcd/lcd';
import type { Canvas, Style } from './canvas';
import { type Layout, NARROW_COLUMNS, type Renderer } from './layout';
import type { LcdColours } from './themes';

interface GlyphSet {
  /** Pixels across and down in one cell. */
  readonly across: number;
  readonly down: number;
  /** The pixels are the bits of `mask`, row by row from the lowest. */
  glyph(mask: number): string;
}

const BRAILLE_DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const FULL_BLOCK = '█';

const HALVES: GlyphSet = { across: 1, down: 2, glyph: (mask) => ' ▀▄█'[mask] };
const QUADRANTS: GlyphSet = { across: 2, down: 2, glyph: (mask) => ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█'[mask] };
const ASCII: GlyphSet = { across: 1, down: 2, glyph: (mask) => ' "o#'[mask] };
const BRAILLE: GlyphSet = {
  across: 2,
  down: 4,
  glyph: (mask) =>
    mask === 0
      ? ' '
      : String.fromCharCode(BRAILLE_DOTS.reduce((code, dot, bit) => (mask & (1 << bit) ? code | dot : code), 0x2800)),
};

/** Narrow saves four columns by drawing two cells at each edge in quadrants. */
const NARROW_EDGE_CELLS = 2;

function glyphSetAt(renderer: Renderer, column: number): GlyphSet {
  if (renderer === 'braille') return BRAILLE;
  if (renderer === 'ascii') return ASCII;
  const atEdge = column < NARROW_EDGE_CELLS || column >= NARROW_COLUMNS - NARROW_EDGE_CELLS;
  return renderer === 'narrow' && atEdge ? QUADRANTS : HALVES;
}

export function paintLcd(
  canvas: Canvas,
  layout: Layout,
  frame: Uint8Array,
  spareRows: SpareRows,
  colours: LcdColours,
): void {
  const { renderer, scale, cropped } = layout;
  const usual: Style = { foreground: colours.ink, background: colours.paper };
  // A font's full block leaves seams, through which the same colour now shows.
  const solid: Style = { foreground: colours.ink, background: colours.ink };
  const pixelRows = [...Array(LCD_HEIGHT).keys()].filter((y) => !cropped || !spareRows.includes(y));

  for (let column = 0, x = 0; column < layout.columns; column++) {
    const set = glyphSetAt(renderer, column);
    const bits = set.across * set.down;
    for (let row = 0; row < layout.rows; row++) {
      let mask = 0;
      let dark = 0;
      for (let bit = 0; bit < bits; bit++) {
        const pixelX = Math.floor((x + (bit % set.across)) / scale);
        const pixelY = pixelRows[Math.floor((row * set.down + Math.floor(bit / set.across)) / scale)];
        const pixel = frame[pixelY * LCD_WIDTH + pixelX];
        mask |= pixel << bit;
        dark += pixel;
      }
      const glyph = set.glyph(mask);
      canvas.put(layout.left + column, layout.top + row, glyph, glyph === FULL_BLOCK ? solid : usual, dark / bits);
    }
    x += set.across;
  }
}
