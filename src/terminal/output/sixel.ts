// Sixel: images in bands six pixels high, a character for each column of each colour.
import { type Box, enclosing } from '../../lcd/boxes';
import { channelsOf } from '../picture/colour';
import { PART, PARTS, type Raster } from '../picture/raster';
import type { PartColours } from '../picture/themes';
import type { Quirks } from '../quirks';
import { moveTo } from './modes';
import type { PixelProtocol, Placing } from './pixel-protocol';

export const BAND = 6;
const FULL_COLUMN = 0b111111;
/** xterm cuts off anything wider or higher than 1000 pixels. */
const LARGEST = 960;
const FEWEST_REGISTERS = 16;

function runs(columns: Uint8Array): string {
  let text = '';
  for (let x = 0, end = 1; x < columns.length; x = end++) {
    while (columns[end] === columns[x]) end++;
    if (end === columns.length && columns[x] === 0) break;
    const character = String.fromCharCode(63 + columns[x]);
    text += end - x > 3 ? `!${end - x}${character}` : character.repeat(end - x);
  }
  return text;
}

/**
 * Later colours are laid over earlier ones, so a band with no hole in it starts as one solid run, of the colour
 * that would take the most bytes.
 */
function encodeBand(dots: Uint8Array, width: number, used: Set<number>, isSolid: boolean): string {
  const layers: (Uint8Array | undefined)[] = [];
  for (let i = 0, bit = 1; i < dots.length; bit <<= 1) {
    for (let x = 0; x < width; x++) (layers[dots[i++]] ??= new Uint8Array(width))[x] |= bit;
  }
  const passes = layers.flatMap((columns, part) =>
    columns && (isSolid || part !== PART.nothing) ? [{ part, text: runs(columns) }] : [],
  );
  if (isSolid || !layers[PART.nothing]) {
    passes.sort((a, b) => b.text.length - a.text.length);
    passes[0].text = runs(new Uint8Array(width).fill(FULL_COLUMN >> (BAND - dots.length / width)));
  }
  for (const { part } of passes) used.add(part);
  return passes.map(({ part, text }) => `#${part}${text}`).join('$');
}

function defineColour(part: number, rgb = 0): string {
  const percents = channelsOf(rgb).map((level) => Math.round(level / 2.55));
  return `#${part};2;${percents.join(';')}`;
}

/** A part beyond the registers of xterm's VT340 mode borrows one that this image does not use. */
function inFewRegisters(sixels: string, used: ReadonlySet<number>): string {
  const beyond = [...used].filter((part) => part >= FEWEST_REGISTERS);
  if (beyond.length === 0) return sixels;
  const unused = [...Array(FEWEST_REGISTERS).keys()].filter((part) => !used.has(part)).reverse();
  return sixels.replace(
    /#(\d+)/g,
    (whole, part: string) => `#${unused[beyond.indexOf(Number(part))] ?? whole.slice(1)}`,
  );
}

/**
 * Holes are painted in `background` if it is given, and otherwise stay as they were. A part keeps its colour register,
 * for terminals that share them between images.
 */
function encodeSixel(
  dots: Uint8Array,
  width: number,
  colours: PartColours,
  background?: number,
  emptyBands = 0,
): string {
  const used = new Set<number>();
  const bands = Array<string>(emptyBands).fill('');
  for (let start = emptyBands * BAND * width; start < dots.length; start += BAND * width)
    bands.push(encodeBand(dots.subarray(start, start + BAND * width), width, used, background !== undefined));
  const palette = [...used].map((part) => defineColour(part, colours[PARTS[part]]?.rgb ?? background)).join('');
  return `\x1bP0;1q"1;1;${width};${dots.length / width}${inFewRegisters(palette + bands.join('-'), used)}\x1b\\`;
}

const touches = (a: Box, b: Box): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

function merged(boxes: readonly Box[]): Box[] {
  let patches: Box[] = [];
  for (const box of boxes) {
    const near = patches.filter((patch) => touches(patch, box));
    patches = [...patches.filter((patch) => !near.includes(patch)), near.reduce(enclosing, box)];
  }
  return patches;
}

export class Sixel implements PixelProtocol {
  constructor(
    private readonly raster: Raster,
    private readonly placing: Placing,
    private readonly quirks: Quirks,
    /** The terminal's own, as 0xRRGGBB. */
    private readonly background: number,
  ) {}

  send(changed: readonly Box[], colours: PartColours): string {
    if (changed.length === 0) return '';
    if (this.placing.isGuessed) return this.fromCorner(changed, colours);
    const { cell, column, row } = this.placing;
    const pieces = merged(changed.map((box) => this.inCells(box))).flatMap((patch) => this.cut(patch));
    return pieces
      .map((box) => moveTo(column + box.x / cell.width, row + box.y / cell.height) + this.encode(box, colours))
      .join('');
  }

  /** Pads the image and fills its holes itself, where the terminal would do so in the wrong colour. */
  private encode(box: Box, colours: PartColours): string {
    const { padsBands, fillsHoles } = this.quirks;
    const height = padsBands ? BAND * Math.ceil(box.height / BAND) : box.height;
    const dots = this.raster.crop({ ...box, height });
    return encodeSixel(dots, box.width, colours, fillsHoles ? this.background : undefined);
  }

  /** Some terminals keep an image cell by cell, and a patch replaces all of each cell that it touches. */
  private inCells({ x, y, width, height }: Box): Box {
    const { cell } = this.placing;
    const [left, top] = [x - (x % cell.width), y - (y % cell.height)];
    const right = Math.min(this.raster.width, cell.width * Math.ceil((x + width) / cell.width));
    const bottom = Math.min(this.raster.height, cell.height * Math.ceil((y + height) / cell.height));
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  private cut({ x, y, width, height }: Box): Box[] {
    const { cell } = this.placing;
    const [across, down] = [LARGEST - (LARGEST % cell.width), LARGEST - (LARGEST % cell.height)];
    const pieces: Box[] = [];
    for (let dy = 0; dy < height; dy += down) {
      for (let dx = 0; dx < width; dx += across) {
        pieces.push({ x: x + dx, y: y + dy, width: Math.min(across, width - dx), height: Math.min(down, height - dy) });
      }
    }
    return pieces;
  }

  /** With the cell size unknown, only the top left corner can be placed exactly, so the image starts there. */
  private fromCorner(changed: readonly Box[], colours: PartColours): string {
    const { raster, placing } = this;
    const { width, height } = changed.reduce(enclosing, { x: 0, y: 0, width: 0, height: 0 });
    const dots = new Uint8Array(width * height);
    for (const box of changed) {
      for (let y = box.y; y < box.y + box.height; y++) {
        const start = y * raster.width + box.x;
        dots.set(raster.dots.subarray(start, start + box.width), y * width + box.x);
      }
    }
    const emptyBands = Math.floor(changed.reduce(enclosing).y / BAND);
    return moveTo(placing.column, placing.row) + encodeSixel(dots, width, colours, undefined, emptyBands);
  }
}
