// Draws in character cells. Only the cells whose pixels have changed, and the rows whose words have, are composed again.
import { changedSpans, INK, LCD_HEIGHT, LCD_WIDTH, WHOLE_ROW } from '../../lcd/lcd';
import { Backdrop } from '../picture/backdrop';
import { FULL_BLOCK, Glyphs } from '../picture/glyphs';
import type { Layout } from '../picture/layout';
import { SHADE_PARTS } from '../picture/raster';
import { lcdColours, partColours } from '../picture/themes';
import { type Label, Words } from '../picture/words';
import type { SceneKind } from '../show';
import type { Size } from '../terminal';
import { changedLabelRows, writeLabel } from './labels';
import type { Look, Picture, Renderer } from './renderer';
import { TextScreen } from './text-screen';

/** Pens for the LCD's cells. Each shade has one for any glyph, and one for the full block. */
interface LcdPens {
  readonly inverted: number;
  readonly byShade: readonly (readonly number[])[];
}

export class TextRenderer implements Renderer {
  private readonly screen: TextScreen;
  private readonly words: Words;
  private readonly backdrop: Backdrop;
  /** Unlit and lit. */
  private readonly lcdPens: LcdPens[] = [];
  private glyphs: Glyphs | undefined;
  private readonly frame = new Uint8Array(LCD_WIDTH * LCD_HEIGHT);
  private shown: { backlight: boolean; labels: readonly Label[] } | undefined;

  constructor(
    private readonly window: Size,
    private readonly layout: Layout,
    private readonly look: Look,
  ) {
    this.screen = new TextScreen(window, look.depth);
    this.backdrop = new Backdrop(window, layout, look.depth !== 0);
    this.words = new Words(window, layout, look.bindings);
  }

  get showsKeys(): boolean {
    return this.layout.casing.buttons.length > 0;
  }

  hasRoomFor(notice: string, kind: SceneKind): boolean {
    return this.words.hasRoomFor(notice, kind);
  }

  draw(picture: Picture): string {
    const { spareRows, headerRows = 0, backlight } = picture;
    if (this.glyphs?.spareRows !== spareRows || this.glyphs.headerRows !== headerRows) {
      this.glyphs = new Glyphs(this.layout, spareRows, headerRows);
      this.shown = undefined;
    }
    const { glyphs, layout } = this;
    const labels = this.words.labels(picture);
    const whole = this.wholeRows(picture, labels);
    if (whole.length > 0) this.drawBackdrop(whole, backlight);
    const changes = changedSpans(this.frame, picture.frame);
    const { inverted, byShade } = (this.lcdPens[Number(backlight)] ??= this.pensFor(backlight));
    const drawn = [...whole];
    for (let row = 0; row < layout.rows && whole.length + changes.size > 0; row++) {
      const y = layout.top + row;
      const span = whole.includes(y) ? WHOLE_ROW : glyphs.spanToDraw(row, changes);
      if (!span) continue;
      glyphs.paintRow(picture.frame, row, span, (column, glyph, shades) => {
        // A cell has one ink, so mixed shades take the usual one.
        const pen = shades === 'inverted' ? inverted : (byShade[shades] ?? byShade[INK])[Number(glyph === FULL_BLOCK)];
        this.screen.put(layout.left + column, y, glyph, pen);
      });
      drawn.push(y);
    }
    for (const label of labels)
      if (drawn.includes(label.y)) writeLabel(this.screen, label, lcdColours(this.look.theme, backlight));
    if (whole.length > 0) this.shown = { backlight, labels };
    this.frame.set(picture.frame);
    return this.screen.flush();
  }

  /** The rows in which more than the LCD's pixels has changed. */
  private wholeRows({ backlight, litKey }: Picture, labels: readonly Label[]): number[] {
    const { shown } = this;
    const keyRows = this.backdrop.light(litKey);
    if (shown?.backlight !== backlight) return [...Array(this.window.rows).keys()];
    return changedLabelRows(shown.labels, labels).concat(keyRows);
  }

  private drawBackdrop(rows: Iterable<number>, backlight: boolean): void {
    const { screen, look } = this;
    const colours = partColours(look.theme, look.cover, backlight);
    let last = { style: {}, pen: screen.pens.numberOf({}) };
    for (const y of rows) {
      this.backdrop.paintRow(y, colours, (x, character, style) => {
        if (style !== last.style) last = { style, pen: screen.pens.numberOf(style) };
        screen.put(x, y, character, last.pen);
      });
    }
  }

  private pensFor(backlight: boolean): LcdPens {
    const { pens } = this.screen;
    const colours = partColours(this.look.theme, this.look.cover, backlight);
    const { paper } = colours;
    const byShade: number[][] = [];
    for (const [shade, part] of SHADE_PARTS) {
      const ink = colours[part];
      // A font's full block leaves seams, so its background has the ink's colour too.
      byShade[shade] = [pens.numberOf({ ink, paper }), pens.numberOf({ ink, paper: ink })];
    }
    return { inverted: pens.numberOf({ ink: colours.ink, paper, inverse: true }), byShade };
  }
}
