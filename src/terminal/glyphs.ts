// Turns the LCD's pixels into characters.
import { LCD_HEIGHT, LCD_WIDTH, type SpareRows } from '../lcd/lcd';
import { LIST_BAR_WIDTH } from '../lcd/widgets';
import type { Canvas, Style } from './canvas';
import { type Layout, NARROW_COLUMNS, type Renderer } from './layout';
import type { LcdColours } from './themes';

interface GlyphSet {
  /** Pixels across and down in one cell. */
  readonly across: number;
  readonly down: number;
  /** Indexed by the cell's pixels as bits, row by row from the lowest. */
  readonly glyphs: readonly string[];
}

const FULL_BLOCK = '█';
const BRAILLE_DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

function brailleGlyph(mask: number): string {
  const code = BRAILLE_DOTS.reduce((sum, dot, bit) => (mask & (1 << bit) ? sum | dot : sum), 0x2800);
  // Some fonts draw the empty pattern as faint rings.
  return mask === 0 ? ' ' : String.fromCharCode(code);
}

const HALVES: GlyphSet = { across: 1, down: 2, glyphs: [...' ▀▄█'] };
const QUADRANTS: GlyphSet = { across: 2, down: 2, glyphs: [...' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█'] };
const ASCII: GlyphSet = { across: 1, down: 2, glyphs: [...' "o#'] };
const BRAILLE: GlyphSet = { across: 2, down: 4, glyphs: Array.from({ length: 256 }, (_, mask) => brailleGlyph(mask)) };

/** Narrow saves four columns by drawing two cells at each edge in quadrants. */
const NARROW_EDGE_CELLS = 2;

function glyphSetAt(renderer: Renderer, column: number): GlyphSet {
  if (renderer === 'braille') return BRAILLE;
  if (renderer === 'ascii') return ASCII;
  const atEdge = column < NARROW_EDGE_CELLS || column >= NARROW_COLUMNS - NARROW_EDGE_CELLS;
  return renderer === 'narrow' && atEdge ? QUADRANTS : HALVES;
}

/** Thin letters cannot paint a dark bar, such as a list's selection, so ASCII draws its rows the other way round. */
function isInDarkBar(frame: Uint8Array, textRow: number): boolean {
  const isDark = (x: number): boolean => [0, 1].every((dy) => frame[(2 * textRow + dy) * LCD_WIDTH + x] === 1);
  return isDark(0) && isDark(1) && (isDark(LIST_BAR_WIDTH - 1) || isDark(LCD_WIDTH - 2));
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
  const inverse: Style = { ...usual, inverse: true };
  // A font's full block leaves seams, through which the same colour now shows.
  const solid: Style = { foreground: colours.ink, background: colours.ink };
  const pixelRows = [...Array(LCD_HEIGHT).keys()].filter((y) => !cropped || !spareRows.includes(y));

  for (let row = 0; row < layout.rows; row++) {
    const inverted = renderer === 'ascii' && isInDarkBar(frame, Math.floor(row / scale));
    for (let column = 0, x = 0; column < layout.columns; column++) {
      const { across, down, glyphs } = glyphSetAt(renderer, column);
      let mask = 0;
      let dark = 0;
      for (let bit = 0; bit < across * down; bit++) {
        const pixelX = Math.floor((x + (bit % across)) / scale);
        const pixelY = pixelRows[Math.floor((row * down + Math.floor(bit / across)) / scale)];
        const pixel = frame[pixelY * LCD_WIDTH + pixelX];
        mask |= pixel << bit;
        dark += pixel;
      }
      const glyph = glyphs[inverted ? glyphs.length - 1 - mask : mask];
      const style = inverted ? inverse : glyph === FULL_BLOCK ? solid : usual;
      canvas.put(layout.left + column, layout.top + row, glyph, style, dark / (across * down));
      x += across;
    }
  }
}
