// Where the words go: on rows of their own where the window has them, and else in the places that the screen names.
import { joinPhrases, PHRASE_GAP, wrapText } from '../../core/format';
import { isAscii, printable, toAscii } from '../../core/text';
import { NARROW_WIDTH } from '../../lcd/fit';
import { ELLIPSIS } from '../../lcd/font';
import { type Bindings, fillIn } from '../../settings/bindings';
import type { Picture } from '../output/renderer';
import type { Size } from '../terminal';

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** In the terminal's own colours, the LCD's, or the LCD's inverted. */
  readonly look: 'plain' | 'lcd' | 'overlay';
}

/** A stretch of one row that words may fill. It has a cell to spare at either end. */
export interface Space extends Omit<Label, 'text'> {
  readonly width: number;
}

/** The rows above and below the phone, where it has them. */
export interface OwnRows {
  readonly title?: Space;
  readonly hints?: Space;
}

/** Latin, Greek and Cyrillic letters take one cell each. Anything else might not, so it is spelt in ASCII. */
export function inCells(text: string): string {
  if (isAscii(text)) return text;
  return printable(text.normalize('NFC')).replace(/[^ -\u024f\u0370-\u0482\u048a-\u052f\u1e00-\u1eff]+/gu, toAscii);
}

/** Fills the spaces with as much as they hold. A line breaks between phrases if it can, but the last is filled. */
function flow(text: string, spaces: readonly Space[]): { lines: string[]; isWhole: boolean } {
  const lines: string[] = [];
  let rest = inCells(text);
  for (const { width } of spaces) {
    if (rest === '') break;
    const isCut = lines.length === spaces.length - 1 && rest.length > width;
    const room = isCut ? width - ELLIPSIS.length : width;
    const breaks = [isCut ? 0 : rest.lastIndexOf(PHRASE_GAP, room), rest.lastIndexOf(' ', room), room];
    const end = rest.length <= width ? width : Number(breaks.find((index) => index > 0));
    lines.push(isCut ? rest.slice(0, end).trimEnd() + ELLIPSIS : rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return { lines, isWhole: rest === '' };
}

const labelIn = ({ x, y, look }: Space, text: string, indent = 0): Label => ({
  x: x + indent - 1,
  y,
  look,
  text: ` ${text.replaceAll('\u00a0', ' ')} `,
});

export class Words {
  private readonly filledIn = new Map<string, string[]>();

  constructor(
    private readonly ownRows: OwnRows,
    private readonly bindings: Bindings,
  ) {}

  /** `places` has the spaces of each place on the LCD. There, a notice waits for a game that can be paused. */
  hasRoomFor(notice: string, { motion }: Picture, places: readonly Space[][] = []): boolean {
    const { hints } = this.ownRows;
    return flow(notice, hints ? [hints] : motion?.canPause ? [] : places.flat()).isWhole;
  }

  labels(picture: Picture, places: readonly Space[][] = []): Label[] {
    const { title, hints: hintRow } = this.ownRows;
    const { notice, status = '', motion, needsHints } = picture;
    const write = (lines: readonly string[], spaces: readonly Space[]): Label[] =>
      lines.map((line, i) => labelIn(spaces[i], line));
    const noticeSpaces = (hintRow ? [hintRow] : places.flat()).map((space): Space => ({ ...space, look: 'overlay' }));
    const told = notice === undefined ? undefined : write(flow(notice, noticeSpaces).lines, noticeSpaces);
    if (told && !hintRow) return told;

    const spaces = [...(title ? [title] : places.flat()), ...(hintRow && !told ? [hintRow] : [])];
    // The title gives way to a long status.
    const titled = title && !status.startsWith(picture.title) && joinPhrases(picture.title, status);
    const { lines, isWhole } = flow(titled && (titled.length <= title.width || !status) ? titled : status, spaces);
    const hintSpaces = hintRow ? [hintRow] : motion && !needsHints ? [] : (places.at(-1) ?? []);
    const usedIn = (space: Space): string | undefined => lines[spaces.indexOf(space)];
    return [...write(lines, spaces), ...(told ?? this.hints(isWhole ? picture.hints : [], hintSpaces, usedIn))];
  }

  /** At the right of each space, an even share of them, if the status has left room. */
  private hints(
    templates: readonly string[],
    spaces: readonly Space[],
    usedIn: (space: Space) => string | undefined,
  ): Label[] {
    const key = templates.join();
    let left = this.filledIn.get(key) ?? fillIn(templates, this.bindings);
    this.filledIn.set(key, left);
    return spaces.flatMap((space, i) => {
      const room = space.width - (usedIn(space)?.concat(PHRASE_GAP).length ?? 0);
      const share = Math.max(1, Math.floor(left.length / (spaces.length - i)));
      const taken: string[] = [];
      for (const hint of left)
        if (taken.length < share && [...taken, hint].join(PHRASE_GAP).length <= room) taken.push(hint);
      left = left.filter((hint) => !taken.includes(hint));
      const line = taken.join(PHRASE_GAP);
      return line ? labelIn(space, inCells(line), space.width - line.length) : [];
    });
  }
}

/** A row of its own is as wide as the phone, or wider where that is narrow and the window is not. */
export function rowSpace(y: number | undefined, columns: number, window: Size, look: Label['look']): Space | undefined {
  const width = look === 'plain' ? Math.min(window.columns, Math.max(columns, NARROW_WIDTH)) : columns;
  return y === undefined ? undefined : { x: 1 + Math.floor((window.columns - width) / 2), y, width: width - 2, look };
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
  return lines.map((text, i) => ({
    x: Math.max(0, (window.columns - text.length) >> 1),
    y: top + i,
    text,
    look: 'plain',
  }));
}
