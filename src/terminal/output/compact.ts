// Shortens what blessed draws, and gives its numbered colours their real codes. blessed sets both colours afresh at
// every change, and moves twice to reach a cell.
import type { Layer } from '../picture/colour';

/** Colours are SGR codes, which are empty for the terminal's own. */
interface Pen {
  ink: string;
  paper: string;
  inverse: boolean;
}

// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b\[([\d;]*)([HCm])|([^\x1b]+)/g;
const STYLE = /^(7;?)?(?:48;5;(\d+);?)?(?:38;5;(\d+))?$/;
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
  private readonly pens = new Map<string, Pen>();

  constructor(private readonly codeOf: (colour: number, layer: Layer) => string) {}

  shorten(drawn: string): string {
    let wanted = PLAIN_PEN;
    let [row, column] = [1, 1];
    let [cursorRow, cursorColumn] = [0, 0];
    let output = '';
    for (let match = TOKEN.exec(drawn); match; match = TOKEN.exec(drawn)) {
      const [, parameters = '', command, text] = match as (string | undefined)[];
      if (command === 'm') wanted = this.penOf(parameters);
      else if (command === 'C') column += Number(parameters);
      else if (command === 'H')
        [row, column] = [parseInt(parameters), Number(parameters.slice(parameters.indexOf(';') + 1))];
      if (!text) continue;

      if (row !== cursorRow) output += `\x1b[${row};${column}H`;
      else if (column !== cursorColumn) output += `\x1b[${column - cursorColumn}C`;
      output += wanted === this.pen ? text : styleChange(this.pen, wanted) + text;
      column += [...text].length;
      [this.pen, cursorRow, cursorColumn] = [wanted, row, column];
    }
    return output;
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
