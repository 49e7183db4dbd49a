// A pen is a style as a number. These are the pens of one screen, and the shortest codes that lead from one to another.
import type { ColourDepth } from '../capabilities';
import { type Colour, type Layer, sgrCode, type Style } from '../picture/colour';

/** Colours are SGR codes, which are empty for the terminal's own. */
interface Pen {
  readonly ink: string;
  readonly paper: string;
  readonly inverse: boolean;
  readonly bold: boolean;
}

export const PLAIN_PEN = 0;
const PLAIN: Pen = { ink: '', paper: '', inverse: false, bold: false };
const PARTS = Object.keys(PLAIN) as (keyof Pen)[];

/** Going back to a default is done by a reset, which is all that a VT100 has. One with colours can end inverse video alone. */
function styleChange(from: Pen, to: Pen): string {
  const resets = PARTS.some((part) => from[part] && !to[part] && !(part === 'inverse' && to.ink));
  const start = resets ? PLAIN : from;
  const codes = [
    resets && '0',
    to.bold && !start.bold && '1',
    to.inverse !== start.inverse && (to.inverse ? '7' : '27'),
    to.ink !== start.ink && to.ink,
    to.paper !== start.paper && to.paper,
  ];
  return codes.some(Boolean) ? `\x1b[${codes.filter(Boolean).join(';')}m` : '';
}

/** It tracks the terminal's current pen from frame to frame, so every result of `select` must be sent. */
export class Pens {
  current = PLAIN_PEN;
  private readonly pens = [PLAIN];
  private readonly numbers = new Map<string, number>();
  private readonly changes: string[][] = [];

  constructor(private readonly depth: ColourDepth) {}

  numberOf({ ink, paper, inverse = false, bold = false }: Style): number {
    const code = (colour: Colour | undefined, layer: Layer): string =>
      colour && this.depth !== 0 ? sgrCode(colour, this.depth, layer) : '';
    const key = `${ink?.rgb} ${ink?.basic} ${paper?.rgb} ${paper?.basic} ${inverse} ${bold}`;
    let number = this.numbers.get(key);
    if (number === undefined) {
      const pen = { ink: code(ink, 'ink'), paper: code(paper, 'paper'), inverse, bold };
      // Styles that the terminal cannot tell apart are one pen.
      number = this.pens.findIndex((other) => PARTS.every((part) => other[part] === pen[part]));
      if (number === -1) number = this.pens.push(pen) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }

  /** What to send to change to this pen. */
  select(number: number): string {
    const from = this.current;
    this.current = number;
    return ((this.changes[from] ??= [])[number] ??= styleChange(this.pens[from], this.pens[number]));
  }
}
