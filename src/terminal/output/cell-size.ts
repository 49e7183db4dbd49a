// Works out the size of a cell, in the pixels that images are drawn in, from what a terminal reports.
import type { Quirks } from '../quirks';
import type { Size } from '../terminal';
import { CSI } from './modes';
import type { CellSize } from './pixel-protocol';

/** xterm reports no sixel area larger than this. */
const XTERM_LIMIT = 1000;
const CELL_SIZES = Array.from({ length: 125 }, (_, i) => i + 4);
/** The lengths of the rulers, as shares of the sixel area. */
const RULER_SHARES = [0.9, 0.88, 0.86, 0.84, 0.82];
export const RULER_COUNT = RULER_SHARES.length;

/** Each is in pixels, and is missing until the terminal has answered. */
export interface Reports {
  cell?: CellSize;
  window?: CellSize;
  sixelArea?: CellSize;
}

export interface Measurement {
  readonly cell?: CellSize;
  /** Whether a sixel that is cut to these cells will fit the terminal's own exactly. */
  readonly isCellSure?: boolean;
}

function measurement(across: number, down: number, isSure = true): Measurement {
  const [width, height] = [Math.floor(across), Math.floor(down)];
  const isSensible = CELL_SIZES.includes(width) && CELL_SIZES.includes(height);
  return { cell: isSensible ? { width, height } : undefined, isCellSure: isSensible && isSure };
}

/** A cell is sure only if a whole number of them makes up the window. */
export function measureCell(reports: Reports, { columns, rows }: Size, quirks: Quirks): Measurement {
  const { cell, window, sixelArea } = reports;
  const { roundsCells = false, maxAreaCells = Infinity } = quirks;
  if (cell) {
    const fillsWindow = !window || (window.width % cell.width === 0 && window.height % cell.height === 0);
    return measurement(cell.width, cell.height, fillsWindow && !roundsCells);
  }
  const area = window ?? sixelArea ?? { width: 0, height: 0 };
  const [across, down] = [area.width / Math.min(columns, maxAreaCells), area.height / Math.min(rows, maxAreaCells)];
  return measurement(across, down, Number.isInteger(across) && Number.isInteger(down) && !roundsCells);
}

/** The sizes that an xterm's cell may have, largest first. Its area may hold a part of a cell, or be cut at the limit. */
function possibleSizes(pixels: number, cells: number): number[] {
  return CELL_SIZES.filter((size) =>
    pixels === XTERM_LIMIT ? size * (cells + 1) > pixels : Math.floor(pixels / size) === cells,
  ).reverse();
}

/** Undefined if more than one size would explain the area. */
export function measureXtermCell({ width, height }: CellSize, { columns, rows }: Size): Measurement | undefined {
  const [widths, heights] = [possibleSizes(width, columns), possibleSizes(height, rows)];
  return widths.length > 1 || heights.length > 1 ? undefined : measurement(widths[0], heights[0]);
}

const rulersFor = (pixels: number): number[] => RULER_SHARES.map((share) => Math.floor(share * pixels));

/** Draws empty images, and asks where each leaves the cursor. Mode 8452 leaves it to the right of an image. */
export function rulerQuestions({ width, height }: CellSize): string {
  const heights = rulersFor(height);
  const rulers = rulersFor(width).map((length, i) => `${CSI}H\x1bP0;1q"1;1;${length};${heights[i]}\x1b\\${CSI}6n`);
  return `${CSI}?8452h${rulers.join('')}${CSI}?8452l`;
}

/** The cell that explains how many columns and rows each ruler covered. */
export function measureByRulers(area: CellSize, { columns, rows }: Size, covered: readonly Size[]): Measurement {
  const fit = (pixels: number, cells: number, axis: 'columns' | 'rows'): number =>
    possibleSizes(pixels, cells).find((size) =>
      rulersFor(pixels).every((length, i) => Math.ceil(length / size) === covered[i][axis]),
    ) ?? NaN;
  return measurement(fit(area.width, columns, 'columns'), fit(area.height, rows, 'rows'));
}
