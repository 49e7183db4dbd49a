// A picture of the phone in which each dot names the part that it belongs to. Colours come later, from the theme.
import type { Box } from '../../lcd/boxes';
import { FAINT, INK, TINTS } from '../../lcd/lcd';

export const TINT_PARTS = ['blue', 'red', 'violet', 'gold', 'teal', 'pink', 'green', 'grey'] as const;

export const PARTS = [
  'nothing',
  'edge',
  'cover',
  'shade',
  'fascia',
  'key',
  'litKey',
  'label',
  'paper',
  'cell',
  'shadow',
  'ink',
  'faint',
  ...TINT_PARTS,
] as const;
export type Part = (typeof PARTS)[number];

/** The number that stands for a part in a raster. */
export const PART = Object.fromEntries(PARTS.map((part, i) => [part, i])) as Readonly<Record<Part, number>>;

/** The part that a dark pixel of each shade is. */
export const SHADE_PARTS: ReadonlyMap<number, Part> = new Map<number, Part>([
  [INK, 'ink'],
  [FAINT, 'faint'],
  ...TINTS.map((shade, i) => [shade, TINT_PARTS[i]] as const),
]);

/** A box with rounded corners. */
export interface Shape extends Box {
  readonly part: Part;
  readonly radius?: number;
  /** Of the two lower corners, if they differ. */
  readonly footRadius?: number;
}

/** How far a corner's curve lies from the side, on the row that is `depth` from the end. */
function inset(radius: number, depth: number): number {
  const rise = radius - depth - 0.5;
  return rise > 0 ? Math.round(radius - Math.sqrt(radius ** 2 - rise ** 2)) : 0;
}

export class Raster {
  /** Row by row. */
  readonly dots: Uint8Array;

  /** Shapes are placed from `origin`, which is where the LCD starts. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly origin: { readonly x: number; readonly y: number },
  ) {
    this.dots = new Uint8Array(width * height);
  }

  paint({ x, y, width, height, part, radius = 0, footRadius = radius }: Shape): void {
    for (let row = 0; row < height; row++) {
      const top = this.origin.y + y + row;
      if (top < 0 || top >= this.height) continue;
      const cut = Math.max(inset(radius, row), inset(footRadius, height - 1 - row));
      const [from, to] = [Math.max(0, this.origin.x + x + cut), Math.min(this.width, this.origin.x + x + width - cut)];
      if (to > from) this.dots.fill(PART[part], top * this.width + from, top * this.width + to);
    }
  }

  /** A copy of the dots in a box, which is placed from the raster's own corner. Those outside its `parts` are nothing. */
  crop(box: Box, parts: readonly Box[] = [box]): Uint8Array {
    const dots = new Uint8Array(box.width * box.height);
    for (const { x, y, width, height } of parts) {
      for (let row = y; row < y + height; row++) {
        const start = row * this.width + x;
        dots.set(this.dots.subarray(start, start + width), (row - box.y) * box.width + x - box.x);
      }
    }
    return dots;
  }
}
