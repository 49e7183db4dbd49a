// The phone round the LCD in character cells, each of which holds two dots.
import type { PhoneKey } from '../../phone/handset/keys';
import type { Size } from '../terminal';
import { type Button, keycap } from './casing';
import type { Style } from './colour';
import type { Layout } from './layout';
import { PART, PARTS, Raster } from './raster';
import type { PartColours } from './themes';

type Faces = Readonly<Partial<Record<PhoneKey, string>>>;

const FACES: Faces = { c: 'C', menu: '▬▬▬▬▬▬▬▬', up: '▲', down: '▼' };
const ASCII_FACES: Faces = { c: 'C', menu: '========', up: '^', down: 'v' };
/** With no colour, the phone is a line drawing. */
const DRAWN_PARTS: readonly number[] = [PART.edge, PART.key];

type PutCell = (x: number, character: string, style: Style) => void;

export class Backdrop {
  private readonly raster: Raster;
  private lit: PhoneKey | undefined;

  constructor(
    window: Size,
    private readonly layout: Layout,
    private readonly hasColour: boolean,
  ) {
    this.raster = new Raster(window.columns, 2 * window.rows, { x: layout.left, y: 2 * layout.top });
    for (const shape of layout.casing.shapes) this.raster.paint(shape);
  }

  /** Lights one key or none, and returns the rows that this changes. */
  light(key: PhoneKey | undefined): number[] {
    if (key === this.lit) return [];
    const changed = this.layout.casing.buttons.filter((button) => (button.key === key) !== (button.key === this.lit));
    this.lit = key;
    return changed.flatMap((button) => {
      this.raster.paint(keycap(button, button.key === key ? 'litKey' : 'key'));
      return Array.from({ length: button.height }, (_, dy) => this.layout.top + Math.floor((button.y + dy) / 2));
    });
  }

  /** Leaves out the LCD's own cells. */
  paintRow(y: number, colours: PartColours, put: PutCell): void {
    const { dots, width } = this.raster;
    const cells = new Map<number, [string, Style]>();
    const { left, top, columns, rows } = this.layout;
    for (let x = 0; x < width; x++) {
      if (x >= left && x < left + columns && y >= top && y < top + rows) continue;
      const upper = dots[2 * y * width + x];
      const lower = this.layout.hasBlocks ? dots[(2 * y + 1) * width + x] : upper;
      const pair = upper * PARTS.length + lower;
      const cell = cells.get(pair) ?? this.cellOf(upper, lower, colours);
      cells.set(pair, cell);
      put(x, cell[0], cell[1]);
    }
    for (const button of this.layout.casing.buttons) {
      if (this.layout.top + Math.floor((button.y + button.height / 2) / 2) === y) this.writeFace(button, colours, put);
    }
  }

  private cellOf(upper: number, lower: number, colours: PartColours): [string, Style] {
    if (!this.hasColour) {
      const [isUpper, isLower] = [upper, lower].map((part) => DRAWN_PARTS.includes(part));
      return isUpper === isLower ? [' ', { inverse: isUpper }] : [isUpper ? '▀' : '▄', {}];
    }
    const [above, below] = [colours[PARTS[upper]], colours[PARTS[lower]]];
    if (upper === lower) return [' ', { paper: above }];
    // Always the lower block, since many fonts leave a seam above the upper one.
    return below ? ['▄', { ink: below, paper: above }] : ['▄', { ink: above, inverse: true }];
  }

  private writeFace({ key, letters, x, width }: Button, colours: PartColours, put: PutCell): void {
    const text = (this.layout.hasBlocks ? FACES : ASCII_FACES)[key] ?? `${key} ${letters}`.trim();
    const isLit = key === this.lit;
    const style = this.hasColour
      ? { ink: colours.label, paper: isLit ? colours.litKey : colours.key }
      : { inverse: !isLit };
    const left = this.layout.left + x + Math.floor((width - text.length) / 2);
    [...text].forEach((character, i) => put(left + i, character, style));
  }
}
