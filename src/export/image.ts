// What the GIF and the PNG share: the LCD's two colours, and pixels made larger.
import { LCD_WIDTH } from '../lcd/lcd';
import { nearestEntry, paletteRgb } from '../terminal/picture/colour';
import { lcdColours, type ThemeName } from '../terminal/picture/themes';

export interface ImageOptions {
  readonly theme: ThemeName;
  /** Image pixels to one of the LCD's. */
  readonly scale: number;
}

export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Paper, then ink, so that a pixel's value is its index. Lit, since the unlit LCD makes a dull picture. */
export function imagePalette(theme: ThemeName): number[] {
  const { ink, paper } = lcdColours(theme, true);
  return [paper, ink].map(({ rgb }) => paletteRgb(nearestEntry(rgb)));
}

export function enlarge(frame: Uint8Array, { x, y, width, height }: Region, scale: number): Uint8Array {
  const stride = width * scale;
  const pixels = new Uint8Array(stride * height * scale);
  for (let row = 0; row < height; row++) {
    const start = row * scale * stride;
    for (let column = 0; column < width; column++) {
      if (frame[(y + row) * LCD_WIDTH + x + column])
        pixels.fill(1, start + column * scale, start + (column + 1) * scale);
    }
    for (let copy = 1; copy < scale; copy++) pixels.copyWithin(start + copy * stride, start, start + stride);
  }
  return pixels;
}
