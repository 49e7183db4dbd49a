// Reads an emulated terminal's screen back into text and LCD pixels, by what the characters look like.
import type { Terminal } from '@xterm/headless';

/** Top left, top right, bottom left, bottom right. */
const BLOCKS = {
  '▀': '1100',
  '▄': '0011',
  '█': '1111',
  '▌': '1010',
  '▐': '0101',
  '▘': '1000',
  '▝': '0100',
  '▖': '0010',
  '▗': '0001',
  '▚': '1001',
  '▞': '0110',
  '▛': '1110',
  '▜': '1101',
  '▙': '1011',
  '▟': '0111',
};
const BRAILLE_DOTS = [
  [1, 4],
  [2, 5],
  [3, 6],
  [7, 8],
];

const IN_INVERSE = { '▄': '▀', '▗': '▛', '▖': '▜' };

/** A block in inverse video is given as the one that it looks like. */
export function screenLines(terminal: Terminal): string[] {
  const buffer = terminal.buffer.active;
  const cell = buffer.getNullCell();
  return Array.from({ length: terminal.rows }, (_, y) => {
    const line = buffer.getLine(buffer.viewportY + y);
    return line
      .translateToString(false, 0, terminal.cols)
      .replace(/[▄▗▖]/g, (glyph, x) => (line.getCell(x, cell)?.isInverse() ? IN_INVERSE[glyph] : glyph));
  });
}

/** A row of ones and zeros for each half of a line. */
export const readQuadrants = (lines: string[]) =>
  lines.flatMap((line) =>
    [0, 2].map((at) => [...line].map((glyph) => BLOCKS[glyph]?.slice(at, at + 2) ?? '00').join('')),
  );

/** Takes a terminal or its lines. The LCD must be centred, and drawn as `renderer` draws it, in `height` rows.
 * In 80 columns, it reads the middle 80 of the picture as it has been closed up. */
export function readLcd(screen: Terminal | string[], renderer = 'half', scale = 1, height?: number): Uint8Array {
  const lines = (Array.isArray(screen) ? screen : screenLines(screen)).slice(0, height);
  const [columns, rows] = { half: [84 * scale, 24 * scale], narrow: [80, 24], braille: [42, 12] }[renderer];
  const [left, top] = [(lines[0].length - columns) >> 1, (lines.length - rows) >> 1];
  const at = (column, row) => lines[top + row]?.[left + column] ?? ' ';
  const block = (column, y, side = 0) => Number(BLOCKS[at(column, y >> 1)]?.[2 * (y & 1) + side] ?? 0);
  return Uint8Array.from({ length: 84 * 48 }, (_, i) => {
    const [x, y] = [i % 84, Math.floor(i / 84)];
    if (renderer === 'half') return block(x * scale, y * scale);
    if (renderer === 'narrow') return x < 2 || x >= 82 ? 0 : block(x - 2, y, Number(x < 42));
    const dots = at(x >> 1, y >> 2).charCodeAt(0) - 0x2800;
    const isInverse =
      !Array.isArray(screen) &&
      screen.buffer.active
        .getLine(top + (y >> 2))
        ?.getCell(left + (x >> 1))
        ?.isInverse();
    return (dots > 0 && dots < 256 ? (dots >> (BRAILLE_DOTS[y & 3][x & 1] - 1)) & 1 : 0) ^ Number(Boolean(isInverse));
  });
}

/** The top three rows of 80 columns as plain half-blocks, which is how a header is drawn there. */
export const readHeader = (lines: string[]) => readLcd(lines.map((line, y) => (y < 3 ? line : '').padEnd(84)));
