// What the GIF and the PNG share: the two looks in which a frame becomes an image.
import { type GameId, seatsOf } from '../games/catalogue';
import { type Box, enclosing } from '../lcd/boxes';
import { changedSpans, LCD_HEIGHT, LCD_WIDTH, TINTS } from '../lcd/lcd';
import { nearestEntry, paletteRgb } from '../terminal/picture/colour';
import { casingFor, PhoneImage } from '../terminal/picture/phone-image';
import { PARTS, TINT_PARTS } from '../terminal/picture/raster';
import { type CoverName, partColours, type ThemeName } from '../terminal/picture/themes';

export interface ImageOptions {
  readonly theme: ThemeName;
  /** Image pixels to one of the LCD's. */
  readonly scale: number;
  /** Flat unless given. */
  readonly look?: 'flat' | 'lcd';
  readonly cover?: CoverName;
}

/** Turns frames into images, always with the backlight on. */
interface Camera {
  readonly width: number;
  readonly height: number;
  /** As 0xRRGGBB. An entry that is undefined is see-through. */
  readonly palette: readonly (number | undefined)[];
  /** A box that holds all that has changed since the last frame, or the whole first one, with its palette indexes. */
  shoot(frame: Uint8Array): { readonly box: Box; readonly pixels: Uint8Array };
}

const ONE_PIXEL: Box = { x: 0, y: 0, width: 1, height: 1 };
/** Round the LCD, in its pixels. */
const MARGIN_AND_BEZEL = 4.5;

const around = (boxes: readonly Box[]): Box => (boxes.length > 0 ? boxes.reduce(enclosing) : ONE_PIXEL);

/** For a dark pixel. The palette is paper, ink, and then so many seats' colours. Any other shade is ink. */
const paletteIndex = (shade: number, tints: number): number =>
  2 + TINTS.findIndex((other, i) => other === shade && i < tints);

function enlarge(frame: Uint8Array, { x, y, width, height }: Box, scale: number, tints: number): Uint8Array {
  const stride = width * scale;
  const pixels = new Uint8Array(stride * height * scale);
  for (let row = 0; row < height; row++) {
    const start = row * scale * stride;
    for (let column = 0; column < width; column++) {
      const shade = frame[(y + row) * LCD_WIDTH + x + column];
      if (shade) pixels.fill(paletteIndex(shade, tints), start + column * scale, start + (column + 1) * scale);
    }
    for (let copy = 1; copy < scale; copy++) pixels.copyWithin(start + copy * stride, start, start + stride);
  }
  return pixels;
}

/** Two colours, and one for each seat of a game for more than one, from the 256 that terminals share. */
function flatCamera({ theme, scale }: ImageOptions, game: GameId): Camera {
  const colours = partColours(theme, 'none', true);
  const { paper, ink } = colours;
  const tints = seatsOf(game) > 1 ? TINT_PARTS.slice(0, seatsOf(game)).map((part) => colours[part] ?? ink) : [];
  let shown: Uint8Array | undefined;
  return {
    width: LCD_WIDTH * scale,
    height: LCD_HEIGHT * scale,
    palette: [paper, ink, ...tints].map(({ rgb }) => paletteRgb(nearestEntry(rgb))),
    shoot(frame) {
      const rows =
        shown &&
        [...changedSpans(shown, frame)].map(([y, { from, to }]) => ({ x: from, y, width: to - from, height: 1 }));
      const region = rows ? around(rows) : { x: 0, y: 0, width: LCD_WIDTH, height: LCD_HEIGHT };
      shown = frame;
      const box = {
        x: region.x * scale,
        y: region.y * scale,
        width: region.width * scale,
        height: region.height * scale,
      };
      return { box, pixels: enlarge(frame, region, scale, tints.length) };
    },
  };
}

function lcdCamera({ theme, scale, cover = 'navy' }: ImageOptions): Camera {
  const [across, down] = [LCD_WIDTH, LCD_HEIGHT].map((size) => (size + 2 * MARGIN_AND_BEZEL) * scale);
  const image = new PhoneImage(scale, casingFor(scale, across, down, cover !== 'none'));
  const { width, height } = image.raster;
  const colours = partColours(theme, cover, true);
  let isFirst = true;
  return {
    width,
    height,
    palette: PARTS.map((part) => colours[part]?.rgb),
    shoot(frame) {
      const changed = image.show(frame);
      const box = isFirst ? { x: 0, y: 0, width, height } : around(changed);
      // What has not changed is left see-through, which packs to almost nothing.
      const pixels = image.raster.crop(box, isFirst ? [box] : changed);
      isFirst = false;
      return { box, pixels };
    },
  };
}

export const createCamera = (options: ImageOptions, game: GameId): Camera =>
  options.look === 'lcd' ? lcdCamera(options) : flatCamera(options, game);
