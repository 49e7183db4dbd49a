// What a player can set. The Settings screen, the flags and settings.json all follow from this table.
import type { Bindings } from './bindings';

/** The first value of each is the default. */
export const SETTINGS = {
  sound: { label: 'Sound', values: ['bell', 'speaker', 'off'] },
  theme: { label: 'Theme', values: ['green', 'blue', 'amber', 'night', 'contrast'] },
  renderer: { label: 'Renderer', values: ['auto', 'half', 'narrow', 'braille', 'ascii', 'octant', 'sixel', 'kitty'] },
  turnQueue: { label: 'Turn queue', values: [true, false] },
  layout: { label: 'Layout', values: ['qwerty', 'azerty', 'dvorak', 'colemak'] },
  cover: { label: 'Cover', values: ['navy', 'grey', 'red', 'yellow', 'teal', 'pink', 'none'] },
  colours: { label: 'Colours', values: ['auto', 'truecolour', '256', '16', '8', 'none'] },
} as const;

export type SettingName = keyof typeof SETTINGS;
export type SettingValue = Settings[SettingName];

export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]['values'][number] } & {
  /** Only those that the player has bound. */
  readonly keys: Partial<Bindings>;
};

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];

export function defaultSettings(): Settings {
  return { ...Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].values[0]])), keys: {} } as Settings;
}
