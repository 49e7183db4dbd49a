// Skins for the player's snake, in every game but Snake II. Each has bumps as well as colours, so that it shows with no colour.
import { INK, type Shade, TINTS } from '../lcd/lcd';

export interface Skin {
  /** They repeat from the head to the tail. */
  readonly shades: readonly Shade[];
  readonly bumpEvery: number;
}

const [BLUE, , VIOLET, ORANGE, TEAL, MAGENTA] = TINTS;

export const SKINS = {
  plain: { shades: [INK], bumpEvery: Infinity },
  adder: { shades: [TEAL], bumpEvery: 2 },
  orchid: { shades: [VIOLET, VIOLET, MAGENTA, MAGENTA], bumpEvery: 4 },
  tiger: { shades: [ORANGE, INK, ORANGE], bumpEvery: 3 },
  rainbow: { shades: [MAGENTA, ORANGE, TEAL, BLUE, VIOLET], bumpEvery: 5 },
} as const satisfies Record<string, Skin>;

/** `index` counts cells from the head. */
export const shadeAt = ({ shades }: Skin, index: number): Shade => shades[index % shades.length];
export const hasBump = ({ bumpEvery }: Skin, index: number): boolean => index > 0 && index % bumpEvery === 0;
