// The cells that the terminal shows, in blessed's form, and blessed's screen to write out those that have changed.
import type { Point } from '../../core/grid';
import type { ColourDepth } from '../capabilities';
import type { Size } from '../terminal';
import { moveBetween, moveTo } from './modes';
import { Pens, PLAIN_PEN } from './pens';

type Cell = readonly [pen: number, character: string];
type CellLine = Cell[] & { dirty?: boolean };

/** The part of blessed's screen that we use, most of which its published types leave out. */
interface BlessedScreen {
  lines: CellLine[];
  /** What the terminal shows. */
  olines: CellLine[];
  /** The pen for which it writes no code. */
  dattr: number;
  draw(firstRow: number, lastRow: number): void;
}

/** Changed cells side by side, with one pen. */
interface CellRun {
  readonly x: number;
  readonly y: number;
  readonly wanted: CellLine;
  readonly shown: CellLine;
}

/** Differs from every real cell, so it forces a redraw. */
const STALE: Cell = [-1, ' '];
/** By pen and character. Screens share their cells, or a host's garbage collector would have a million to scan. */
const CELLS: Map<string, Cell>[] = [];

function cellOf(pen: number, character: string): Cell {
  const cells = (CELLS[pen] ??= new Map<string, Cell>());
  let cell = cells.get(character);
  if (!cell) cells.set(character, (cell = [pen, character]));
  return cell;
}

/** blessed writes into the cells that it has drawn over. */
const copyOf = (cell: Cell): Cell => [cell[0], cell[1]];
const nothing = (): string => '';

/**
 * blessed's constructor would keep the screen in a list for ever, take over the process's signals and run "tmux -V",
 * and its terminfo reader misreads current files. Its drawing needs none of that, only these fields.
 */
function createScreen(cup: (row: number) => string, write: (text: string) => void): BlessedScreen {
  const { prototype } = require('blessed/lib/widgets/screen') as { prototype: object };
  const program = { cursorHidden: true, _write: write };
  const tput = { unicode: true, strings: {}, cup, sc: nothing, rc: nothing };
  return Object.assign(Object.create(prototype) as BlessedScreen, {
    program,
    tput,
    options: {},
    cursor: {},
    dattr: PLAIN_PEN,
  });
}

export class TextScreen {
  readonly pens: Pens;
  private readonly screen: BlessedScreen;
  private readonly wanted: readonly CellLine[];
  private readonly shown: readonly CellLine[];
  /** For each row, the columns between which cells have been put since the last flush. */
  private readonly changedFrom: Int32Array;
  private readonly changedTo: Int32Array;
  private runs: CellRun[] = [];
  /** Nothing where it is not known. */
  private cursor: Point | undefined;
  private drawn = '';

  /** For a window that has just been cleared. */
  constructor(
    readonly size: Size,
    depth: ColourDepth,
  ) {
    this.screen = createScreen(
      (row) => this.moveToRun(this.runs[row]),
      (text) => (this.drawn += text),
    );
    const blank = (): CellLine[] =>
      Array.from({ length: size.rows }, () => Array<Cell>(size.columns).fill(cellOf(PLAIN_PEN, ' ')));
    this.wanted = blank();
    this.shown = blank();
    this.changedFrom = new Int32Array(size.rows).fill(size.columns);
    this.changedTo = new Int32Array(size.rows);
    this.pens = new Pens(depth);
  }

  /** Whatever falls outside the window is left out. */
  put(x: number, y: number, character: string, pen: number): void {
    if (x < 0 || x >= this.size.columns || y < 0 || y >= this.size.rows) return;
    const cell = this.wanted[y][x];
    if (cell[0] === pen && cell[1] === character) return;
    this.wanted[y][x] = cellOf(pen, character);
    this.changedFrom[y] = Math.min(this.changedFrom[y], x);
    this.changedTo[y] = Math.max(this.changedTo[y], x + 1);
  }

  /**
   * What to send to make the terminal show the cells, which is nothing if it does already. A move costs less than a
   * change of colour, so all that one pen draws goes together. blessed would go over whole rows and set both colours
   * afresh at every change, so it gets each run as a row, with the pen as its default.
   */
  flush(): string {
    const { screen, pens } = this;
    if (!this.changedTo.some(Boolean)) return '';
    this.drawn = '';
    this.runsByPen().forEach((runs, pen) => {
      if (runs.length === 0) return;
      this.drawn += pens.select(pen);
      this.runs = runs;
      screen.dattr = pen;
      screen.lines = runs.map(({ wanted }) => wanted);
      screen.olines = runs.map(({ shown }) => shown);
      screen.draw(0, runs.length - 1);
    });
    // Dropped now, or the garbage collector would copy them before the next frame.
    this.runs.length = screen.lines.length = screen.olines.length = 0;
    this.cursor = undefined;
    return this.drawn;
  }

  /** The current pen comes first. */
  private runsByPen(): Map<number, CellRun[]> {
    const { changedFrom, changedTo, size } = this;
    const byPen = new Map<number, CellRun[]>().set(this.pens.current, []);
    for (let y = 0; y < size.rows; y++) {
      const wanted = this.wanted[y];
      const shown = this.shown[y];
      const to = this.wipeOverhangs(y);
      for (let x = changedFrom[y], end = x; x < to; x = Math.max(end, x + 1)) {
        const pen = wanted[x][0];
        for (end = x; end < to && wanted[end][0] === pen && wanted[end] !== shown[end];) end++;
        if (end === x) continue;
        const run: CellRun = { x, y, wanted: wanted.slice(x, end), shown: shown.slice(x, end).map(copyOf) };
        for (let column = x; column < end; column++) shown[column] = wanted[column];
        run.wanted.dirty = true;
        if (!byPen.get(pen)?.push(run)) byPen.set(pen, [run]);
      }
    }
    changedFrom.fill(size.columns);
    changedTo.fill(0);
    return byPen;
  }

  /**
   * Some fonts' blocks reach into the next cell, where a sliver would stay when the block has gone, so that cell is drawn
   * again. Returns where the row's changes now end.
   */
  private wipeOverhangs(y: number): number {
    const wanted = this.wanted[y];
    const shown = this.shown[y];
    let to = this.changedTo[y];
    for (let x = this.changedFrom[y]; x < this.changedTo[y] && x + 1 < wanted.length; x++) {
      if (shown[x][1] <= '~' || wanted[x][1] === shown[x][1] || wanted[x + 1][1] !== ' ') continue;
      shown[x + 1] = STALE;
      to = Math.max(to, x + 2);
    }
    return to;
  }

  private moveToRun(run: CellRun): string {
    const move = this.cursor ? moveBetween(this.cursor, run) : moveTo(run.x, run.y);
    const end = run.x + run.wanted.length;
    // Terminals differ on where the cursor is after the last column.
    this.cursor = end < this.size.columns ? { x: end, y: run.y } : undefined;
    return move;
  }
}
