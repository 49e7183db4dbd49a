// The colours of the LCD and of the phone round it.
import type { Settings } from '../../settings/settings';
import { blend, type Colour } from './colour';
import type { Part } from './raster';

export type ThemeName = Settings['theme'];
export type CoverName = Settings['cover'];

interface Theme {
  readonly ink: Colour;
  readonly lit: Colour;
  readonly unlit: Colour;
}

const colour = (rgb: number, basic: number): Colour => ({ rgb, basic });

const THEMES: Readonly<Record<ThemeName, Theme>> = {
  green: { ink: colour(0x1a2616, 0), lit: colour(0xaacb69, 10), unlit: colour(0x9ab574, 2) },
  blue: { ink: colour(0x0a1650, 0), lit: colour(0x8ccdf5, 14), unlit: colour(0x88a9c9, 6) },
  amber: { ink: colour(0x1e1208, 0), lit: colour(0xf8b02a, 11), unlit: colour(0xcfa45a, 3) },
  night: { ink: colour(0xaad464, 10), lit: colour(0x202c22, 0), unlit: colour(0x101612, 0) },
  contrast: { ink: colour(0x000000, 0), lit: colour(0xffffff, 15), unlit: colour(0xeeeeee, 15) },
};

const COVERS: Readonly<Record<Exclude<CoverName, 'none'>, Colour>> = {
  navy: colour(0x24427f, 4),
  grey: colour(0x62686f, 8),
  red: colour(0xa8262a, 1),
  yellow: colour(0xdcaa1e, 3),
  teal: colour(0x14807f, 6),
  pink: colour(0xd2649b, 5),
};
const [BLACK, WHITE] = [colour(0x000000, 0), colour(0xffffff, 15)];
const SILVER = colour(0xaab2bd, 7);
const KEY = colour(0xe4e7ea, 15);

/** Both colours are set, so that the terminal's own background never matters. */
export interface LcdColours {
  readonly ink: Colour;
  readonly paper: Colour;
}

export function lcdColours(theme: ThemeName, backlight: boolean): LcdColours {
  const { ink, lit, unlit } = THEMES[theme];
  return { ink, paper: backlight ? lit : unlit };
}

/** `nothing` has no colour, so the terminal shows through it. */
export type PartColours = Readonly<Partial<Record<Part, Colour>>> & LcdColours;

export function partColours(theme: ThemeName, coverName: CoverName, backlight: boolean): PartColours {
  const { ink, paper } = lcdColours(theme, backlight);
  const cover = COVERS[coverName === 'none' ? 'navy' : coverName];
  return {
    edge: blend(cover, WHITE, 0.3),
    cover,
    shade: blend(cover, BLACK, 0.55),
    fascia: SILVER,
    key: KEY,
    litKey: theme === 'night' ? ink : theme === 'contrast' ? THEMES.amber.lit : THEMES[theme].lit,
    label: colour(0x1c2440, 0),
    paper,
    cell: blend(paper, ink, 0.045),
    shadow: blend(paper, ink, 0.26),
    ink,
  };
}
