// Puts one picture together: the LCD first, then the words, beside it where there is room and over it where not.
import { wrapText } from '../core/format';
import type { SpareRows } from '../lcd/lcd';
import type { Bindings } from '../settings/bindings';
import { type Canvas, PLAIN_STYLE, type Style } from './canvas';
import { paintLcd } from './glyphs';
import { helpLines, hintLines, type SceneKind } from './hints';
import type { Layout, Size } from './layout';
import type { LcdColours } from './themes';

/** What the phone has to show. */
export interface Scene {
  readonly kind: SceneKind;
  readonly frame: Uint8Array;
  readonly spareRows: SpareRows;
  readonly backlight: boolean;
  readonly title: string;
  /** A live figure. */
  readonly status?: string;
}

export interface Trimmings {
  readonly colours: LcdColours;
  readonly bindings: Bindings;
  readonly notice?: string;
  readonly help: boolean;
}

/** The most darkness that the side of a border adds to a corner. */
const BORDER_SIDE = 0.375;
const IN_PLAY: readonly SceneKind[] = ['ready', 'play', 'still', 'crash'];

function fitsHintRow(notice: string, layout: Layout, window: Size): boolean {
  return layout.hintRow !== undefined && notice.length + 2 <= window.columns;
}

/** A notice never covers a game: without a row of its own, it waits until the game is paused or over. */
export function canShowNotice(notice: string, kind: SceneKind, layout: Layout, window: Size): boolean {
  return fitsHintRow(notice, layout, window) || !IN_PLAY.includes(kind);
}

export function compose(
  canvas: Canvas,
  layout: Layout,
  scene: Scene,
  { colours, bindings, notice, help }: Trimmings,
): void {
  const { titleRow, hintRow } = layout;
  const overlay: Style = { foreground: colours.ink, background: colours.paper, inverse: true };
  canvas.clear();
  paintLcd(canvas, layout, scene.frame, scene.spareRows, colours);

  if (titleRow !== undefined)
    canvas.writeCentred(titleRow, [scene.title, scene.status].filter(Boolean).join('     '), PLAIN_STYLE);
  else if (scene.status) writeInEmptiestCorner(canvas, ` ${scene.status} `, overlay, scene.kind === 'replay');

  const noticeInRow = notice !== undefined && fitsHintRow(notice, layout, canvas);
  if (hintRow !== undefined) {
    if (noticeInRow) canvas.writeCentred(hintRow, ` ${notice} `, overlay);
    else canvas.writeCentred(hintRow, hintLines(scene.kind, bindings, canvas.columns, 1).join(''), PLAIN_STYLE);
  }
  const banner = notice && !noticeInRow ? wrapText(notice, (line) => line.length <= layout.columns - 2) : [];
  if (hintRow === undefined && scene.kind === 'splash')
    banner.push(...hintLines('splash', bindings, layout.columns, 2));
  writeBanner(canvas, layout, banner, overlay);

  if (help) writePanel(canvas, layout, helpLines(scene.kind, bindings, layout.rows), { ...overlay, inverse: false });
}

/** Across the foot of the LCD. */
function writeBanner(
  canvas: Canvas,
  { left, top, columns, rows }: Layout,
  lines: readonly string[],
  style: Style,
): void {
  const shown = lines.slice(0, rows);
  shown.forEach((line, i) => {
    const y = top + rows - shown.length + i;
    canvas.write(left, y, ' '.repeat(columns), style);
    canvas.writeCentred(y, line, style);
  });
}

/** In place of the whole LCD. */
function writePanel(canvas: Canvas, layout: Layout, lines: readonly string[], style: Style): void {
  const width = Math.max(...lines.map((line) => line.length));
  const above = Math.max(0, Math.floor((layout.rows - lines.length) / 2));
  const rows = Array.from({ length: layout.rows }, (_, y) => (lines[y - above] ?? '').padEnd(width));
  writeBanner(canvas, layout, rows, style);
}

/** So that the figure steps aside for the snake, the food and the game's own score. */
function writeInEmptiestCorner(canvas: Canvas, text: string, style: Style, aboveProgressLine: boolean): void {
  const right = Math.max(0, canvas.columns - text.length);
  const places = [0, canvas.rows - (aboveProgressLine ? 2 : 1)].flatMap((y) =>
    [right, 0, Math.floor(right / 2)].map((x) => ({ x, y })),
  );
  const covered = ({ x, y }: { x: number; y: number }): number => {
    const start = y * canvas.columns + x;
    return canvas.darkness.subarray(start, start + text.length).reduce((sum, darkness) => sum + darkness, 0);
  };
  const least = Math.min(...places.map(covered)) + BORDER_SIDE;
  const { x, y } = places.find((place) => covered(place) <= least) ?? places[0];
  canvas.write(x, y, text, style);
}

export function composeTooSmall(canvas: Canvas, needed: Size, needer = 'snake3310'): void {
  const size = `${needed.columns}x${needed.rows}`;
  const wordings = [
    `Window too small. ${needer} needs ${size}; this is ${canvas.columns}x${canvas.rows}.`,
    `Need ${size}`,
    size,
  ];
  const wrapped = wordings.map((text) => wrapText(text, (line) => line.length <= canvas.columns));
  const lines = wrapped.find((candidate) => candidate.length <= canvas.rows) ?? wrapped[wrapped.length - 1];
  const top = Math.max(0, Math.floor((canvas.rows - lines.length) / 2));
  canvas.clear();
  lines.forEach((line, i) => canvas.writeCentred(top + i, line, PLAIN_STYLE));
}
