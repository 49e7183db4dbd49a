// Where a terminal's pictures differ from what its answers suggest. docs/terminals.md says how each fact is known.
export interface Quirks {
  /** It claims sixel whatever terminal it runs in. */
  readonly isMultiplexer?: boolean;
  /** It is worth asking for kitty's graphics. Other terminals may print the question. */
  readonly mayHaveKitty?: boolean;
  /** It reports cells and windows in points, but draws in pixels. Only its sixel area is in pixels. */
  readonly reportsPoints?: boolean;
  /** Its sixel area counts no more than this many cells each way. */
  readonly maxAreaCells?: number;
  /** It rounds the size of a cell when it reports it, but lays images out on the true size. */
  readonly roundsCells?: boolean;
  /** It paints the pixels that a sixel leaves out. */
  readonly fillsHoles?: boolean;
  /** It grows a sixel to a whole number of bands. */
  readonly padsBands?: boolean;
  /** Its wheel sends single arrows, which only mouse reports can stop. */
  readonly hasWheelKeys?: boolean;
}

interface Known extends Quirks {
  readonly name: RegExp;
  /** The device attributes by which to know a version that does not tell its name. */
  readonly attributes?: string;
  /** The version from which it draws every octant itself, whatever its font. */
  readonly octantsSince?: readonly [major: number, minor: number];
}

const KNOWN: readonly Known[] = [
  { name: /^iterm2/i, reportsPoints: true, maxAreaCells: 255, fillsHoles: true },
  { name: /^konsole/i, attributes: '62;1;4', mayHaveKitty: true, fillsHoles: true, padsBands: true },
  { name: /^xterm\.js/i, attributes: '62;4;9;22', roundsCells: true, hasWheelKeys: true },
  // Only older versions report points. It leaves six octants to the font, as kitty did four before 0.47.
  { name: /^foot/i, reportsPoints: true },
  { name: /^wezterm/i, mayHaveKitty: true },
  { name: /^kitty/i, mayHaveKitty: true, octantsSince: [0, 47] },
  { name: /^ghostty/i, mayHaveKitty: true, octantsSince: [1, 2] },
  { name: /^(tmux|zellij)/i, isMultiplexer: true },
  { name: /^vte/i, octantsSince: [7800, 0] },
];

export function quirksOf(name: string | undefined, attributes: string): Quirks {
  return KNOWN.find((known) => (name ? known.name.test(name) : known.attributes === attributes)) ?? {};
}

/** Takes a name with a version, such as "kitty(0.47.1)". */
export function drawsOctants(nameAndVersion: string): boolean {
  const since = KNOWN.find(({ name }) => name.test(nameAndVersion))?.octantsSince;
  const [, major = 0, minor = 0] = /[ (](\d+)(?:\.(\d+))?/.exec(nameAndVersion) ?? [];
  return since !== undefined && (Number(major) - since[0] || Number(minor) - since[1]) >= 0;
}
