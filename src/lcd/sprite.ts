// Small pictures, written as text art: "#" is ink, "o" is opaque paper and "." is see-through.
import { type Direction, DIRECTIONS } from '../core/direction';

export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly string[];
}

/** Sprites drawn side by side, with spaces between them. */
export function spriteStrip(art: string): Sprite[] {
  const lines = art
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const cells = lines.map((line) => line.split(/ +/));
  return cells[0].map(({ length }, i) => ({ width: length, height: cells.length, rows: cells.map((row) => row[i]) }));
}

export const sprite = (art: string): Sprite => spriteStrip(art)[0];

/** A strip of four: up, right, down, left. */
export function spritesByDirection(art: string): Readonly<Record<Direction, Sprite>> {
  const strip = spriteStrip(art);
  return Object.fromEntries(DIRECTIONS.map((direction, i) => [direction, strip[i]])) as Record<Direction, Sprite>;
}

/** Blocks separated by empty lines: a line of names, then their sprites side by side. */
export function readSheet(sheet: string): Map<string, Sprite> {
  const named = new Map<string, Sprite>();
  for (const block of sheet.trim().split(/\n\s*\n/)) {
    const [names, ...art] = block.trim().split('\n');
    const sprites = spriteStrip(art.join('\n'));
    names.split(/ +/).forEach((name, i) => named.set(name, sprites[i]));
  }
  return named;
}
