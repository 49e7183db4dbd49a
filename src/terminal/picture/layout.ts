// Which renderer suits a window, and where the LCD and the lines round it go.
import { LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import type { Settings } from '../../settings/settings';
import type { Capabilities } from '../capabilities';
import type { Size } from '../terminal';

export type RendererChoice = Settings['renderer'];
export type TextRendererName = Exclude<RendererChoice, 'auto'>;

/** A way to draw the LCD, and the cells that it takes. */
export interface Drawing extends Size {
  readonly renderer: TextRendererName;
  readonly scale: number;
  /** Whether the screen's two spare pixel rows are left out. */
  readonly cropped: boolean;
  /** In 80 columns, whether the edges keep all their pixels. Without quadrants, pairs of columns are merged. */
  readonly hasQuadrants?: boolean;
}

export interface Layout extends Drawing {
  readonly left: number;
  readonly top: number;
  readonly titleRow?: number;
  readonly hintRow?: number;
}

const HALF_ROWS = LCD_HEIGHT / 2;
export const NARROW_COLUMNS = 80;

const AUTO_ORDER: Readonly<Record<Capabilities['glyphs'], readonly TextRendererName[]>> = {
  unicode: ['half', 'narrow', 'braille'],
  console: ['half', 'narrow'],
  braille: ['braille'],
  ascii: ['ascii'],
};

export function fullSize(renderer: 'half' | 'ascii', scale: number): Drawing {
  return { renderer, scale, cropped: false, columns: LCD_WIDTH * scale, rows: HALF_ROWS * scale };
}

/** Best first. */
function drawings(choice: RendererChoice, glyphs: Capabilities['glyphs'], window: Size): Drawing[] {
  const scale = Math.max(1, Math.floor(Math.min(window.columns / LCD_WIDTH, window.rows / HALF_ROWS)));
  const orCropped = (drawing: Drawing): Drawing[] => [drawing, { ...drawing, cropped: true, rows: HALF_ROWS - 1 }];
  return (choice === 'auto' ? AUTO_ORDER[glyphs] : [choice]).flatMap((renderer): Drawing[] => {
    if (renderer === 'braille')
      return [{ renderer, scale: 1, cropped: false, columns: LCD_WIDTH / 2, rows: LCD_HEIGHT / 4 }];
    if (renderer === 'half') return orCropped(fullSize(renderer, scale));
    const narrow = { ...fullSize('half', 1), renderer, columns: NARROW_COLUMNS };
    if (renderer === 'narrow') return orCropped({ ...narrow, hasQuadrants: glyphs !== 'console' });
    return [...orCropped(fullSize(renderer, scale)), ...orCropped(narrow)];
  });
}

/** Nothing if no drawing fits. */
export function chooseLayout(choice: RendererChoice, glyphs: Capabilities['glyphs'], window: Size): Layout | undefined {
  const drawing = drawings(choice, glyphs, window).find(
    ({ columns, rows }) => columns <= window.columns && rows <= window.rows,
  );
  if (!drawing) return undefined;
  const spareRows = window.rows - drawing.rows;
  const top = Math.floor(spareRows / 2);
  return {
    ...drawing,
    left: Math.floor((window.columns - drawing.columns) / 2),
    top,
    titleRow: spareRows >= 2 ? top - 1 : undefined,
    hintRow: spareRows >= 1 ? top + drawing.rows : undefined,
  };
}

/** The smallest window in which every pixel shows. */
export function neededSize(choice: RendererChoice, glyphs: Capabilities['glyphs']): Size {
  const whole = drawings(choice, glyphs, { columns: 0, rows: 0 }).filter(({ cropped }) => !cropped);
  return whole[whole.length - 1];
}
