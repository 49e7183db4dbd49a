// The LCD's colours: palette entries chosen by eye, since blessed reduces RGB badly.
import type { Preferences } from '../phone/preferences';
import type { ColourDepth } from './capabilities';

export type ThemeName = Preferences['theme'];

/** The terminal's own foreground or background. */
export const DEFAULT_COLOUR = -1;

type Palette = readonly [ink: number, lit: number, unlit: number];

const THEMES: Readonly<Record<ThemeName, Readonly<Record<256 | 16 | 8, Palette>>>> = {
  green: { 256: [234, 149, 108], 16: [0, 10, 2], 8: [0, 2, 2] },
  blue: { 256: [17, 117, 110], 16: [0, 14, 6], 8: [0, 6, 6] },
  amber: { 256: [233, 214, 179], 16: [0, 11, 3], 8: [0, 3, 3] },
  night: { 256: [149, 235, 233], 16: [10, 0, 0], 8: [2, 0, 0] },
  contrast: { 256: [16, 231, 255], 16: [0, 15, 15], 8: [0, 7, 7] },
};

export interface LcdColours {
  readonly ink: number;
  readonly paper: number;
}

/** Both colours are set, or neither, so that the terminal's own background never matters. */
export function lcdColours(theme: ThemeName, depth: ColourDepth, backlight: boolean): LcdColours {
  if (depth === 0) return { ink: DEFAULT_COLOUR, paper: DEFAULT_COLOUR };
  const [ink, lit, unlit] = THEMES[theme][depth];
  return { ink, paper: backlight ? lit : unlit };
}

/** For an entry from 16 up, which is the same in every terminal. */
export function paletteRgb(entry: number): [red: number, green: number, blue: number] {
  if (entry >= 232) {
    const grey = 8 + 10 * (entry - 232);
    return [grey, grey, grey];
  }
  const level = (weight: number): number => [0, 95, 135, 175, 215, 255][Math.floor((entry - 16) / weight) % 6];
  return [level(36), level(6), level(1)];
}
