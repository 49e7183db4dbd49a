// Asks the terminal what it can draw. Only two questions are safe everywhere, so each of the others waits for an answer
// that shows it will be understood. docs/terminals.md lists them.
import type { Size } from '../terminal';
import { CSI } from './modes';
import type { CellSize } from './pixel-protocol';

const NAME_AND_ATTRIBUTES = `${CSI}>q${CSI}c`;
const CELL_AND_WINDOW_SIZE = `${CSI}16t${CSI}14t`;
const SIXEL_AREA = `${CSI}?2;1;0S`;
const KITTY_GRAPHICS = '\x1b_Gi=3310,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
/** Asks where one block leaves the cursor. Some East Asian set-ups draw it two cells wide. */
const BLOCK_WIDTH = `${CSI}H▀${CSI}6n`;

const KITTY_NAMES = /^(kitty|ghostty|wezterm|konsole)/i;
const SIXEL_ATTRIBUTE = '4';
/** xterm tells no size larger than this. */
const XTERM_LIMIT = 1000;
const CELL_SIZES = Array.from({ length: 125 }, (_, i) => i + 4);

/** What the terminal has said. */
export interface Answers {
  readonly name?: string;
  readonly hasSixel?: boolean;
  readonly hasKitty?: boolean;
  readonly cell?: CellSize;
  readonly blocksAreWide?: boolean;
}

/** The sizes that a cell may have, if so many make up a window, perhaps with a part of one left over. Largest first. */
function possibleSizes(pixels: number, cells: number): number[] {
  return CELL_SIZES.filter((size) =>
    pixels === XTERM_LIMIT ? size * (cells + 1) > pixels : Math.floor(pixels / size) === cells,
  ).reverse();
}

/** Lengths for empty images, a little shorter than the window. */
const rulersFor = (pixels: number): number[] =>
  [0.9, 0.88, 0.86, 0.84, 0.82].map((share) => Math.floor(share * pixels));

/** The size of a cell that explains how many cells each ruler covered. */
function fitRulers(pixels: number, cells: number, covered: readonly number[]): number {
  const fits = (size: number): boolean =>
    rulersFor(pixels).every((length, i) => Math.ceil(length / size) === covered[i]);
  return possibleSizes(pixels, cells).find(fits) ?? (pixels === XTERM_LIMIT ? NaN : pixels / cells);
}

export class Inquiry {
  answers: Answers = {};

  private questions = '';
  private readonly asked = new Set<string>();
  private knowsPixels = false;
  private isSized = false;
  /** Set while a report of the cursor's place is expected. At any other time the same bytes are a function key. */
  private onPosition: ((row: number, column: number) => void) | undefined;

  constructor(private readonly window: () => Size) {}

  get hasQuestions(): boolean {
    return this.questions !== '';
  }

  /** Those that ask where the cursor ends up do, so the screen must be cleared after them. */
  get questionsDraw(): boolean {
    return this.questions.includes(`${CSI}6n`);
  }

  takeQuestions(): string {
    const { questions } = this;
    this.questions = '';
    return questions;
  }

  askWhatItIs(): void {
    this.askOnce(NAME_AND_ATTRIBUTES);
  }

  askBlockWidth(): void {
    if (!this.askOnce(BLOCK_WIDTH)) return;
    this.onPosition = (row, column) => {
      this.onPosition = undefined;
      if (row === 1 && column === 3) this.learn({ blocksAreWide: true });
    };
  }

  /** Again after each resize, which may come from a change of font. */
  askCellSize(): void {
    if (!this.knowsPixels || this.questions.includes(CELL_AND_WINDOW_SIZE)) return;
    this.isSized = false;
    this.questions += CELL_AND_WINDOW_SIZE + (this.answers.hasSixel ? SIXEL_AREA : '');
  }

  /** Every question that was sent has been answered or ignored. */
  settle(): void {
    this.onPosition = undefined;
  }

  hear(reply: string): void {
    const body = reply.slice(1);
    const numbers = (body.match(/\d+/g) ?? []).map(Number);
    const { columns, rows } = this.window();
    if (body.startsWith('P>|')) this.learn({ name: body.slice('P>|'.length, -2) });
    else if (/^\[\?[\d;]+c$/.test(body)) this.hearAttributes(body.slice(2, -1).split(';').slice(1));
    else if (body.startsWith('_Gi=3310;OK')) this.learn({ hasKitty: true });
    else if (/^\[6;\d+;\d+t$/.test(body)) this.learnCell(numbers[2], numbers[1]);
    else if (/^\[4;\d+;\d+t$/.test(body)) this.learnCell(numbers[2] / columns, numbers[1] / rows);
    else if (/^\[\?2;0;\d+;\d+S$/.test(body)) this.hearSixelArea(numbers[2], numbers[3]);
    else if (/^\[\d+;\d+R$/.test(body)) this.onPosition?.(numbers[0], numbers[1]);
  }

  private askOnce(question: string): boolean {
    if (this.asked.has(question)) return false;
    this.asked.add(question);
    this.questions += question;
    return true;
  }

  /** The answers are replaced only when they change, so that they can be compared by identity. */
  private learn(news: Answers): void {
    const answers = { ...this.answers, ...news };
    if (JSON.stringify(answers) !== JSON.stringify(this.answers)) this.answers = answers;
  }

  private hearAttributes(attributes: readonly string[]): void {
    if (!this.asked.has(NAME_AND_ATTRIBUTES) || this.answers.hasSixel !== undefined) return;
    const hasSixel = attributes.includes(SIXEL_ATTRIBUTE);
    const mayHaveKitty = KITTY_NAMES.test(this.answers.name ?? '');
    this.learn({ hasSixel });
    this.knowsPixels = hasSixel || mayHaveKitty;
    if (mayHaveKitty) this.askOnce(KITTY_GRAPHICS);
    this.askCellSize();
  }

  /** The questions go from the surest to the least sure, so the first sensible answer stands. */
  private learnCell(across: number, down: number): void {
    const [width, height] = [Math.floor(across), Math.floor(down)];
    if (this.isSized || !CELL_SIZES.includes(width) || !CELL_SIZES.includes(height)) return;
    this.isSized = true;
    this.learn({ cell: { width, height } });
  }

  /** Where the window's size leaves the cell's in doubt, xterm's cells are counted under empty images. */
  private hearSixelArea(width: number, height: number): void {
    const { columns, rows } = this.window();
    const isInDoubt = possibleSizes(width, columns).length > 1 || possibleSizes(height, rows).length > 1;
    if (!isInDoubt || !/^xterm\(/i.test(this.answers.name ?? '')) return this.learnCell(width / columns, height / rows);
    if (this.isSized) return;
    const heights = rulersFor(height);
    const rulers = rulersFor(width).map((length, i) => `${CSI}H\x1bP0;1q"1;1;${length};${heights[i]}\x1b\\${CSI}6n`);
    // Mode 8452 leaves the cursor to the right of an image.
    this.questions += `${CSI}?8452h${rulers.join('')}${CSI}?8452l`;
    const [across, down]: number[][] = [[], []];
    this.onPosition = (row, column) => {
      down.push(row);
      if (across.push(column - 1) < rulers.length) return;
      this.onPosition = undefined;
      this.learnCell(fitRulers(width, columns, across), fitRulers(height, rows, down));
    };
  }
}
