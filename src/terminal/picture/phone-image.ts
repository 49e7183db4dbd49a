// The phone in real pixels: an LCD with gaps between its cells, a faint grid and a shadow, inside its casing.
import type { Box } from '../../lcd/boxes';
import { BOLD } from '../../lcd/fonts/bold';
import { TINY } from '../../lcd/fonts/tiny';
import { changedSpans, FAINT, Lcd, LCD_HEIGHT, LCD_WIDTH } from '../../lcd/lcd';
import { spriteStrip } from '../../lcd/sprite';
import type { PhoneKey } from '../../phone/handset/keys';
import { type Button, type Casing, designCasing, keycap } from './casing';
import { PART, Raster, SHADE_PARTS } from './raster';

const [UP, DOWN] = spriteStrip(`
  .......  .......
  ...#...  .......
  ..###..  ##...##
  .##.##.  .##.##.
  ##...##  ..###..
  .......  ...#...
`);
const FACE_HEIGHT = 7;

/** A faint pixel casts no shadow. */
const isInk = (shade: number | undefined): boolean => Boolean(shade) && shade !== FAINT;

/** The largest whole scale that leaves half a pixel of margin all round. */
export function largestScale(width: number, height: number): number {
  return Math.floor(Math.min(width / (LCD_WIDTH + 1), height / (LCD_HEIGHT + 1)));
}

export function casingFor(scale: number, width: number, height: number, hasCover: boolean): Casing {
  const lcd = { width: LCD_WIDTH * scale, height: LCD_HEIGHT * scale };
  const [across, down] = [Math.floor((width - lcd.width) / 2), Math.floor((height - lcd.height) / 2)];
  const marginIn = (spare: number): number =>
    Math.round(Math.min(2 * scale, hasCover ? Math.max(scale / 2, spare * 0.55) : spare, spare));
  const [side, top] = [marginIn(across), Math.min(marginIn(down), Math.round(1.5 * scale))];
  const [spareSide, spareHeight] = hasCover ? [across - side, 2 * (down - top)] : [0, 0];
  return designCasing({
    lcd,
    margin: { top, bottom: top, side },
    spareSide,
    spareHeight,
    small: 0.6 * scale,
    large: scale,
    grain: 1,
  });
}

/** A key's face in the LCD's own fonts, from the top left. Returns its width. */
function drawFace(face: Lcd, { key, letters }: Button): number {
  if (key === 'menu') {
    face.fill(0, 3, 24, 1);
    return 24;
  }
  if (key === 'up' || key === 'down') {
    face.stamp(key === 'up' ? UP : DOWN, 0, 0);
    return UP.width;
  }
  const figure = key.toUpperCase();
  BOLD.draw(face, figure, 0, 0);
  TINY.draw(face, letters, BOLD.measure(figure) + 2, 2);
  return BOLD.measure(figure) + (letters ? TINY.measure(letters) + 1 : -1);
}

export class PhoneImage {
  readonly raster: Raster;
  private readonly frame = new Uint8Array(LCD_WIDTH * LCD_HEIGHT);
  private lit: PhoneKey | undefined;
  /** One LCD pixel's dots, by whether it and those to its left, above it and above left are dark. */
  private readonly tiles: Uint8Array[];
  private readonly shadow: number;

  /** The casing's corner lies at `offset` in the raster. */
  constructor(
    private readonly scale: number,
    private readonly casing: Casing,
    offset = { x: 0, y: 0 },
    size = { width: offset.x + casing.bounds.width, height: offset.y + casing.bounds.height },
  ) {
    this.raster = new Raster(size.width, size.height, { x: offset.x - casing.bounds.x, y: offset.y - casing.bounds.y });
    this.shadow = Math.floor(scale / 4);
    this.tiles = Array.from({ length: 16 }, (_, darkness) => this.tile(darkness));
    for (const shape of casing.shapes) this.raster.paint(shape);
    for (const button of casing.buttons) this.paintButton(button);
    this.paintBlankLcd();
  }

  /** Returns boxes, from the raster's corner, that hold every dot that has changed. */
  show(frame: Uint8Array, lit?: PhoneKey): Box[] {
    const { scale, shadow } = this;
    const before = this.frame.slice();
    const changed: Box[] = [];
    this.frame.set(frame);
    for (const [y, { from, to }] of changedSpans(before, frame)) {
      for (let x = from; x < to; x++) {
        if (before[y * LCD_WIDTH + x] === frame[y * LCD_WIDTH + x]) continue;
        for (let corner = 0; corner < 4; corner++) this.paintPixel(x + (corner & 1), y + (corner >> 1));
        changed.push({ x: x * scale, y: y * scale, width: scale + shadow, height: scale + shadow });
      }
    }
    const buttons = this.casing.buttons.filter(({ key }) => (key === lit) !== (key === this.lit));
    this.lit = lit;
    for (const button of buttons) this.paintButton(button);
    const { origin } = this.raster;
    return [...changed, ...buttons].map((box) => ({ ...box, x: origin.x + box.x, y: origin.y + box.y }));
  }

  /** Every row of it is the same as the first. */
  private paintBlankLcd(): void {
    const { scale } = this;
    const { dots, width, origin } = this.raster;
    const startOf = (row: number): number => (origin.y + row) * width + origin.x;
    for (let x = 0; x < LCD_WIDTH; x++) this.paintPixel(x, 0);
    for (let row = scale; row < LCD_HEIGHT * scale; row++)
      dots.copyWithin(startOf(row), startOf(row - scale), startOf(row - scale) + LCD_WIDTH * scale);
  }

  private tile(darkness: number): Uint8Array {
    const { scale, shadow } = this;
    const solid = scale - (scale < 4 ? 0 : scale < 14 ? 1 : 2);
    return Uint8Array.from({ length: scale * scale }, (_, i) => {
      const [x, y] = [i % scale, Math.floor(i / scale)];
      const isCell = x < solid && y < solid;
      if (isCell && darkness & 1) return PART.ink;
      const caster = (x < shadow ? 1 : 0) + (y < shadow ? 2 : 0);
      return darkness & (1 << caster) ? PART.shadow : isCell ? PART.cell : PART.paper;
    });
  }

  /** The column and the row past the last are margin, on which only a shadow falls. */
  private paintPixel(x: number, y: number): void {
    const { scale, shadow, frame } = this;
    const { dots, width, origin } = this.raster;
    const dark = (column: number, row: number): number =>
      column < 0 || column >= LCD_WIDTH ? 0 : Number(isInk(frame[row * LCD_WIDTH + column]));
    const tile = this.tiles[dark(x, y) | (dark(x - 1, y) << 1) | (dark(x, y - 1) << 2) | (dark(x - 1, y - 1) << 3)];
    const isMargin = x === LCD_WIDTH || y === LCD_HEIGHT;
    const shade = frame[y * LCD_WIDTH + x];
    const cell = isMargin ? PART.paper : shade === FAINT ? PART.faint : PART.cell;
    const ink = PART[SHADE_PARTS.get(shade) ?? 'ink'];
    const [across, down] = [x === LCD_WIDTH ? shadow : scale, y === LCD_HEIGHT ? shadow : scale];
    for (let dy = 0; dy < down; dy++) {
      const start = (origin.y + y * scale + dy) * width + origin.x + x * scale;
      for (let dx = 0; dx < across; dx++) {
        const part = tile[dy * scale + dx];
        dots[start + dx] = part === PART.cell ? cell : part === PART.ink ? ink : part;
      }
    }
  }

  private paintButton(button: Button): void {
    this.raster.paint(keycap(button, button.key === this.lit ? 'litKey' : 'key'));
    const face = new Lcd();
    const faceWidth = drawFace(face, button);
    const size = Math.max(1, Math.floor(Math.min((button.height * 0.6) / FACE_HEIGHT, this.scale * 0.6)));
    const left = Math.round(button.x + (button.width - faceWidth * size) / 2);
    const top = Math.round(button.y + (button.height - FACE_HEIGHT * size) / 2);
    face.pixels.forEach((pixel, i) => {
      const [x, y] = [left + size * (i % LCD_WIDTH), top + size * Math.floor(i / LCD_WIDTH)];
      if (pixel) this.raster.paint({ part: 'label', x, y, width: size, height: size });
    });
  }
}
