// The LCD's colours.
import type { Settings } from '../../settings/settings';
import type { Colour } from './colour';

export type ThemeName = Settings['theme'];

interface Theme {
  readonly ink: Colour;
  readonly lit: Colour;
  readonly unlit: Colour;
}

const colour = (rgb: number, basic: number): Colour => ({ rgb, basic });

const THEMES: Readonly<Record<ThemeName, Theme>> = {
  green: { ink: colour(0x1a2616, 0), lit: colour(0xaacb69, 10), unlit: colour(0x92ad7b, 2) },
  blue: { ink: colour(0x0a1650, 0), lit: colour(0x8ccdf5, 14), unlit: colour(0x88a9c9, 6) },
  amber: { ink: colour(0x1e1208, 0), lit: colour(0xf8b02a, 11), unlit: colour(0xcfa45a, 3) },
  night: { ink: colour(0xaad464, 10), lit: colour(0x202c22, 0), unlit: colour(0x101612, 0) },
  contrast: { ink: colour(0x000000, 0), lit: colour(0xffffff, 15), unlit: colour(0xeeeeee, 15) },
};

/** Both colours are set, so that the terminal's own background never matters. */
export interface LcdColours {
  readonly ink: Colour;
  readonly paper: Colour;
}

export function lcdColours(theme: ThemeName, backlight: boolean): LcdColours {
  const { ink, lit, unlit } = THEMES[theme];
  return { ink, paper: backlight ? lit : unlit };
}
