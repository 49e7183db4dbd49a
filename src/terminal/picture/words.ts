// Where the words go: beside the LCD where there is room, and on its blank parts where not.
import { joinPhrases, PHRASE_GAP, wrapText } from '../../core/format';
import { isAscii, printable, toAscii } from '../../core/text';
import type { Bindings } from '../../settings/bindings';
import type { Picture } from '../output/renderer';
import type { SceneKind } from '../show';
import type { Size } from '../terminal';
import type { Blanks, Line } from './blanks';
import { helpPage } from './help';
import { cornerHints, hasSoftKey, hintLine, hintsOnLcd } from './hints';
import type { Layout } from './layout';

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** In the terminal's own colours, the LCD's, or the LCD's inverted. */
  readonly look: 'plain' | 'lcd' | 'overlay';
}

const LIVE: readonly SceneKind[] = ['live', 'watching'];
const IN_PLAY: readonly SceneKind[] = ['ready', 'play', 'shared', ...LIVE, 'still', 'crash'];

/** Latin, Greek and Cyrillic letters take one cell each. Anything else might not, so it is spelt in ASCII. */
function inCells(text: string): string {
  if (isAscii(text)) return text;
  return printable(text.normalize('NFC')).replace(/[^ -\u024f\u0370-\u0482\u048a-\u052f\u1e00-\u1eff]+/gu, toAscii);
}

const label = (x: number, y: number, text: string, look: Label['look']): Label => ({ x, y, look, text: inCells(text) });

export const centred = (window: Size, y: number, text: string, look: Label['look']): Label =>
  label(Math.max(0, Math.floor((window.columns - inCells(text).length) / 2)), y, text, look);

export const statusLine = ({ status, roundTrip }: Picture): string => joinPhrases(status, roundTrip) ?? '';

/** The title gives way to a long status. */
export function titleLine(picture: Picture, width: number): string {
  const status = statusLine(picture);
  const both = status ? `${picture.title}     ${status}` : picture.title;
  return both.length <= width ? both : status || picture.title;
}

const inLook = (lines: readonly Line[] | undefined, look: Label['look']): Label[] =>
  lines?.map(({ x, y, text, isOnWall }) => ({ x, y, text, look: isOnWall ? 'overlay' : look })) ?? [];

/** The first of the lists, each shorter than the last, for which `place` finds room. */
function asManyAsFit(items: readonly string[], place: (some: string[]) => Line[] | undefined): Line[] | undefined {
  for (let count = items.length; count > 0; count--) {
    const lines = place(items.slice(0, count));
    if (lines) return lines;
  }
  return undefined;
}

/** Between the lines of a page it would look like a part of it, and on a live field it would be in the way. */
function placeNotice(notice: string, kind: SceneKind, blanks: Blanks): Line[] | undefined {
  blanks.keepClear();
  const isBesideBody = hasSoftKey(kind) || LIVE.includes(kind);
  return isBesideBody ? blanks.flow(inCells(notice)) : blanks.flowAnywhere(inCells(notice));
}

export class Words {
  private readonly hintLines = new Map<string, string>();

  constructor(
    private readonly window: Size,
    private readonly layout: Layout,
    private readonly bindings: Bindings,
  ) {}

  /** Without a row of its own, a notice waits until the game is paused or over. A live game may never be either. */
  hasRoomFor(notice: string, picture: Picture, blanks: Blanks): boolean {
    if (this.layout.hintRow !== undefined) return inCells(notice).length + 2 <= this.window.columns;
    if (IN_PLAY.includes(picture.kind) && !LIVE.includes(picture.kind)) return false;
    if (!hasSoftKey(picture.kind)) this.status({ ...picture, notice }, blanks);
    return placeNotice(notice, picture.kind, blanks) !== undefined;
  }

  /** Later ones lie over earlier ones. */
  labels(picture: Picture, blanks: Blanks): Label[] {
    const { window, layout } = this;
    const { titleRow, hintRow } = layout;
    const { kind, notice, help } = picture;
    const look = layout.wordsOnMargin ? 'lcd' : 'plain';
    const title = titleRow === undefined ? [] : [centred(window, titleRow, titleLine(picture, window.columns), look)];
    if (help) return [...title, ...this.help(picture)];
    const place = (): Label[] =>
      inLook(notice === undefined || hintRow !== undefined ? undefined : placeNotice(notice, kind, blanks), 'overlay');
    // In a menu a notice gets the best place, since what a row says of itself can wait.
    const first = hasSoftKey(kind) ? place() : undefined;
    const head = [...title, ...this.status(picture, blanks)];
    if (hintRow !== undefined)
      return [
        ...head,
        centred(window, hintRow, notice ? ` ${notice} ` : this.hint(picture), notice ? 'overlay' : look),
      ];
    return [...head, ...(first ?? place()), ...this.hintsOnLcd(picture, blanks)];
  }

  private status(picture: Picture, blanks: Blanks): Label[] {
    const text = IN_PLAY.includes(picture.kind) ? statusLine(picture) : picture.status;
    if (!text || this.layout.titleRow !== undefined) return [];
    const makesWay = picture.notice !== undefined && LIVE.includes(picture.kind);
    const aside = makesWay ? blanks.stack([inCells(text)], 'right') : undefined;
    return inLook(aside ?? blanks.flowAnywhere(inCells(text)), 'lcd');
  }

  private hintsOnLcd(picture: Picture, blanks: Blanks): Label[] {
    if (hasSoftKey(picture.kind)) {
      const { left, right } = cornerHints(picture, this.bindings, Math.round(this.layout.columns * 0.3) - 2);
      const lines = [
        asManyAsFit(left, (some) => blanks.stack(some, 'left')),
        asManyAsFit(right, (some) => blanks.stack(some, 'right')),
      ];
      return lines.flatMap((placed) => inLook(placed, 'lcd'));
    }
    const hints = hintsOnLcd(picture, this.bindings);
    // The first two matter most. If they do not fit together, they may stand either side of the status.
    const firstTwo = hints.slice(0, 2);
    const flowed =
      asManyAsFit(hints, (some) => (some.length > 1 ? blanks.flow(some.join(PHRASE_GAP)) : undefined)) ??
      firstTwo.flatMap((hint) => blanks.flow(hint) ?? []);
    const hasHeader = IN_PLAY.includes(picture.kind) && picture.fit.body.top > 0;
    const keepsOffField =
      hasHeader || picture.kind === 'watching' || (picture.kind === 'live' && picture.notice !== undefined);
    if (flowed.length > 0 || keepsOffField) return inLook(flowed, 'lcd');
    return inLook(
      asManyAsFit(firstTwo, (some) => blanks.flowAnywhere(some.join(PHRASE_GAP))),
      'lcd',
    );
  }

  private hint(picture: Picture): string {
    const key = `${picture.kind} ${picture.more} ${picture.hints?.join()}`;
    const { columns } = this.layout.wordsOnMargin ? this.layout : this.window;
    const hint = this.hintLines.get(key) ?? hintLine(picture, this.bindings, columns);
    this.hintLines.set(key, hint);
    return hint;
  }

  /** In place of the whole LCD. */
  private help(picture: Picture): Label[] {
    const { left, top, columns, rows } = this.layout;
    const lines = helpPage(picture, this.bindings, this.layout);
    return [
      ...Array.from({ length: rows }, (_, row) => label(left, top + row, ' '.repeat(columns), 'lcd')),
      ...lines.map(({ x, y, text, isHeading }) => label(left + x, top + y, text, isHeading ? 'overlay' : 'lcd')),
    ];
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
