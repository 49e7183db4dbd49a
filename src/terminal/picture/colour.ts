// Colours are RGB, and are reduced to what the terminal has on the way out.
import type { ColourDepth } from '../capabilities';

export interface Colour {
  /** As 0xRRGGBB. */
  readonly rgb: number;
  /** One of the 16 basic colours, chosen by eye, since no two terminals agree on what those look like. */
  readonly basic: number;
  /** One of the 256, where the nearest would have another hue. */
  readonly entry?: number;
}

/** A colour that is left out is the terminal's own. */
export interface Style {
  readonly ink?: Colour;
  readonly paper?: Colour;
  readonly inverse?: boolean;
  readonly bold?: boolean;
}

export type Layer = 'ink' | 'paper';
export type Channels = readonly [red: number, green: number, blue: number];

export const channelsOf = (rgb: number): Channels => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
const rgbOf = ([red, green, blue]: readonly number[]): number => (red << 16) | (green << 8) | blue;

/** The colour that lies this share of the way from one to the other. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  const target = channelsOf(to.rgb);
  const rgb = rgbOf(channelsOf(from.rgb).map((level, i) => Math.round(level + (target[i] - level) * share)));
  return { rgb, basic: (share < 0.5 ? from : to).basic };
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** For an entry from 16 up, which is the same in every terminal. */
export function paletteRgb(entry: number): number {
  if (entry >= 232) return (8 + 10 * (entry - 232)) * 0x010101;
  return rgbOf([36, 6, 1].map((weight) => CUBE_LEVELS[Math.floor((entry - 16) / weight) % 6]));
}

/** The nearer of the nearest in the colour cube and the nearest grey. */
export function nearestEntry(rgb: number): number {
  const channels = channelsOf(rgb);
  const [red, green, blue] = channels.map((level) => (level < 48 ? 0 : Math.max(1, Math.round((level - 55) / 40))));
  const mean = (channels[0] + channels[1] + channels[2]) / 3;
  const [cube, grey] = [16 + 36 * red + 6 * green + blue, 232 + Math.min(23, Math.max(0, Math.round((mean - 8) / 10)))];
  const distance = (entry: number): number =>
    Math.hypot(...channelsOf(paletteRgb(entry)).map((level, i) => level - channels[i]));
  return distance(grey) < distance(cube) ? grey : cube;
}

export function sgrCode({ rgb, basic, entry }: Colour, depth: ColourDepth, layer: Layer): string {
  const base = layer === 'ink' ? 30 : 40;
  if (depth === 'true') return `${base + 8};2;${channelsOf(rgb).join(';')}`;
  if (depth === 256) return `${base + 8};5;${entry ?? nearestEntry(rgb)}`;
  return String(base + (basic % 8) + (depth === 16 && basic >= 8 ? 60 : 0));
}
