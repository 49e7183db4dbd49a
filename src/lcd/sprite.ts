// Small pictures, written as text art: "#" is ink, "o" is opaque paper and "." is see-through.
export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly rows: readonly string[];
}

function artLines(art: string): string[] {
  return art.trim().split(/\s*\n\s*/);
}

function fromRows(rows: readonly string[]): Sprite {
  return { width: rows[0].length, height: rows.length, rows };
}

export function sprite(art: string): Sprite {
  return fromRows(artLines(art));
}

/** Sprites drawn side by side, with spaces between them. */
export function spriteStrip(art: string): Sprite[] {
  const lines = artLines(art).map((line) => line.split(/ +/));
  return lines[0].map((_, column) => fromRows(lines.map((line) => line[column])));
}

/** Blocks parted by empty lines: a line of names, then their sprites side by side. */
export function readSheet(sheet: string): Map<string, Sprite> {
  const named = new Map<string, Sprite>();
  for (const block of sheet.trim().split(/\n\s*\n/)) {
    const [names, ...art] = block.trim().split('\n');
    const sprites = spriteStrip(art.join('\n'));
    names.split(/ +/).forEach((name, i) => named.set(name, sprites[i]));
  }
  return named;
}
