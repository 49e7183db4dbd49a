// What a player can set. The Settings screen, the flags and settings.json all follow from this table.
import { graphemes, MAX_GRAPHEME_UNITS, printable } from '../core/text';
import { type Bindings, LAYOUTS } from './bindings';

/** In characters as a person sees them. */
export const MAX_NAME = 16;
/** The furthest that a game is rewound for a key that comes late. */
export const MAX_LAG_MS = 300;
/** A longer round trip is shown to the player. */
export const NOTICEABLE_LAG_MS = 30;

/** The first value of each is the default. Those `toWin` are rewards. One with `maxMs` takes any time up to that. */
export const SETTINGS = {
  sound: { label: 'Sound', about: 'what plays the buzzer', values: ['bell', 'speaker', 'off'] },
  theme: {
    label: 'Theme',
    about: "the LCD's colours",
    values: ['green', 'blue', 'amber', 'night', 'contrast'],
    toWin: ['rose', 'ember', 'blueprint'],
  },
  renderer: {
    label: 'Renderer',
    about: 'how to draw',
    values: ['auto', 'half', 'narrow', 'braille', 'ascii', 'octant', 'sixel', 'kitty'],
  },
  turnQueue: { label: 'Turn queue', about: 'keeps a second quick turn', values: [true, false] },
  layout: { label: 'Layout', about: "your keyboard's letters", values: LAYOUTS },
  cover: {
    label: 'Cover',
    about: "the phone's colour, best from 100x30",
    values: ['navy', 'grey', 'red', 'yellow', 'teal', 'pink', 'none'],
    toWin: ['lime', 'violet', 'orange', 'gold'],
  },
  skin: {
    label: 'Skin',
    about: 'your snake, but not in Snake II',
    values: ['plain'],
    toWin: ['adder', 'orchid', 'tiger', 'rainbow'],
  },
  colours: {
    label: 'Colours',
    about: 'the colours that the terminal has',
    values: ['auto', 'truecolour', '256', '16', '8', 'none'],
  },
  lag: { label: 'Lag', about: 'the round trip to allow for', values: ['auto', 'off'], maxMs: MAX_LAG_MS },
} as const;

export type SettingName = keyof typeof SETTINGS;
export type SettingValue = Settings[SettingName];

type ValuesOf<Entry> = Entry extends { values: readonly (infer Value)[]; toWin?: readonly (infer Won)[] }
  ? unknown extends Won
    ? Value
    : Value | Won
  : never;

type TimesOf<Entry> = Entry extends { maxMs: number } ? number : never;

export type Settings = {
  [Name in SettingName]: ValuesOf<(typeof SETTINGS)[Name]> | TimesOf<(typeof SETTINGS)[Name]>;
} & {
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

/** In words, and without the rewards. */
export function allowedFor(name: SettingName): readonly (string | boolean)[] {
  const setting = SETTINGS[name];
  return 'maxMs' in setting ? [...setting.values, `0 to ${setting.maxMs} ms`] : setting.values;
}

export function isPlayerName(text: string): boolean {
  return text.length <= MAX_NAME * MAX_GRAPHEME_UNITS && graphemes(text).length <= MAX_NAME && printable(text) === text;
}
