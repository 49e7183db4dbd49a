// The parts that the phone builds its screens from.
import { wrapText } from '../core/format';
import { type Fit, PICTURE_FIT, type WordPlace } from './fit';
import { ELLIPSIS, type Font } from './font';
import { BOLD } from './fonts/bold';
import { LARGE } from './fonts/large';
import { PATH_DIGITS } from './fonts/path-digits';
import { PLAIN } from './fonts/plain';
import { TINY } from './fonts/tiny';
import { INK, type Lcd, LCD_HEIGHT, LCD_WIDTH, PAPER, type Shade, TEXT_MARGIN, TEXT_RIGHT } from './lcd';
import { type Sprite, sprite } from './sprite';

export const LIST_ROWS = 3;
export const LIST_BAR_WIDTH = 78;
export const PAGE_LINES = 4;
export const SMALL_PAGE_LINES = 5;
export const MAX_BARS = 9;

export interface ListRow {
  readonly label: string;
  readonly icon?: Sprite;
  /** Small print at the right. */
  readonly aside?: string;
}

const PAGE_WIDTH = TEXT_RIGHT - TEXT_MARGIN;
const LIST_TOP = 7;
const ROW_HEIGHT = 10;
/** Four columns for a narrow window to close up, and one to stay. */
const ROW_GAP = 5;
const TRACK_X = 81;
const THUMB = sprite(`
  ##.
  o.#
  o.#
  o.#
  o.#
  o.#
  ##.
`);

/** The line above the soft key, and the corners on either side of it. */
export const ABOVE_KEY: WordPlace = { x: 0, y: 38, width: LCD_WIDTH, height: 2 };
export const CORNERS: readonly WordPlace[] = [0, 61].map((x) => ({ x, y: 40, width: 23, height: 8 }));

/** For any screen with a soft key. */
export const PAGE_FIT: Fit = { spareRows: [36, 37], places: [ABOVE_KEY, ...CORNERS] };

/** For a page that is full down to the row 37. No letter of its soft key may hang below the line. */
const FULL_PAGE_FIT: Fit = { ...PAGE_FIT, spareRows: [39, 47] };

export const LIST_FIT: Fit = {
  ...PAGE_FIT,
  bands: [
    { top: 0, bottom: LIST_TOP },
    ...Array.from({ length: LIST_ROWS }, (_, i) => ({
      top: LIST_TOP + i * ROW_HEIGHT,
      bottom: LIST_TOP + (i + 1) * ROW_HEIGHT,
      fixedFrom: LIST_BAR_WIDTH,
    })),
  ],
};

/** For `drawMessage`, with a moving picture from the column `fixedFrom` on. */
export const messageFit = (fixedFrom?: number): Fit => ({
  ...PICTURE_FIT,
  bands: [{ top: 0, bottom: LCD_HEIGHT, fixedFrom, isIndented: true }],
});

/** The first font in which the text fits, or else the last. */
export function fontToFit(text: string, width: number, fonts: readonly Font[]): Font {
  return fonts.find((font) => font.measure(text) <= width + 1) ?? fonts[fonts.length - 1];
}

/** In the largest font that `room` holds, or else cut short. Every font stands on `baseline`. */
export function drawToFit(
  lcd: Lcd,
  text: string,
  x: number,
  baseline: number,
  room: number,
  shade: Shade = INK,
  fonts = [BOLD, PLAIN, TINY],
): void {
  const font = fontToFit(text, room - 1, fonts);
  font.draw(lcd, font.cut(text, room), x, baseline - font.capHeight, shade);
}

export function drawSoftKey(lcd: Lcd, label: string): void {
  BOLD.drawCentred(lcd, label, LCD_WIDTH / 2, 40);
}

/** The line above one of the phone's own lists, such as "8-1-2". */
export function drawPath(lcd: Lcd, path: string): void {
  PATH_DIGITS.drawRight(lcd, path, LCD_WIDTH, 0);
}

/** The line above one of our lists. */
export function drawTitle(lcd: Lcd, title: string, aside = ''): void {
  TINY.draw(lcd, TINY.cut(title, LCD_WIDTH - 4 - ROW_GAP - TINY.measure(aside)), 2, 1);
  TINY.drawRight(lcd, aside, LCD_WIDTH, 1);
}

/** Three rows from `top`, wrapping round the end, beside a scroll bar. */
export function drawList(lcd: Lcd, rows: readonly ListRow[], selected: number, top: number): void {
  for (let i = 0; i < Math.min(LIST_ROWS, rows.length); i++) {
    const index = (top + i) % rows.length;
    drawListRow(lcd, rows[index], LIST_TOP + i * ROW_HEIGHT, index === selected);
  }
  const trackHeight = LIST_ROWS * ROW_HEIGHT;
  const offset = Math.floor(((trackHeight - THUMB.height) * selected) / Math.max(1, rows.length - 1));
  lcd.fill(TRACK_X, LIST_TOP, 1, trackHeight);
  lcd.stamp(THUMB, TRACK_X, LIST_TOP + offset);
}

function drawListRow(lcd: Lcd, { label, icon, aside = '' }: ListRow, y: number, selected: boolean): void {
  const shade = selected ? PAPER : INK;
  if (selected) lcd.fill(0, y, LIST_BAR_WIDTH, ROW_HEIGHT);
  const indent = icon ? icon.width + 2 : 0;
  if (icon) lcd.stamp(icon, 2, y + 1, shade);
  const room = LIST_BAR_WIDTH - 1 - indent - (aside ? TINY.measure(aside) + ROW_GAP + 2 : ROW_GAP);
  drawToFit(lcd, label, 2 + indent, y + 8, room, shade);
  TINY.drawRight(lcd, aside, LIST_BAR_WIDTH - 1, y + 3, shade);
}

/** Up to three lines in the large font, each in a smaller one if it would be wider than `width`. */
export function drawMessage(lcd: Lcd, lines: readonly string[], width = LCD_WIDTH - ROW_GAP): void {
  lines.forEach((line, i) => drawToFit(lcd, line, 0, 14 + 15 * i, width + 1, INK, [LARGE, BOLD, PLAIN, TINY]));
}

export interface Page {
  readonly title?: string;
  /** Drawn before the title. */
  readonly icon?: Sprite;
  /** Small print at the right of the title. */
  readonly aside?: string;
  /** In small print, the text after a tab is aligned to the right. */
  readonly text: string;
  readonly isSmall?: boolean;
  /** Its main facts in one line, if those are not all of its text. */
  readonly summary?: string;
}

/** Starts each sentence on a line of its own. */
export const inSentences = (text: string): string => text.replaceAll('. ', '.\n');

export function pageLines(text: string, font = PLAIN): string[] {
  return text.split('\n').flatMap((paragraph) => wrapText(paragraph, (line) => font.measure(line) <= PAGE_WIDTH));
}

export function pageFit({ text, isSmall }: Page): Fit {
  return isSmall && pageLines(text, TINY).length >= SMALL_PAGE_LINES ? FULL_PAGE_FIT : PAGE_FIT;
}

/** As many as there is room for. */
function firstLines(text: string, font: Font, count: number): string[] {
  const lines = pageLines(text, font);
  if (lines.length > count) lines[count - 1] = font.cut(lines[count - 1] + ELLIPSIS, PAGE_WIDTH);
  return lines.slice(0, count);
}

/** Four lines above the soft key, the title among them, or else the title and five of small print. */
export function drawPage(lcd: Lcd, { title = '', icon, aside = '', text, isSmall }: Page): void {
  const indent = icon ? icon.width + 2 : 0;
  if (icon) lcd.stamp(icon, TEXT_MARGIN, 1);
  const room = PAGE_WIDTH - indent - TINY.measure(aside);
  drawToFit(lcd, title, TEXT_MARGIN + indent, 1 + BOLD.capHeight, room);
  TINY.drawRight(lcd, aside, TEXT_RIGHT, 3);
  if (isSmall) {
    firstLines(text, TINY, SMALL_PAGE_LINES).forEach((line, i, { length }) => {
      const y = (length < SMALL_PAGE_LINES ? 11 : 9) + 6 * i;
      const [left, right = ''] = line.split('\t');
      TINY.draw(lcd, left, TEXT_MARGIN, y);
      TINY.drawRight(lcd, right, TEXT_RIGHT, y);
    });
  } else {
    const first = title ? 1 : 0;
    firstLines(text, PLAIN, PAGE_LINES - first).forEach((line, i) =>
      PLAIN.draw(lcd, line, TEXT_MARGIN, 1 + 9 * (first + i)),
    );
  }
}

export function drawLevelBars(lcd: Lcd, filled: number, count: number): void {
  for (let i = 0; i < count; i++) {
    const x = 5 + 8 * i;
    const height = 6 + 2 * i;
    if (i < filled) lcd.fill(x, 35 - height, 4, height);
    lcd.fill(x + 5, 36 - height, 1, height);
    lcd.fill(x + 1, 36, 5, 1);
  }
}
