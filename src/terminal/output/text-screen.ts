// The blessed screen, which keeps the cells that the terminal shows and works out what has changed.
import type { ColourDepth } from '../capabilities';
import { type Colour, sgrCode, type Style } from '../picture/colour';
import type { Size } from '../terminal';
import { Compactor } from './compact';

type Line = [attribute: number, character: string][] & { dirty?: boolean };

/** The part of blessed's screen that we use, most of which its published types leave out. */
interface BlessedScreen {
  readonly lines: Line[];
  /** What the terminal shows. */
  readonly olines: Line[];
  alloc(): void;
  draw(firstRow: number, lastRow: number): void;
}

/** blessed has 9 bits for a colour. It gets a number for each of ours, from 16 so that it writes them all alike. */
const FIRST_COLOUR = 16;
const DEFAULT_COLOUR = 0x1ff;
const INVERSE_FLAG = 8;
export const PLAIN_ATTRIBUTE = (DEFAULT_COLOUR << 9) | DEFAULT_COLOUR;

/** In place of blessed's terminfo reader, which misreads current files. Drawing needs only two cursor moves. */
const TPUT = {
  colors: 256,
  unicode: true,
  strings: { parm_right_cursor: true },
  cup: (row: number, column: number): string => `\x1b[${row + 1};${column + 1}H`,
  cuf: (columns: number): string => `\x1b[${columns}C`,
  sc: (): string => '',
  rc: (): string => '',
};

/**
 * blessed's constructor would keep the screen in a list for ever, take over the process's signals and run "tmux -V".
 * Its cells and its diff need none of that, only these fields.
 */
function createScreen({ columns, rows }: Size, write: (text: string) => void): BlessedScreen {
  const { prototype } = require('blessed/lib/widgets/screen') as { prototype: object };
  const program = { cols: columns, rows, cursorHidden: true, clear: (): void => undefined, _write: write };
  const fields = { program, tput: TPUT, options: {}, cursor: {}, dattr: PLAIN_ATTRIBUTE };
  const screen = Object.assign(Object.create(prototype) as BlessedScreen, fields);
  screen.alloc();
  return screen;
}

export class TextScreen {
  private readonly screen: BlessedScreen;
  private readonly colours: Colour[] = [];
  private readonly numbers = new Map<number, number>();
  private readonly compactor: Compactor;
  private readonly replacedBlocks: { x: number; y: number }[] = [];
  private drawn = '';

  /** For a window that has just been cleared. */
  constructor(
    readonly size: Size,
    private readonly depth: ColourDepth,
  ) {
    this.screen = createScreen(size, (text) => (this.drawn += text));
    this.compactor = new Compactor((number, layer) => sgrCode(this.colours[number - FIRST_COLOUR], depth, layer));
  }

  /** The number by which `put` takes a style. */
  attribute({ ink, paper, inverse }: Style): number {
    return ((inverse ? INVERSE_FLAG : 0) << 18) | (this.numberOf(ink) << 9) | this.numberOf(paper);
  }

  /** Whatever falls outside the window is left out. */
  put(x: number, y: number, character: string, attribute: number): void {
    if (x < 0 || x >= this.size.columns || y < 0 || y >= this.size.rows) return;
    const line = this.screen.lines[y];
    const cell = line[x];
    if (cell[0] === attribute && cell[1] === character) return;
    if (cell[1] > '~') this.replacedBlocks.push({ x, y });
    cell[0] = attribute;
    cell[1] = character;
    line.dirty = true;
  }

  /** What to send to make the terminal show the cells, which is nothing if it does already. */
  flush(): string {
    this.drawn = '';
    this.wipeOverhangs();
    this.screen.draw(0, this.size.rows - 1);
    return this.compactor.shorten(this.drawn);
  }

  /** Some fonts' blocks reach into the next cell, where a sliver would stay when the block has gone. */
  private wipeOverhangs(): void {
    const { lines, olines } = this.screen;
    for (const { x, y } of this.replacedBlocks.splice(0)) {
      if (olines[y][x][1] > '~' && lines[y][x][1] !== olines[y][x][1] && lines[y].at(x + 1)?.[1] === ' ')
        olines[y][x + 1][1] = '';
    }
  }

  private numberOf(colour: Colour | undefined): number {
    if (!colour || this.depth === 0) return DEFAULT_COLOUR;
    const key = 16 * colour.rgb + colour.basic;
    const number = this.numbers.get(key) ?? FIRST_COLOUR + this.colours.push(colour) - 1;
    this.numbers.set(key, number);
    return number;
  }
}
