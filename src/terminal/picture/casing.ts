// The phone round the LCD, as shapes that fit the room to spare. Measures are in dots, which are screen pixels in an
// image, and half cells in text.
import type { Box } from '../../lcd/boxes';
import type { PhoneKey } from '../../phone/handset/keys';
import type { Shape } from './raster';

export interface Room {
  readonly lcd: Pick<Box, 'width' | 'height'>;
  /** The band in the LCD's own colour. */
  readonly margin: { readonly top: number; readonly bottom: number; readonly side: number };
  /** Beyond the margin: above and below together, and at each side. */
  readonly spareHeight: number;
  readonly spareSide: number;
  /** The unit in which the parts are measured, at their smallest and at their largest. */
  readonly small: number;
  readonly large: number;
  /** Heights are multiples of this, so that the LCD and the keys' labels fall on rows of text. */
  readonly grain: number;
}

export interface Button extends Box {
  readonly key: PhoneKey;
  readonly letters: string;
}

/** Everything is placed from the LCD's top left corner. */
export interface Casing {
  readonly bounds: Box;
  /** Back to front. */
  readonly shapes: readonly Shape[];
  readonly buttons: readonly Button[];
}

type Band = 'brow' | 'gap' | 'navigation' | 'keyRow' | 'chin';
type Heights = Record<Band, number>;

/** From the top. The brow is above the LCD, and the chin below the keys. The keypad has four rows. */
const BANDS: readonly Band[] = ['brow', 'gap', 'navigation', 'keyRow', 'chin'];
const total = (heights: Heights): number => BANDS.reduce((sum, band) => sum + heights[band], 3 * heights.keyRow);

/** A handset with a keypad, then one without. The first whose least heights fit is used. */
const DESIGNS: readonly { readonly least: Heights; readonly most: Heights }[] = [
  {
    least: { brow: 4, gap: 2, navigation: 6, keyRow: 4, chin: 2 },
    most: { brow: 16, gap: 4, navigation: 14, keyRow: 12, chin: 12 },
  },
  {
    least: { brow: 2, gap: 2, navigation: 6, keyRow: 0, chin: 2 },
    most: { brow: 8, gap: 2, navigation: 10, keyRow: 0, chin: 6 },
  },
];
const THICKEST_BEZEL = 4;

const KEYPAD: readonly (readonly [PhoneKey, string])[] = [
  ['1', ''],
  ['2', 'abc'],
  ['3', 'def'],
  ['4', 'ghi'],
  ['5', 'jkl'],
  ['6', 'mno'],
  ['7', 'pqrs'],
  ['8', 'tuv'],
  ['9', 'wxyz'],
  ['*', ''],
  ['0', ''],
  ['#', ''],
];

function bandHeights({ spareHeight, small, large, grain }: Room): Heights {
  const snap = (height: number): number => grain * Math.floor(height / grain);
  for (const { least, most } of DESIGNS) {
    const heights = Object.fromEntries(BANDS.map((band) => [band, snap(least[band] * small)])) as Heights;
    if (total(heights) > spareHeight) continue;
    for (let grew = true; grew;) {
      grew = false;
      for (const band of ['chin', 'navigation', 'brow', 'keyRow', 'gap'] as const) {
        const taller = { ...heights, [band]: heights[band] + grain };
        if (taller[band] > most[band] * large || total(taller) > spareHeight) continue;
        heights[band] = taller[band];
        grew = true;
      }
    }
    return heights;
  }
  const half = Math.floor(Math.min(spareHeight / 2, THICKEST_BEZEL * large));
  const bezel = half < grain ? half : snap(half);
  return { brow: bezel, gap: 0, navigation: 0, keyRow: 0, chin: bezel };
}

/** The soft key in the middle, with C to its left and the scroll keys to its right, a little lower where there is room. */
function navigationButtons({ lcd, small, grain }: Room, top: number, height: number): Button[] {
  const row = (key: PhoneKey, from: number, to: number, drop: number): Button => {
    const tall = Math.max(4 * small, 2 * Math.round(height * 0.28));
    const middle = top + grain * Math.floor((tall / 2 + drop * (height - tall - small)) / grain) + (grain - 1);
    const [x, right] = [Math.round(lcd.width * from), Math.round(lcd.width * to)];
    return { key, letters: '', x, y: Math.round(middle - tall / 2), width: right - x, height: Math.round(tall) };
  };
  return [
    row('c', 0.05, 0.26, 0.8),
    row('menu', 0.31, 0.69, 0),
    row('down', 0.73, 0.84, 0.8),
    row('up', 0.855, 0.965, 0.8),
  ];
}

function keypadButtons({ lcd, small, grain }: Room, top: number, pitch: number): Button[] {
  const height = Math.round(grain > 1 ? Math.max(2, 2 * Math.floor(pitch * 0.36)) : pitch * 0.72);
  const width = 2 * Math.round(lcd.width * 0.135);
  return KEYPAD.map(([key, letters], i) => {
    const [column, row] = [i % 3, Math.floor(i / 3)];
    // The rows curve like a smile.
    const dip = column !== 1 || pitch < 8 * small ? 0 : grain * Math.round(pitch / 7 / grain);
    const middle = top + row * pitch + grain * Math.floor(pitch / 2 / grain) + (grain - 1) + dip;
    const x = Math.round(lcd.width * (0.5 + (column - 1) * 0.33) - width / 2);
    return { key, letters, x, y: Math.round(middle - height / 2), width, height };
  });
}

function grown({ x, y, width, height }: Box, top: number, side: number, bottom = top): Box {
  return { x: x - side, y: y - top, width: width + 2 * side, height: height + top + bottom };
}

export const keycap = (button: Box, part: Shape['part']): Shape => ({
  ...button,
  part,
  radius: button.height <= 2 ? 0 : button.height / 2,
});

function earpiece({ lcd, large }: Room, y: number): Shape[] {
  const size = Math.round(large);
  return [-2, -1, 0, 1, 2].map((i) => ({
    part: 'shade',
    x: Math.round(lcd.width / 2 + 3 * size * i - size),
    y,
    width: 2 * size,
    height: size,
    radius: size / 2,
  }));
}

export function designCasing(room: Room): Casing {
  const { lcd, margin, small, large } = room;
  const glass = grown({ x: 0, y: 0, ...lcd }, margin.top, margin.side, margin.bottom);
  const { brow, gap, navigation, keyRow, chin } = bandHeights(room);
  const side = Math.floor(Math.min(room.spareSide, navigation > 0 ? 9 * large : Math.max(4 * large, brow)));
  const paper: Shape = { ...glass, part: 'paper', radius: brow > 0 ? Math.min(margin.top, margin.side) : 0 };
  if (brow === 0 && side === 0) return { bounds: glass, shapes: [paper], buttons: [] };

  const glassBottom = glass.y + glass.height;
  const keypadTop = glassBottom + gap + navigation;
  const buttons = [
    ...(navigation > 0 ? navigationButtons(room, glassBottom + gap, navigation) : []),
    ...(keyRow > 0 ? keypadButtons(room, keypadTop + room.grain * Math.floor(small / 2), keyRow) : []),
  ];
  const body = grown(glass, brow, side, gap + navigation + 4 * keyRow + chin);
  const rounding = Math.min(side, brow) + Math.min(side, brow, 6 * large);
  const footRounding = navigation > 0 ? Math.min(side + chin + navigation, 14 * large) : rounding;
  const line = Math.max(1, Math.round(large / 4));
  // A pale band runs round the glass, and down behind the soft key.
  const band = Math.floor(Math.min(side / 2, brow / 2, 2 * large));
  const fascia = grown(glass, band, band, navigation > 0 ? gap + navigation : band);
  const shapes: Shape[] = [
    { ...body, part: 'edge', radius: rounding, footRadius: footRounding },
    {
      ...grown(body, brow > line + band ? -line : 0, side > line + band ? -line : 0),
      part: 'cover',
      radius: rounding,
      footRadius: footRounding,
    },
    {
      ...fascia,
      part: 'fascia',
      radius: band + (paper.radius ?? 0),
      footRadius: navigation > 0 ? navigation : undefined,
    },
    ...(brow - band >= 4 * large ? earpiece(room, Math.round(body.y + (brow - band - large) / 2 + line / 2)) : []),
    ...(band >= 2 * line
      ? [{ ...grown(glass, line, line), part: 'shade' as const, radius: (paper.radius ?? 0) + line }]
      : []),
    paper,
    ...buttons.flatMap((button) => [keycap({ ...button, y: button.y + line }, 'shade'), keycap(button, 'key')]),
  ];
  return { bounds: body, shapes, buttons };
}
