// Shortens what blessed draws, and gives its numbered colours their real codes. blessed sets both colours afresh at
// every change, and moves twice to reach a cell.
import type { Layer } from '../picture/colour';

/** Colours are SGR codes, which are empty for the terminal's own. */
interface Pen {
  ink: string;
  paper: string;
  inverse: boolean;
}

/** Cells side by side, up to the column `end`. */
interface Run {
  readonly row: number;
  readonly column: number;
  readonly end: number;
  readonly text: string;
}

// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b\[([\d;]*)([HCm])|([^\x1b]+)/g;
const STYLE = /^(7;?)?(?:48;5;(\d+);?)?(?:38;5;(\d+))?$/;
/** An octant is one cell, but two UTF-16 units. */
const SECOND_HALVES = /[\udc00-\udfff]/g;
const PLAIN_PEN: Pen = { ink: '', paper: '', inverse: false };

/** Going back to a default is done by a reset, which is all that a VT100 has. */
function styleChange(from: Pen, to: Pen): string {
  const resets = (from.inverse && !to.inverse) || (from.ink && !to.ink) || (from.paper && !to.paper);
  const start = resets ? PLAIN_PEN : from;
  const codes = [
    resets && '0',
    to.inverse && !start.inverse && '7',
    to.ink !== start.ink && to.ink,
    to.paper !== start.paper && to.paper,
  ];
  return codes.some(Boolean) ? `\x1b[${codes.filter(Boolean).join(';')}m` : '';
}

/** It remembers the pen from frame to frame, so every result must reach the terminal. */
export class Compactor {
  private pen = PLAIN_PEN;
  private readonly pens = new Map([['', PLAIN_PEN]]);

  constructor(private readonly codeOf: (colour: number, layer: Layer) => string) {}

  /** A move costs less than a change of colour, so all that one pen draws goes together, starting with the pen in hand. */
  shorten(drawn: string): string {
    let output = '';
    let [cursorRow, cursorColumn] = [0, 0];
    for (const [pen, runs] of this.runsByPen(drawn)) {
      if (runs.length === 0) continue;
      output += styleChange(this.pen, pen);
      this.pen = pen;
      for (const { row, column, text, end } of runs) {
        if (row !== cursorRow || column < cursorColumn) output += `\x1b[${row};${column}H`;
        else if (column > cursorColumn) output += `\x1b[${column - cursorColumn > 1 ? column - cursorColumn : ''}C`;
        output += text;
        cursorRow = row;
        cursorColumn = end;
      }
    }
    return output;
  }

  private runsByPen(drawn: string): Map<Pen, Run[]> {
    const runs = new Map<Pen, Run[]>([[this.pen, []]]);
    let pen = PLAIN_PEN;
    let [row, column] = [1, 1];
    for (let match = TOKEN.exec(drawn); match; match = TOKEN.exec(drawn)) {
      const { 1: parameters = '', 2: command, 3: text } = match as (string | undefined)[];
      if (command === 'm') pen = this.penOf(parameters);
      else if (command === 'C') column += Number(parameters);
      else if (command === 'H')
        [row, column] = [parseInt(parameters), Number(parameters.slice(parameters.indexOf(';') + 1))];
      if (!text) continue;
      const run = { row, column, text, end: column + text.length - (text.match(SECOND_HALVES)?.length ?? 0) };
      if (!runs.get(pen)?.push(run)) runs.set(pen, [run]);
      column = run.end;
    }
    return runs;
  }

  private penOf(parameters: string): Pen {
    let pen = this.pens.get(parameters);
    if (!pen) {
      const [, inverse, paper, ink] = STYLE.exec(parameters) ?? [];
      const code = (colour: string | undefined, layer: Layer): string =>
        colour ? this.codeOf(Number(colour), layer) : '';
      pen = { ink: code(ink, 'ink'), paper: code(paper, 'paper'), inverse: Boolean(inverse) };
      this.pens.set(parameters, pen);
    }
    return pen;
  }
}
