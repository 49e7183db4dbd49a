// Draws in character cells. Only the cells whose pixels have changed, and the rows whose words have, are composed again.
import { changedSpans, LCD_HEIGHT, LCD_WIDTH, PAPER, WHOLE_ROW } from '../../lcd/lcd';
import { Backdrop } from '../picture/backdrop';
import { Glyphs } from '../picture/glyphs';
import { helpLabels } from '../picture/help';
import type { Layout } from '../picture/layout';
import { SHADE_PARTS } from '../picture/raster';
import { partColours, type PartColours, withMoreContrast } from '../picture/themes';
import { type Label, rowSpace, type Space, Words } from '../picture/words';
import type { Size } from '../terminal';
import { changedLabelRows, writeLabel } from './labels';
import type { Look, Picture, Renderer } from './renderer';
import { TextScreen } from './text-screen';

export class TextRenderer implements Renderer {
  private readonly screen: TextScreen;
  private readonly words: Words;
  private readonly backdrop: Backdrop;
  /** By the backlight, the shade of the ink and that of the paper. Each is made when it is first needed. */
  private readonly lcdPens: (number[] | undefined)[][] = [];
  /** With the backlight off, and on. */
  private readonly palettes: readonly PartColours[];
  private glyphs: Glyphs | undefined;
  /** The spaces of each place that the last screen named. */
  private places: Space[][] = [];
  private readonly frame = new Uint8Array(LCD_WIDTH * LCD_HEIGHT);
  private shown: { backlight: boolean; labels: readonly Label[] } | undefined;

  constructor(
    private readonly window: Size,
    private readonly layout: Layout,
    private readonly look: Look,
  ) {
    this.screen = new TextScreen(window, look.depth);
    this.backdrop = new Backdrop(window, layout, look.depth !== 0);
    const spaceAt = (y?: number): Space | undefined =>
      rowSpace(y, layout.columns, window, layout.wordsOnMargin ? 'lcd' : 'plain');
    this.words = new Words({ title: spaceAt(layout.titleRow), hints: spaceAt(layout.hintRow) }, look.bindings);
    const palettes = [false, true].map((backlight) => partColours(look.theme, look.cover, backlight));
    this.palettes = layout.renderer === 'braille' ? palettes.map(withMoreContrast) : palettes;
  }

  get showsKeys(): boolean {
    return this.layout.casing.buttons.length > 0;
  }

  hasRoomFor(notice: string, picture: Picture): boolean {
    this.glyphsFor(picture);
    return !picture.help && this.words.hasRoomFor(notice, picture, this.places);
  }

  draw(picture: Picture): string {
    const { layout, screen } = this;
    const { backlight } = picture;
    const glyphs = this.glyphsFor(picture);
    const frame = glyphs.fitted(picture.frame);
    const labels = picture.help
      ? helpLabels(picture, this.look.bindings, layout)
      : this.words.labels(picture, this.places);
    const whole = this.wholeRows(picture, labels);
    if (whole.length > 0) this.drawBackdrop(whole, backlight);
    const changes = changedSpans(this.frame, frame);
    const pen = (ink: number, paper: number): number =>
      this.lcdPens[Number(backlight)]?.[ink]?.[paper] ?? this.makePen(backlight, ink, paper);
    const drawn = [...whole];
    for (let row = 0; row < layout.rows && whole.length + changes.size > 0; row++) {
      const y = layout.top + row;
      const span = whole.includes(y) ? WHOLE_ROW : glyphs.spanToDraw(row, changes);
      if (!span) continue;
      glyphs.paintRow(frame, row, span, (column, glyph, ink, paper) =>
        screen.put(layout.left + column, y, glyph, pen(ink, paper)),
      );
      drawn.push(y);
    }
    for (const label of labels) if (drawn.includes(label.y)) writeLabel(screen, label, this.colours(backlight));
    if (whole.length > 0) this.shown = { backlight, labels };
    this.frame.set(frame);
    return screen.flush();
  }

  private colours(backlight: boolean): PartColours {
    return this.palettes[Number(backlight)];
  }

  private glyphsFor({ fit }: Picture): Glyphs {
    if (this.glyphs?.fit === fit) return this.glyphs;
    if (this.layout.cropped) this.shown = undefined;
    const { left, top } = this.layout;
    const glyphs = new Glyphs(this.layout, fit, this.look.depth !== 0);
    this.places = fit.places.map((place) => {
      const { rows, columns } = glyphs.cellsIn(place);
      const look = place.isWall ? 'overlay' : 'lcd';
      return rows.map((row) => ({ x: left + columns[0] + 1, y: top + row, width: columns.length - 2, look }));
    });
    return (this.glyphs = glyphs);
  }

  /** The rows in which more than the LCD's pixels has changed. */
  private wholeRows({ backlight, litKey }: Picture, labels: readonly Label[]): number[] {
    const { shown } = this;
    const keyRows = this.backdrop.light(litKey);
    if (shown?.backlight !== backlight) return [...Array(this.window.rows).keys()];
    return changedLabelRows(shown.labels, labels).concat(keyRows);
  }

  private drawBackdrop(rows: Iterable<number>, backlight: boolean): void {
    const { screen } = this;
    const colours = this.colours(backlight);
    let last = { style: {}, pen: screen.pens.numberOf({}) };
    for (const y of rows) {
      this.backdrop.paintRow(y, colours, (x, character, style) => {
        if (style !== last.style) last = { style, pen: screen.pens.numberOf(style) };
        screen.put(x, y, character, last.pen);
      });
    }
  }

  /** Paper on ink is inverse video, which needs no colour. */
  private makePen(backlight: boolean, ink: number, paper: number): number {
    const colours = this.colours(backlight);
    // Bold dots are larger. With 16 colours or fewer, bold means a lighter colour instead.
    const bold = this.layout.renderer === 'braille' && (this.look.depth === 'true' || this.look.depth === 256);
    const [front, back] = [ink, paper].map((shade) => colours[SHADE_PARTS.get(shade) ?? 'paper']);
    const style = ink === PAPER ? { ink: back, paper: front, inverse: true } : { ink: front, paper: back };
    return (((this.lcdPens[Number(backlight)] ??= [])[ink] ??= [])[paper] = this.screen.pens.numberOf({
      ...style,
      bold,
    }));
  }
}
