// Proportional bitmap fonts, read from sheets of text art.
import { toAscii } from '../core/text';
import { INK, type Lcd, type Shade } from './lcd';
import { readSheet, type Sprite } from './sprite';

interface FontDesign {
  readonly capHeight: number;
  readonly spaceWidth: number;
  /** The glyphs, named by their characters. */
  readonly sheet: string;
  /** Glyphs whose last column reaches into the gap before the next. */
  readonly overhanging?: string;
  readonly capitalsOnly?: boolean;
}

const GAP = 1;
export const ELLIPSIS = '..';

export class Font {
  private glyphs: Map<string, Sprite> | undefined;

  constructor(private readonly design: FontDesign) {}

  get capHeight(): number {
    return this.design.capHeight;
  }

  /** For a character of ASCII. Undefined for a space. */
  glyph(character: string): Sprite | undefined {
    this.glyphs ??= readSheet(this.design.sheet);
    return this.glyphs.get(this.design.capitalsOnly ? character.toUpperCase() : character);
  }

  /** Includes the gap after the last glyph, as the phone does when it aligns text. */
  measure(text: string): number {
    let width = 0;
    for (const character of toAscii(text)) width += this.advance(character);
    return width;
  }

  /** As much of the text as fits, with dots in place of the rest. A port or a "(2)" stays, since it tells names apart. */
  cut(text: string, width: number): string {
    let kept = toAscii(text);
    if (this.measure(kept) <= width) return kept;
    const numbered = ELLIPSIS + (/(:\d+|\(\d+\))$/.exec(kept)?.[0] ?? '');
    const end = this.measure(numbered) <= width ? numbered : ELLIPSIS;
    while (kept && this.measure(kept + end) > width) kept = kept.slice(0, -1);
    return kept + end;
  }

  draw(lcd: Lcd, text: string, x: number, y: number, shade: Shade = INK): void {
    for (const character of toAscii(text)) {
      const glyph = this.glyph(character);
      if (glyph) lcd.stamp(glyph, x, y, shade);
      x += this.advance(character);
    }
  }

  /** `right` is the column after the closing gap. */
  drawRight(lcd: Lcd, text: string, right: number, y: number, shade: Shade = INK): void {
    this.draw(lcd, text, right - this.measure(text), y, shade);
  }

  drawCentred(lcd: Lcd, text: string, centre: number, y: number, shade: Shade = INK): void {
    this.draw(lcd, text, Math.floor(centre - this.measure(text) / 2), y, shade);
  }

  private advance(character: string): number {
    const width = this.glyph(character)?.width ?? this.design.spaceWidth;
    return this.design.overhanging?.includes(character) ? width : width + GAP;
  }
}
