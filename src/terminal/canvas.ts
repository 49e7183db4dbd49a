// A window's worth of character cells, drawn on and then handed to the display.
import { printable } from '../core/format';
import type { Size } from './layout';
import { DEFAULT_COLOUR } from './themes';

export interface Style {
  readonly foreground: number;
  readonly background: number;
  readonly inverse?: boolean;
}

export const PLAIN_STYLE: Style = { foreground: DEFAULT_COLOUR, background: DEFAULT_COLOUR };

export class Canvas implements Size {
  readonly characters: string[];
  readonly styles: Style[];
  /** The share of each cell that the LCD has darkened, by which an overlay finds the emptiest corner. */
  readonly darkness: Float32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.characters = Array<string>(columns * rows).fill(' ');
    this.styles = Array<Style>(columns * rows).fill(PLAIN_STYLE);
    this.darkness = new Float32Array(columns * rows);
  }

  clear(): void {
    this.characters.fill(' ');
    this.styles.fill(PLAIN_STYLE);
    this.darkness.fill(0);
  }

  put(x: number, y: number, character: string, style: Style, darkness = 0): void {
    if (x < 0 || x >= this.columns || y < 0 || y >= this.rows) return;
    const i = y * this.columns + x;
    this.characters[i] = character;
    this.styles[i] = style;
    this.darkness[i] = darkness;
  }

  /** Text may come from a file, so whatever might not be one plain cell wide becomes "?". */
  write(x: number, y: number, text: string, style: Style): void {
    [...printable(text).replace(/[^ -\u024f]/g, '?')].forEach((character, i) => this.put(x + i, y, character, style));
  }

  writeCentred(y: number, text: string, style: Style): void {
    this.write(Math.max(0, Math.floor((this.columns - text.length) / 2)), y, text, style);
  }
}
