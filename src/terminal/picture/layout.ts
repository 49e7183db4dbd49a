// Which text renderer suits a window, and where the LCD, the phone and the lines of words go.
import { NARROW_WIDTH } from '../../lcd/fit';
import { LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import type { Settings } from '../../settings/settings';
import type { Capabilities } from '../capabilities';
import type { Size } from '../terminal';
import { type Casing, designCasing } from './casing';

export type TextChoice = Exclude<Settings['renderer'], 'sixel' | 'kitty'>;
type Fonts = Pick<Capabilities, 'glyphs' | 'hasOctants'>;

/** A way to draw the LCD, and the cells that it takes. */
export interface Drawing extends Size {
  readonly renderer: Exclude<TextChoice, 'auto'>;
  readonly scale: number;
  /** Whether the screen's two spare pixel rows are left out. */
  readonly cropped: boolean;
  /** Whether the font has quadrants and thin lines, for the edges of a picture that is narrow or cropped. */
  readonly hasFineBlocks?: boolean;
}

export interface Layout extends Drawing {
  readonly left: number;
  readonly top: number;
  readonly titleRow?: number;
  readonly hintRow?: number;
  /** Whether those two rows are also the LCD's margin. */
  readonly wordsOnMargin: boolean;
  readonly casing: Casing;
  /** Whether the casing may be drawn with half-blocks. */
  readonly hasBlocks: boolean;
}

const HALF_ROWS = LCD_HEIGHT / 2;
/** The fewest that half-blocks and quadrants need. */
export const SOLID_ROWS = HALF_ROWS - 1;
/** With fewer rows to spare than this, the words and the margin share them. */
const ROWS_FOR_BOTH = 4;

/**
 * A quadrant is half a column wide, and every two pixels get three of them or two. The cells of every field are an even
 * number of pixels, so they all come out the same width, and a snake keeps its shape as it moves.
 */
const QUADRANT_WIDTHS = [3, 2].map((quadrants) => (LCD_WIDTH * quadrants) / 4);

function autoOrder({ glyphs, hasOctants }: Fonts): Drawing['renderer'][] {
  if (glyphs === 'unicode') return ['half', 'narrow', hasOctants ? 'octant' : 'braille'];
  return glyphs === 'console' ? ['half', 'narrow'] : [glyphs];
}

/** Best first. */
function drawings(choice: TextChoice, fonts: Fonts, window: Size): Drawing[] {
  const scale = Math.max(1, Math.floor(Math.min(window.columns / LCD_WIDTH, window.rows / HALF_ROWS)));
  const orCropped = (drawing: Drawing): Drawing[] => [drawing, { ...drawing, cropped: true, rows: SOLID_ROWS }];
  return (choice === 'auto' ? autoOrder(fonts) : [choice]).flatMap((renderer): Drawing[] => {
    const hasFineBlocks = fonts.glyphs === 'unicode' && (renderer === 'half' || renderer === 'narrow');
    const whole = {
      renderer,
      hasFineBlocks,
      scale,
      cropped: false,
      columns: LCD_WIDTH * scale,
      rows: HALF_ROWS * scale,
    };
    const narrow = { ...whole, scale: 1, columns: NARROW_WIDTH, rows: HALF_ROWS };
    if (renderer === 'half') return orCropped(whole);
    if (renderer === 'narrow')
      return [NARROW_WIDTH, ...(hasFineBlocks ? QUADRANT_WIDTHS : [])].flatMap((columns) =>
        orCropped({ ...narrow, columns }),
      );
    if (renderer === 'ascii') return [...orCropped(whole), ...orCropped(narrow)];
    return [{ ...whole, scale: 1, columns: LCD_WIDTH / 2, rows: LCD_HEIGHT / 4 }];
  });
}

/** Spare room goes to a margin, then to a bezel, then to the handset. A row is two dots high. */
function arrange(drawing: Drawing, window: Size, hasBlocks: boolean, hasCover: boolean): Layout {
  const spareRows = window.rows - drawing.rows;
  const left = Math.floor((window.columns - drawing.columns) / 2);
  const wordsOnMargin = spareRows < ROWS_FOR_BOTH;
  const hasBezel = hasCover && !wordsOnMargin;
  const spareDots = 2 * (spareRows - 2);
  const unit = drawing.columns < NARROW_WIDTH ? drawing.columns / LCD_WIDTH : drawing.scale;
  const thickness = hasBezel && hasBlocks && spareDots < 8 && left > 1 ? 1 : 2;
  // With one row above and one below, the margin and the bezel have half of each, or the margin has all.
  const mostBezel = spareDots < 8 ? 2 * (2 - thickness) : Infinity;
  const margin = {
    top: wordsOnMargin ? 2 * Math.floor(spareRows / 2) : thickness,
    bottom: wordsOnMargin ? 2 * Math.min(1, spareRows) : thickness,
    side: Math.min(Math.ceil(3 * unit), hasBezel && left > 1 ? Math.ceil(left / 2) : left),
  };
  const casing = designCasing({
    lcd: { width: drawing.columns, height: 2 * drawing.rows },
    margin,
    spareHeight: hasBezel ? Math.min(spareDots - 2 * thickness, mostBezel) : 0,
    spareSide: hasBezel ? left - margin.side : 0,
    small: 1,
    large: Math.max(0.7, unit),
    grain: 2,
  });
  const [above, tall] = [-casing.bounds.y / 2, casing.bounds.height / 2];
  const first = Math.floor((window.rows - tall) / 2);
  const [titleRow, hintRow] = wordsOnMargin ? [first, first + tall - 1] : [first - 1, first + tall];
  return {
    ...drawing,
    left,
    top: first + above,
    titleRow: spareRows >= 2 ? titleRow : undefined,
    hintRow: spareRows >= 1 ? hintRow : undefined,
    wordsOnMargin,
    casing,
    hasBlocks,
  };
}

/** Undefined if no drawing fits. */
export function chooseLayout(choice: TextChoice, fonts: Fonts, window: Size, hasCover = true): Layout | undefined {
  const drawing = drawings(choice, fonts, window).find(
    ({ columns, rows }) => columns <= window.columns && rows <= window.rows,
  );
  const hasBlocks =
    (fonts.glyphs === 'unicode' || fonts.glyphs === 'console') && choice !== 'ascii' && choice !== 'braille';
  return drawing && arrange(drawing, window, hasBlocks, hasCover);
}

/** The smallest window in which every pixel shows. */
export function neededSize(choice: TextChoice, fonts: Fonts): Size {
  const whole = drawings(choice, fonts, { columns: 0, rows: 0 }).filter(({ cropped }) => !cropped);
  return whole[whole.length - 1];
}
