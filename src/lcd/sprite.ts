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
