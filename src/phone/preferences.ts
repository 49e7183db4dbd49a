// The preferences that Settings offers, and its screen. What they do is up to the front end, but for the turn queue.
import { capitalise } from '../core/format';
import type { Entrance } from './games-list';
import type { Handset } from './handset';
import type { Screen } from './screen';
import { type ListPlace, listScreen } from './screens/list';
import { pickerScreen } from './screens/picker';

/** The first value of each is the default. */
export const PREFERENCES = {
  sound: { label: 'Sound', values: ['bell', 'speaker', 'off'] },
  theme: { label: 'Theme', values: ['green', 'blue', 'amber', 'night', 'contrast'] },
  renderer: { label: 'Renderer', values: ['auto', 'half', 'narrow', 'braille', 'ascii'] },
  turnQueue: { label: 'Turn queue', values: [true, false] },
} as const;

export type PreferenceName = keyof typeof PREFERENCES;
export type Preferences = { [Name in PreferenceName]: (typeof PREFERENCES)[Name]['values'][number] };
export type PreferenceValue = Preferences[PreferenceName];

export const PREFERENCE_NAMES = Object.keys(PREFERENCES) as readonly PreferenceName[];
export const DEFAULT_PREFERENCES = Object.fromEntries(
  PREFERENCE_NAMES.map((name) => [name, PREFERENCES[name].values[0]]),
) as Readonly<Preferences>;

function valueName(value: PreferenceValue): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  return value === 'ascii' ? 'ASCII' : capitalise(value);
}

export function settingsScreen(
  handset: Handset,
  { path, back }: Entrance,
  current: Readonly<Preferences>,
  change: (name: PreferenceName, value: PreferenceValue) => void,
): Screen {
  const picker = (name: PreferenceName, place: ListPlace): Screen => {
    const values: readonly PreferenceValue[] = PREFERENCES[name].values;
    return pickerScreen(handset, {
      path: `${path}-${place.selected + 1}`,
      names: values.map(valueName),
      current: values.indexOf(current[name]),
      choose: (index) => change(name, values[index]),
      parent: () => settings(place),
    });
  };
  const settings = (from?: ListPlace): Screen => {
    const items = PREFERENCE_NAMES.map((name) => ({
      label: PREFERENCES[name].label,
      aside: valueName(current[name]),
      choose: (place: ListPlace) => handset.answer(picker(name, place)),
    }));
    return listScreen(handset, { path, softKey: 'Change', items, back }, from);
  };
  return settings();
}
