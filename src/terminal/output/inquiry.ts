// Asks the terminal what it can draw. Only two questions are safe everywhere, so each of the others waits for an answer
// that shows it will be understood.
import { type Quirks, quirksOf } from '../quirks';
import type { Size } from '../terminal';
import {
  measureByRulers,
  measureCell,
  type Measurement,
  measureXtermCell,
  type Reports,
  RULER_COUNT,
  rulerQuestions,
} from './cell-size';
import { CSI } from './modes';
import type { CellSize } from './pixel-protocol';

const NAME_AND_ATTRIBUTES = `${CSI}>q${CSI}c`;
const CELL_AND_WINDOW_SIZE = `${CSI}16t${CSI}14t`;
const SIXEL_AREA = `${CSI}?2;1;0S`;
const KITTY_GRAPHICS = '\x1b_Gi=3310,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const BACKGROUND = '\x1b]11;?\x1b\\';
/** Asks where one block leaves the cursor. Some East Asian set-ups draw it two cells wide. */
const BLOCK_WIDTH = `${CSI}H▀${CSI}6n`;

const SIXEL_ATTRIBUTE = '4';
/** It takes the first two hex digits of each channel, which has two or four. */
const BACKGROUND_REPLY = /^\]11;rgba?:([\da-f]{2})[\da-f]*\/([\da-f]{2})[\da-f]*\/([\da-f]{2})/i;

/** What the terminal has said. */
export interface Answers extends Measurement {
  readonly name?: string;
  readonly quirks?: Quirks;
  readonly hasSixel?: boolean;
  readonly hasKitty?: boolean;
  /** As 0xRRGGBB. */
  readonly background?: number;
  readonly blocksAreWide?: boolean;
}

export class Inquiry {
  answers: Answers = {};

  private questions = '';
  private readonly asked = new Set<string>();
  private reports: Reports = {};
  /** Set while a report of the cursor's place is expected. At any other time the same bytes are a function key. */
  private onPosition: ((row: number, column: number) => void) | undefined;

  constructor(private readonly window: () => Size) {}

  get hasQuestions(): boolean {
    return this.questions !== '';
  }

  /** Whether the questions leave marks on the screen, as those do that ask where the cursor ends up. */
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

  /** Call again whenever the font, or the display that the window is on, may have changed. */
  askCellSize(): void {
    const { hasSixel, quirks = {} } = this.answers;
    if (!hasSixel && !quirks.mayHaveKitty) return;
    const questions = (quirks.reportsPoints ? '' : CELL_AND_WINDOW_SIZE) + (hasSixel ? SIXEL_AREA : '');
    if (this.questions.includes(questions)) return;
    this.reports = {};
    this.questions += questions + (quirks.fillsHoles ? BACKGROUND : '');
  }

  /** Call once every question that was sent has been answered or ignored. */
  settle(): void {
    this.onPosition = undefined;
  }

  handleReply(reply: string): void {
    const body = reply.slice(1);
    const [first, second, third, fourth] = (body.match(/\d+/g) ?? []).map(Number);
    const background = BACKGROUND_REPLY.exec(body)?.slice(1).join('');
    if (body.startsWith('P>|')) this.learn({ name: body.slice('P>|'.length, -2) });
    else if (/^\[\?[\d;]+c$/.test(body)) this.hearAttributes(body.slice(2, -1));
    else if (body.startsWith('_Gi=3310;OK')) this.learn({ hasKitty: true });
    else if (background) this.learn({ background: parseInt(background, 16) });
    else if (/^\[6;\d+;\d+t$/.test(body)) this.hearSize('cell', { width: third, height: second });
    else if (/^\[4;\d+;\d+t$/.test(body)) this.hearSize('window', { width: third, height: second });
    else if (/^\[\?2;0;\d+;\d+S$/.test(body)) this.hearSize('sixelArea', { width: third, height: fourth });
    else if (/^\[\d+;\d+R$/.test(body)) this.onPosition?.(first, second);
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

  private hearAttributes(attributes: string): void {
    if (!this.asked.has(NAME_AND_ATTRIBUTES) || this.answers.quirks) return;
    const quirks = quirksOf(this.answers.name, attributes);
    this.learn({ quirks, hasSixel: attributes.split(';').slice(1).includes(SIXEL_ATTRIBUTE) });
    if (quirks.mayHaveKitty) this.askOnce(KITTY_GRAPHICS);
    this.askCellSize();
  }

  /** A terminal that does not know a size reports 0. */
  private hearSize(kind: keyof Reports, size: CellSize): void {
    const { reports, answers } = this;
    if (size.width === 0 || size.height === 0) return;
    reports[kind] = size;
    if (!/^xterm\(/i.test(answers.name ?? '')) this.learn(measureCell(reports, this.window(), answers.quirks ?? {}));
    else if (reports.cell) this.learn(measureCell({ cell: reports.cell }, this.window(), {}));
    else if (kind === 'sixelArea') this.hearXtermArea(size);
  }

  /** Where the area leaves the size of xterm's cells in doubt, they are counted under empty images. */
  private hearXtermArea(area: CellSize): void {
    const window = this.window();
    const measurement = measureXtermCell(area, window);
    if (measurement) return this.learn(measurement);
    this.questions += rulerQuestions(area);
    const covered: Size[] = [];
    this.onPosition = (row, column) => {
      if (covered.push({ columns: column - 1, rows: row }) < RULER_COUNT) return;
      this.onPosition = undefined;
      this.learn(measureByRulers(area, window, covered));
    };
  }
}
