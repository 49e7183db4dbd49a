// Where the words go: beside the LCD where there is room, and over it where not.
import { printable, wrapText } from '../../core/format';
import { LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import type { Bindings } from '../../settings/bindings';
import type { Picture } from '../output/renderer';
import type { SceneKind } from '../show';
import type { Size } from '../terminal';
import { helpLines, hintLines } from './hints';
import type { Layout } from './layout';

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** In the terminal's own colours, the LCD's, or the LCD's the other way round. */
  readonly look: 'plain' | 'lcd' | 'overlay';
}

/** The most darkness that the side of a border adds to a corner, in cells. */
const BORDER_SIDE = 1;
const IN_PLAY: readonly SceneKind[] = ['ready', 'play', 'still', 'crash'];

/** Text may come from a file, so whatever might not be one plain cell wide becomes "?". */
const label = (x: number, y: number, text: string, look: Label['look']): Label => ({
  x,
  y,
  look,
  text: printable(text).replace(/[^ -\u024f]/gu, '?'),
});

const centred = (window: Size, y: number, text: string, look: Label['look']): Label =>
  label(Math.max(0, Math.floor((window.columns - text.length) / 2)), y, text, look);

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
    const { window, layout, bindings } = this;
    const { titleRow, hintRow } = layout;
    const { kind, title, status, notice, help } = picture;
    const labels: Label[] = [];
    if (titleRow !== undefined)
      labels.push(centred(window, titleRow, status ? `${title}     ${status}` : title, 'plain'));
    else if (status) labels.push(this.inEmptiestCorner(` ${status} `, picture));

    const isInRow = notice !== undefined && this.fitsHintRow(notice);
    if (hintRow !== undefined) {
      labels.push(
        isInRow
          ? centred(window, hintRow, ` ${notice} `, 'overlay')
          : centred(window, hintRow, this.hint(kind), 'plain'),
      );
    }
    const banner = notice && !isInRow ? wrapText(notice, (line) => line.length <= layout.columns - 2) : [];
    if (hintRow === undefined && kind === 'splash') banner.push(...hintLines(kind, bindings, layout.columns, 2));
    labels.push(...this.banner(banner, 'overlay'));
    if (help) labels.push(...this.panel(helpLines(kind, bindings, layout.rows)));
    return labels;
  }

  private fitsHintRow(notice: string): boolean {
    return this.layout.hintRow !== undefined && notice.length + 2 <= this.window.columns;
  }

  private hint(kind: SceneKind): string {
    const hint = this.hints.get(kind) ?? hintLines(kind, this.bindings, this.window.columns, 1).join('');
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
  private panel(lines: readonly string[]): Label[] {
    const { rows } = this.layout;
    const width = Math.max(...lines.map((line) => line.length));
    const above = Math.max(0, Math.floor((rows - lines.length) / 2));
    return this.banner(
      Array.from({ length: rows }, (_, y) => (lines[y - above] ?? '').padEnd(width)),
      'lcd',
    );
  }

  /** So that a live figure steps aside for the snake, the food and the game's own score. */
  private inEmptiestCorner(text: string, { frame, kind }: Picture): Label {
    const { columns, rows } = this.window;
    const right = Math.max(0, columns - text.length);
    const places = [0, rows - (kind === 'replay' ? 2 : 1)].flatMap((y) =>
      [right, 0, Math.floor(right / 2)].map((x) => ({ x, y })),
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
    let dark = 0;
    for (let row = pixelAt(y - top, rows, LCD_HEIGHT); row < pixelAt(y + 1 - top, rows, LCD_HEIGHT); row++) {
      for (let column = from; column < to; column++) dark += frame[row * LCD_WIDTH + column];
    }
    return (dark * columns * rows) / (LCD_WIDTH * LCD_HEIGHT);
  }
}

export function tooSmallLabels(window: Size, needed: Size, needer: string): Label[] {
  const size = `${needed.columns}x${needed.rows}`;
  const wordings = [
    `Window too small. ${needer} needs ${size}; this is ${window.columns}x${window.rows}.`,
    `Need ${size}`,
    size,
  ];
  const wrapped = wordings.map((text) => wrapText(text, (line) => line.length <= window.columns));
  const lines = wrapped.find((candidate) => candidate.length <= window.rows) ?? wrapped[wrapped.length - 1];
  const top = Math.max(0, Math.floor((window.rows - lines.length) / 2));
  return lines.map((line, i) => centred(window, top + i, line, 'plain'));
}
