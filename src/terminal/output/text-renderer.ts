// Draws in character cells. Only the cells whose pixels have changed, and the rows whose words have, are composed again.
import { changedSpans, type Span, WHOLE_ROW } from '../../lcd/lcd';
import { FULL_BLOCK, Glyphs } from '../picture/glyphs';
import type { Layout } from '../picture/layout';
import { lcdColours, type LcdColours } from '../picture/themes';
import { type Label, Words } from '../picture/words';
import type { SceneKind } from '../show';
import type { Size } from '../terminal';
import { changedLabelRows, writeLabel } from './labels';
import type { Look, Picture, Renderer } from './renderer';
import { PLAIN_ATTRIBUTE, TextScreen } from './text-screen';

export class TextRenderer implements Renderer {
  private readonly screen: TextScreen;
  private readonly words: Words;
  private glyphs: Glyphs | undefined;
  private shown: { picture: Picture; labels: readonly Label[] } | undefined;

  constructor(
    private readonly window: Size,
    private readonly layout: Layout,
    private readonly look: Look,
  ) {
    this.screen = new TextScreen(window, look.depth);
    this.words = new Words(window, layout, look.bindings);
  }

  hasRoomFor(notice: string, kind: SceneKind): boolean {
    return this.words.hasRoomFor(notice, kind);
  }

  draw(picture: Picture): string {
    if (this.glyphs?.spareRows !== picture.spareRows) this.glyphs = new Glyphs(this.layout, picture.spareRows);
    const labels = this.words.labels(picture);
    const colours = lcdColours(this.look.theme, picture.backlight);
    const whole = this.wholeRows(picture, labels);
    for (const y of whole) {
      for (let x = 0; x < this.window.columns; x++) this.screen.put(x, y, ' ', PLAIN_ATTRIBUTE);
    }
    const changes = changedSpans(this.shown?.picture.frame ?? picture.frame, picture.frame);
    const drawn = new Set(whole);
    for (let row = 0; row < this.layout.rows; row++) {
      const y = this.layout.top + row;
      const span = whole.has(y) ? WHOLE_ROW : this.glyphs.spanToDraw(row, changes);
      if (!span) continue;
      this.drawLcdRow(row, span, picture.frame, this.glyphs, colours);
      drawn.add(y);
    }
    for (const label of labels) if (drawn.has(label.y)) writeLabel(this.screen, label, colours);
    this.shown = { picture, labels };
    return this.screen.flush();
  }

  /** The rows in which more than the LCD's pixels has changed. */
  private wholeRows({ backlight, spareRows }: Picture, labels: readonly Label[]): Set<number> {
    const { shown } = this;
    const isAlike = shown?.picture.backlight === backlight && shown.picture.spareRows === spareRows;
    return isAlike ? changedLabelRows(shown.labels, labels) : new Set(Array(this.window.rows).keys());
  }

  private drawLcdRow(row: number, span: Span, frame: Uint8Array, glyphs: Glyphs, colours: LcdColours): void {
    const { screen, layout } = this;
    const usual = screen.attribute(colours);
    const inverse = screen.attribute({ ...colours, inverse: true });
    // A font's full block leaves seams, through which the same colour now shows.
    const solid = screen.attribute({ ink: colours.ink, paper: colours.ink });
    glyphs.paintRow(frame, row, span, (column, glyph, inverted) => {
      screen.put(
        layout.left + column,
        layout.top + row,
        glyph,
        inverted ? inverse : glyph === FULL_BLOCK ? solid : usual,
      );
    });
  }
}
