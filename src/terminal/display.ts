// The blessed screen, which keeps the cells that the terminal shows and works out what has changed.
import { EventEmitter } from 'node:events';
import type { Canvas, Style } from './canvas';
import { compact } from './compact';
import type { Size } from './layout';

type Line = [attribute: number, character: string][] & { dirty?: boolean };

/** The part of blessed's screen that we use, most of which its published types leave out. */
interface BlessedScreen {
  readonly lines: Line[];
  alloc(): void;
  render(): void;
  destroy(): void;
}

const DEFAULT_BITS = 0x1ff;
const INVERSE_FLAG = 8;

function attributeOf({ foreground, background, inverse }: Style): number {
  return ((inverse ? INVERSE_FLAG : 0) << 18) | ((foreground & DEFAULT_BITS) << 9) | (background & DEFAULT_BITS);
}

/**
 * Stands in for blessed's own terminal driver. That one misreads current terminfo files and spends a sixth of the
 * start-up time compiling them, runs "tmux -V", drops split keys, and writes when it likes. Drawing needs only
 * two cursor moves, which every terminal shares.
 */
class Driver extends EventEmitter {
  readonly options = {};
  readonly cursorHidden = true;
  readonly tput = {
    colors: 256,
    unicode: true,
    strings: { parm_right_cursor: true },
    cup: (row: number, column: number): string => `\x1b[${row + 1};${column + 1}H`,
    cuf: (columns: number): string => `\x1b[${columns}C`,
    sc: (): string => '',
    rc: (): string => '',
  };
  /** While true, blessed takes the terminal's modes as set already. While false, it takes them as restored. */
  isAlt = true;
  cols = 1;
  rows = 1;
  drawn = '';

  _write(text: string): void {
    this.drawn += text;
  }

  setupTput(): void {}
  clear(): void {}
  destroy(): void {}
}

export class Display {
  private readonly driver = new Driver();
  private readonly screen: BlessedScreen;

  constructor() {
    // The one widget loads in half the time of the whole library.
    const Screen = require('blessed/lib/widgets/screen') as new (options: { program: Driver }) => BlessedScreen;
    this.screen = new Screen({ program: this.driver });
    this.driver.isAlt = false;
  }

  /** Starts afresh, for a window of this size that has just been cleared. */
  reset({ columns, rows }: Size): void {
    Object.assign(this.driver, { cols: columns, rows });
    this.screen.alloc();
  }

  /** Returns what to send to make the terminal show the canvas, which is nothing if it does already. */
  render({ characters, styles, columns }: Canvas): string {
    this.screen.lines.forEach((line, y) => {
      for (let x = 0; x < columns; x++) {
        const cell = line[x];
        const attribute = attributeOf(styles[y * columns + x]);
        const character = characters[y * columns + x];
        if (cell[0] === attribute && cell[1] === character) continue;
        cell[0] = attribute;
        cell[1] = character;
        line.dirty = true;
      }
    });
    this.driver.drawn = '';
    this.screen.render();
    return compact(this.driver.drawn);
  }

  /** Also removes the handlers by which blessed would turn a signal into exit code 0. */
  close(): void {
    this.screen.destroy();
  }
}
