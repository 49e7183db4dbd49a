// What a player can set. The Settings screen, the flags and settings.json all follow from this table.
import { graphemes, MAX_GRAPHEME_UNITS, printable } from '../core/text';
import { type Bindings, LAYOUTS } from './bindings';

/** In characters as a person sees them. */
export const MAX_NAME = 16;

/** The first value of each is the default. Those `toWin` are rewards. */
export const SETTINGS = {
  sound: { label: 'Sound', values: ['bell', 'speaker', 'off'] },
  theme: {
    label: 'Theme',
    values: ['green', 'blue', 'amber', 'night', 'contrast'],
    toWin: ['rose', 'ember', 'blueprint'],
  },
  renderer: { label: 'Renderer', values: ['auto', 'half', 'narrow', 'braille', 'ascii', 'octant', 'sixel', 'kitty'] },
  turnQueue: { label: 'Turn queue', values: [true, false] },
  layout: { label: 'Layout', values: LAYOUTS },
  cover: {
    label: 'Cover',
    values: ['navy', 'grey', 'red', 'yellow', 'teal', 'pink', 'none'],
    toWin: ['lime', 'violet', 'orange', 'gold'],
  },
  colours: { label: 'Colours', values: ['auto', 'truecolour', '256', '16', '8', 'none'] },
} as const;

export type SettingName = keyof typeof SETTINGS;
export type SettingValue = Settings[SettingName];

type ValuesOf<Entry> = Entry extends { values: readonly (infer Value)[]; toWin?: readonly (infer Won)[] }
  ? unknown extends Won
    ? Value
    : Value | Won
  : never;

export type Settings = { [Name in SettingName]: ValuesOf<(typeof SETTINGS)[Name]> } & {
  /** Goes with each new score. Empty for the login name. */
  name: string;
  /** Only those that the player has bound. */
  readonly keys: Partial<Bindings>;
};

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];

export function defaultSettings(): Settings {
  return {
    ...Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].values[0]])),
    name: '',
    keys: {},
  } as Settings;
}

export function valuesOf(name: SettingName): readonly SettingValue[] {
  const setting = SETTINGS[name];
  return [...setting.values, ...('toWin' in setting ? setting.toWin : [])];
}

export function isPlayerName(text: string): boolean {
  return text.length <= MAX_NAME * MAX_GRAPHEME_UNITS && graphemes(text).length <= MAX_NAME && printable(text) === text;
}
