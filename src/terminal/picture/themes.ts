// The colours of the LCD and of the phone round it.
import type { Settings } from '../../settings/settings';
import { blend, channelsOf, type Colour, nearestEntry } from './colour';
import { type Part, TINT_PARTS } from './raster';

export type ThemeName = Settings['theme'];
export type CoverName = Settings['cover'];

interface Theme {
  readonly ink: Colour;
  readonly lit: Colour;
  readonly unlit: Colour;
}

const colour = (rgb: number, basic: number, entry?: number): Colour => ({ rgb, basic, entry });

const THEMES: Readonly<Record<ThemeName, Theme>> = {
  green: { ink: colour(0x1a2616, 0), lit: colour(0xaacb69, 10), unlit: colour(0x94b560, 2, 107) },
  blue: { ink: colour(0x0a1650, 0), lit: colour(0x8ccdf5, 14), unlit: colour(0x88a9c9, 6, 74) },
  amber: { ink: colour(0x1e1208, 0), lit: colour(0xf8b02a, 11), unlit: colour(0xcfa45a, 3, 172) },
  night: { ink: colour(0xaad464, 10), lit: colour(0x202c22, 0), unlit: colour(0x101612, 0) },
  rose: { ink: colour(0x3a0a22, 0), lit: colour(0xffb3cd, 13), unlit: colour(0xd9a6b4, 5, 175) },
  ember: { ink: colour(0xffa64d, 11), lit: colour(0x30140a, 0), unlit: colour(0x1a0b06, 0) },
  blueprint: { ink: colour(0xeaf4ff, 15), lit: colour(0x124fa8, 4), unlit: colour(0x0e3880, 4, 24) },
  contrast: { ink: colour(0x000000, 0), lit: colour(0xffffff, 15), unlit: colour(0xeeeeee, 15) },
};

const COVERS: Readonly<Record<Exclude<CoverName, 'none'>, Colour>> = {
  navy: colour(0x24427f, 4),
  grey: colour(0x62686f, 8),
  red: colour(0xa8262a, 1),
  yellow: colour(0xdcaa1e, 3),
  teal: colour(0x14807f, 6),
  lime: colour(0x5fa828, 2),
  violet: colour(0x6234aa, 5),
  orange: colour(0xdc6414, 3),
  gold: colour(0xb48a1e, 3),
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

/** On light paper, and on dark. Those that colour blindness gives one hue, as it does red, gold and green, differ in lightness. */
const TINT_COLOURS: Readonly<Record<(typeof TINT_PARTS)[number], readonly [Colour, Colour]>> = {
  blue: [colour(0x0a2c9c, 4), colour(0x87d7ff, 14)],
  red: [colour(0x9c0c0c, 1), colour(0xff7060, 9)],
  violet: [colour(0x8700d7, 5), colour(0xc681ff, 13)],
  gold: [colour(0x905a03, 3), colour(0xfffc61, 11)],
  teal: [colour(0x0a5f76, 12), colour(0x19f4af, 6)],
  pink: [colour(0xa20854, 13), colour(0xf180ba, 5)],
  green: [colour(0x025400, 0), colour(0x5ee328, 2)],
  grey: [colour(0x292526, 8), colour(0xe9faff, 7)],
};

const isPaperDark = ({ ink, paper }: LcdColours): boolean => channelsOf(paper.rgb)[1] < channelsOf(ink.rgb)[1];

function tintsOn(colours: LcdColours): Partial<Record<Part, Colour>> {
  // Among the basic colours a tint may have the paper's own hue, and would then vanish.
  const visible = (tint: Colour): Colour =>
    tint.basic % 8 === colours.paper.basic % 8 ? { ...tint, basic: colours.ink.basic } : tint;
  return Object.fromEntries(
    TINT_PARTS.map((part) => [part, visible(TINT_COLOURS[part][Number(isPaperDark(colours))])]),
  );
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
    faint: blend(ink, paper, 0.35),
    ...tintsOn({ ink, paper }),
  };
}

/** For braille, whose dots cover so little of a cell that the usual ink looks faint. */
export function withMoreContrast(colours: PartColours): PartColours {
  const [inkEnd, paperEnd] = isPaperDark(colours) ? [WHITE, BLACK] : [BLACK, WHITE];
  // Among 256 colours, the nearest to the paler paper has another hue.
  const entry = colours.paper.entry ?? nearestEntry(colours.paper.rgb);
  const paper = { ...blend(colours.paper, paperEnd, 0.35), entry };
  return { ...colours, ink: blend(colours.ink, inkEnd, 0.45), paper };
}
