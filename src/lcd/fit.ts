// How a screen fits into a small window: what it can do without, and where it has room for words.
import type { Box } from './boxes';
import { LCD_HEIGHT, LCD_WIDTH } from './lcd';

export const NARROW_WIDTH = 80;
/** The columns that such a window leaves out at each side. */
export const TRIM = (LCD_WIDTH - NARROW_WIDTH) / 2;

/** Rows that reach the LCD's sides, and so give up spare columns from within. */
export interface Band {
  readonly top: number;
  /** The first row below it. */
  readonly bottom: number;
  /** Nothing is taken from this column on, because the picture there changes. */
  readonly fixedFrom?: number;
  /** How many columns from the left may hold ink, if not all. */
  readonly width?: number;
  /** Whether its text starts at the very edge, and gets a margin if one more column can be spared. */
  readonly isIndented?: boolean;
}

/** A part of the picture on which nothing is ever drawn but, if it `isWall`, a border that words may be set into. */
export interface WordPlace extends Box {
  readonly isWall?: boolean;
}

export interface Fit {
  /** Two pixel rows that hold at most a line, which a window of 23 rows leaves out. */
  readonly spareRows: readonly [number, number];
  /** In 80 columns, all other rows lose their two outer columns at each side. */
  readonly bands?: readonly Band[];
  /** For a window with no rows to spare. The status runs through them from the first, and hints get what it leaves of the last. */
  readonly places: readonly WordPlace[];
}

export const FOOT: WordPlace = { x: 0, y: LCD_HEIGHT - 2, width: LCD_WIDTH, height: 2 };
export const FOOT_WALL: WordPlace = { ...FOOT, isWall: true };
/** The right of a bar above a field. */
export const END_OF_BAR: WordPlace = { x: 56, y: 0, width: LCD_WIDTH - 56, height: 6 };

/** For a picture or a few large lines. */
export const PICTURE_FIT: Fit = { spareRows: [46, 47], places: [{ ...FOOT, y: 44, height: 4 }] };

/** Runs of columns that are one shade from the top of the band to its bottom. */
function gapsIn(frame: Uint8Array, { top, bottom, fixedFrom = LCD_WIDTH }: Band): number[][] {
  const gaps: number[][] = [];
  for (let x = 0, previous = -1; x < fixedFrom; x++) {
    let shade = frame[top * LCD_WIDTH + x];
    for (let y = top; y < bottom; y++) if (frame[y * LCD_WIDTH + x] !== shade) shade = -1;
    if (shade !== -1 && shade === previous) gaps[gaps.length - 1].push(x);
    else if (shade !== -1) gaps.push([x]);
    previous = shade;
  }
  return gaps;
}

/** Each is from the widest gap that is left, so that text stays at its side. A gap keeps a column. */
function spareColumns(frame: Uint8Array, band: Band, wanted: number): number[] {
  const gaps = gapsIn(frame, band);
  const spare: number[] = [];
  while (spare.length < wanted) {
    const widest = gaps.sort((a, b) => b.length - a.length).at(0);
    if (!widest || widest.length === 1) break;
    spare.push(...widest.splice(-1));
  }
  return spare;
}

/** The frame with each band closed up and centred, so that the middle 80 columns hold all of it. */
export function closeUp(frame: Uint8Array, { bands = [] }: Fit): Uint8Array {
  if (bands.length === 0) return frame;
  const closed = frame.slice();
  for (const band of bands) {
    const { top, bottom, width = LCD_WIDTH } = band;
    const needed = width - NARROW_WIDTH;
    const spare = spareColumns(frame, band, needed + Number(Boolean(band.isIndented)));
    const left = TRIM + Math.ceil((spare.length - needed) / 2);
    closed.fill(0, top * LCD_WIDTH, bottom * LCD_WIDTH);
    for (let x = 0, to = left; x < width; x++) {
      if (spare.includes(x)) continue;
      for (let y = top; y < bottom; y++) closed[y * LCD_WIDTH + to] = frame[y * LCD_WIDTH + x];
      to++;
    }
  }
  return closed;
}
