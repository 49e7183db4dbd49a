// Where the words go: beside the LCD where there is room, and over it where not.
import { wrapText } from '../../core/format';
import { printable, toAscii } from '../../core/text';
import { darkPixelsIn } from '../../lcd/boxes';
import { LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import type { Bindings } from '../../settings/bindings';
import type { Picture } from '../output/renderer';
import type { SceneKind } from '../show';
import type { Size } from '../terminal';
import { helpPage } from './help';
import { cornerHints, hintLines } from './hints';
import type { Layout } from './layout';

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** In the terminal's own colours, the LCD's, or the LCD's inverted. */
  readonly look: 'plain' | 'lcd' | 'overlay';
}

/** The most darkness that the side of a border adds to a corner, in cells. */
const BORDER_SIDE = 1;
const BESIDE_SOFT_KEY: readonly SceneKind[] = ['menu', 'games', 'list', 'page'];
/** The pixel row at which the soft key's label starts. */
const SOFT_KEY_TOP = 40;
/** Screens that get several hints in the corner, since they have no snake for the hints to hide. */
const HINTED_AT_LENGTH: readonly SceneKind[] = ['editor', 'typing'];
const HINTED_IN_CORNER: readonly SceneKind[] = ['ready', 'still', 'crash', 'replay', 'editor', 'typing'];
const IN_PLAY: readonly SceneKind[] = ['ready', 'play', 'shared', 'live', 'watching', 'still', 'crash'];

/** Latin, Greek and Cyrillic letters take one cell each. Anything else might not, so it is spelt in ASCII. */
const inCells = (text: string): string =>
  printable(text.normalize('NFC')).replace(/[^ -\u024f\u0370-\u0482\u048a-\u052f\u1e00-\u1eff]+/gu, toAscii);

const label = (x: number, y: number, text: string, look: Label['look']): Label => ({ x, y, look, text: inCells(text) });

export const centred = (window: Size, y: number, text: string, look: Label['look']): Label =>
  label(Math.max(0, Math.floor((window.columns - inCells(text).length) / 2)), y, text, look);

const spaced = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('     ');
export const statusLine = ({ status, roundTrip }: Picture): string => spaced(status, roundTrip);
export const titleLine = (picture: Picture): string => spaced(picture.title, statusLine(picture));

export class Words {
  private readonly hints = new Map<SceneKind, string>();

  constructor(
    private readonly window: Size,
    private readonly layout: Layout,
    private readonly bindings: Bindings,
  ) {}

  /** A notice never covers a game: without a row of its own, it waits until the game is paused or over. */
  hasRoomFor(notice: string, kind: SceneKind): boolean {
    return this.fitsHintRow(notice) || !IN_PLAY.includes(kind);
  }

  /** Later ones lie over earlier ones. */
  labels(picture: Picture): Label[] {
    const { window, layout } = this;
    const { titleRow, hintRow } = layout;
    const { kind, notice, help } = picture;
    const look = layout.wordsOnMargin ? 'lcd' : 'plain';
    const labels: Label[] = [];
    if (titleRow !== undefined) labels.push(centred(window, titleRow, titleLine(picture), look));
    else labels.push(...this.cornerNote(picture));

    if (help) return [...(titleRow === undefined ? [] : labels), ...this.help(kind)];

    const isInRow = notice !== undefined && this.fitsHintRow(notice);
    if (hintRow === undefined) labels.push(...this.hintsOverLcd(picture));
    else if (isInRow) labels.push(centred(window, hintRow, ` ${notice} `, 'overlay'));
    else labels.push(centred(window, hintRow, this.hint(kind), look));
    if (!notice || isInRow) return labels;
    const lines = wrapText(notice, (line) => line.length <= layout.columns - 2);
    return [...labels, ...this.banner(lines, 'overlay')];
  }

  /** The status and, if there is no hint row, the most needed hint. There is no hint while the player steers. */
  private cornerNote(picture: Picture): Label[] {
    const { kind, status } = picture;
    const isHinted = this.layout.hintRow === undefined && HINTED_IN_CORNER.includes(kind);
    const width = HINTED_AT_LENGTH.includes(kind) ? this.layout.columns / 2 : 0;
    const roundTrip = IN_PLAY.includes(kind) && picture.roundTrip;
    const text = [status, roundTrip, ...(isHinted ? hintLines(kind, this.bindings, width, 1) : [])]
      .filter(Boolean)
      .join('   ');
    return text ? [this.inEmptiestCorner(` ${text} `, picture)] : [];
  }

  /** Only where the picture is blank. */
  private hintsOverLcd(picture: Picture): Label[] {
    const { kind, frame } = picture;
    const { left, top, columns, rows } = this.layout;
    if (kind === 'splash' || kind === 'result')
      return this.banner(hintLines(kind, this.bindings, columns, kind === 'splash' ? 2 : 1), 'overlay');
    if (!BESIDE_SOFT_KEY.includes(kind)) return [];
    const room = Math.floor((rows * (LCD_HEIGHT - SOFT_KEY_TOP)) / LCD_HEIGHT + 0.5);
    const placed = cornerHints(kind, this.bindings, Math.floor(columns * 0.3)).flatMap((hints, side) =>
      hints.map((hint, i) => {
        const x = side === 0 ? left + 1 : left + columns - 1 - hint.length;
        return label(x, top + rows - Math.floor((room - 2) / 2) - hints.length + i, hint, 'lcd');
      }),
    );
    return placed.filter(({ x, y, text }) => this.darkness(frame, x, y, text.length) === 0);
  }

  private fitsHintRow(notice: string): boolean {
    return this.layout.hintRow !== undefined && notice.length + 2 <= this.window.columns;
  }

  private hint(kind: SceneKind): string {
    const hint =
      this.hints.get(kind) ??
      hintLines(kind, this.bindings, (this.layout.wordsOnMargin ? this.layout : this.window).columns, 1).join('');
    this.hints.set(kind, hint);
    return hint;
  }

  /** Across the foot of the LCD. */
  private banner(lines: readonly string[], look: Label['look']): Label[] {
    const { left, top, columns, rows } = this.layout;
    return lines.slice(0, rows).flatMap((line, i, shown) => {
      const y = top + rows - shown.length + i;
      return [label(left, y, ' '.repeat(columns), look), centred(this.window, y, line, look)];
    });
  }

  /** In place of the whole LCD. */
  private help(kind: SceneKind): Label[] {
    const { left, top, rows } = this.layout;
    const lines = helpPage(kind, this.bindings, this.layout);
    return [
      ...this.banner(Array<string>(rows).fill(''), 'lcd'),
      ...lines.map(({ x, y, text, isHeading }) => label(left + x, top + y, text, isHeading ? 'overlay' : 'lcd')),
    ];
  }

  /** Keeps the text clear of the snake, the food and the game's own score. */
  private inEmptiestCorner(text: string, { frame, kind, headerRows }: Picture): Label {
    const { left, top, columns, rows } = this.layout;
    const spare = Math.max(0, columns - text.length);
    const places = [...(kind === 'ready' && headerRows ? [] : [top]), top + rows - (kind === 'replay' ? 2 : 1)].flatMap(
      (y) => [spare, 0, Math.floor(spare / 2)].map((x) => ({ x: left + x, y })),
    );
    const covered = places.map(({ x, y }) => this.darkness(frame, x, y, text.length));
    const least = Math.min(...covered) + BORDER_SIDE;
    const { x, y } = places[covered.findIndex((darkness) => darkness <= least)];
    return label(x, y, text, 'overlay');
  }

  /** How many cells' worth of dark pixels lie under a run of cells. */
  private darkness(frame: Uint8Array, x: number, y: number, length: number): number {
    const { left, top, columns, rows } = this.layout;
    const pixelAt = (cell: number, cells: number, pixels: number): number =>
      Math.min(pixels, Math.max(0, Math.round((cell * pixels) / cells)));
    const [from, to] = [x, x + length].map((column) => pixelAt(column - left, columns, LCD_WIDTH));
    const [upper, lower] = [y, y + 1].map((row) => pixelAt(row - top, rows, LCD_HEIGHT));
    const dark = darkPixelsIn(frame, { x: from, y: upper, width: to - from, height: lower - upper });
    return (dark * columns * rows) / (LCD_WIDTH * LCD_HEIGHT);
  }
}

export function tooSmallLabels(window: Size, needed: Size, subject: string): Label[] {
  const size = `${needed.columns}x${needed.rows}`;
  const wordings = [
    `Window too small. ${subject} needs ${size}; this is ${window.columns}x${window.rows}.`,
    `Need ${size}`,
    size,
  ];
  const wrapped = wordings.map((text) => wrapText(text, (line) => line.length <= window.columns));
  const lines = wrapped.find((candidate) => candidate.length <= window.rows) ?? wrapped[wrapped.length - 1];
  const top = Math.max(0, Math.floor((window.rows - lines.length) / 2));
  return lines.map((line, i) => centred(window, top + i, line, 'plain'));
}
