// Draws the phone as an image. Terminals disagree about text over an image, so the words have rows of their own.
import { LCD_HEIGHT } from '../../lcd/lcd';
import { casingFor, largestScale, PhoneImage } from '../picture/phone-image';
import { partColours } from '../picture/themes';
import { type Label, rowSpace, type Space, Words } from '../picture/words';
import type { Size } from '../terminal';
import type { Answers } from './inquiry';
import { Kitty, TILE_ROWS } from './kitty';
import { changedLabelRows, writeLabel } from './labels';
import { PLAIN_PEN } from './pens';
import type { CellSize, PixelProtocol } from './pixel-protocol';
import type { Look, Picture, Renderer } from './renderer';
import { BAND, Sixel } from './sixel';
import { Strips } from './strips';
import { TextScreen } from './text-screen';

/** Small enough that the image is unlikely to overflow the window. */
const GUESSED_CELL: CellSize = { width: 8, height: 16 };
/** A window larger than this in pixels gets no larger a picture. */
const MAX_PIXELS = 4096;
/** What the title's row must leave above and below the LCD, in its pixels, for a margin and a bezel. */
const FRAME_HEIGHT = 6;

/** The last row is for words. A sixel that reaches into it, even with the unused part of its last band, scrolls the screen. */
function roomIn({ columns, rows, maxPixels = MAX_PIXELS }: Size, cell: CellSize): CellSize {
  return {
    width: Math.min(maxPixels, columns * cell.width),
    height: Math.min(maxPixels, (rows - 1) * cell.height - (BAND - 1)),
  };
}

export function pixelScale(window: Size, cell = GUESSED_CELL): number {
  const { width, height } = roomIn(window, cell);
  return largestScale(width, height);
}

export class PixelRenderer implements Renderer {
  readonly showsKeys: boolean;

  private readonly screen: TextScreen;
  private readonly image: PhoneImage;
  private readonly protocol: PixelProtocol;
  private readonly strips: Strips | undefined;
  private readonly words: Words;
  private shown: { backlight: boolean; labels: readonly Label[] } | undefined;

  constructor(
    protocol: 'sixel' | 'kitty',
    private readonly window: Size,
    { cell: knownCell, quirks = {}, background = 0 }: Answers,
    private readonly look: Look,
  ) {
    const cell = knownCell ?? GUESSED_CELL;
    const room = roomIn(window, cell);
    const scale = pixelScale(window, cell);
    const titleHeight = room.height - cell.height >= (LCD_HEIGHT + FRAME_HEIGHT) * scale ? cell.height : 0;
    const casing = casingFor(scale, room.width, room.height - titleHeight, look.cover !== 'none');
    const { width, height } = casing.bounds;
    const x = Math.floor((window.columns * cell.width - width) / 2);
    const y = titleHeight + Math.floor(((window.rows - 1) * cell.height - (BAND - 1) - titleHeight - height) / 2);
    const offset = { x: x % cell.width, y: y % cell.height };
    const [columns, rows] = [Math.ceil((offset.x + width) / cell.width), Math.ceil((offset.y + height) / cell.height)];
    const wholeCells = { width: columns * cell.width, height: rows * cell.height };
    const placing = {
      column: Math.floor(x / cell.width),
      row: Math.floor(y / cell.height),
      cell,
      isGuessed: !knownCell,
    };

    this.image = new PhoneImage(scale, casing, offset, protocol === 'kitty' ? wholeCells : undefined);
    const { raster } = this.image;
    this.protocol = protocol === 'kitty' ? new Kitty(raster, placing) : new Sixel(raster, placing, quirks, background);
    this.strips = window.maxPixels === undefined ? undefined : new Strips(TILE_ROWS * cell.height);
    this.screen = new TextScreen(window, look.depth);
    const spaceAt = (row?: number): Space | undefined => rowSpace(row, columns, window, 'plain');
    const [title, hints] = [
      titleHeight > 0 ? placing.row - 1 : undefined,
      knownCell ? placing.row + rows : window.rows - 1,
    ].map(spaceAt);
    this.words = new Words({ title, hints }, look.bindings);
    this.showsKeys = casing.buttons.length > 0;
  }

  hasRoomFor(notice: string, picture: Picture): boolean {
    return this.words.hasRoomFor(notice, picture);
  }

  draw(picture: Picture): string {
    const { screen, image, shown, look } = this;
    const colours = partColours(look.theme, look.cover, picture.backlight);
    const labels = this.words.labels(picture);
    for (const y of changedLabelRows(shown?.labels ?? [], labels)) {
      for (let x = 0; x < this.window.columns; x++) screen.put(x, y, ' ', PLAIN_PEN);
      for (const label of labels) if (label.y === y) writeLabel(screen, label, colours);
    }
    const changed = image.show(picture.frame, picture.litKey);
    const whole = { x: 0, y: 0, width: image.raster.width, height: image.raster.height };
    this.shown = { backlight: picture.backlight, labels };
    const boxes = shown?.backlight === picture.backlight ? changed : [whole];
    return this.protocol.send(this.strips?.take(boxes) ?? boxes, colours) + screen.flush();
  }

  get isUnfinished(): boolean {
    return this.strips?.isUnfinished ?? false;
  }

  erase(): string {
    return this.protocol.erase?.() ?? '';
  }
}
