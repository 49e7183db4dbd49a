// Settings on the LCD. What they do is up to the front end, but for the turn queue.
import { capitalise } from '../../core/format';
import { TINY } from '../../lcd/fonts/tiny';
import {
  MAX_NAME,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  type SettingValue,
  valuesOf,
} from '../../settings/settings';
import type { Context, Parent } from '../context';
import type { Screen } from '../handset/screen';
import { type ListPlace, listScreen } from '../screens/list';
import { pickerScreen } from '../screens/picker';
import { typingScreen } from '../screens/typing';

const NAME_WIDTH = 42;
const ACRONYMS: readonly SettingValue[] = ['ascii', 'qwerty', 'azerty'];

function valueName(value: SettingValue): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  return ACRONYMS.includes(value) ? value.toUpperCase() : capitalise(value);
}

export function settingsScreen(context: Context, parent: Parent, from?: ListPlace): Screen {
  const { handset } = context;
  const { settings } = context.player;
  const picker = (name: SettingName, place: ListPlace): Screen => {
    const values = valuesOf(name);
    return pickerScreen(handset, {
      path: `${parent.path}-${place.selected + 1}`,
      names: values.map(valueName),
      locks: values.map((value) => context.player.rewards.lockOn(name, value)),
      current: values.indexOf(settings[name]),
      choose: (index) => context.player.changeSetting(name, values[index]),
      parent: () => settingsScreen(context, parent, place),
    });
  };
  const items = SETTING_NAMES.map((name) => ({
    label: SETTINGS[name].label,
    aside: valueName(settings[name]),
    choose: (place: ListPlace) => handset.answer(picker(name, place)),
  }));
  const naming = (place: ListPlace): void => {
    const back = (): void => handset.answer(settingsScreen(context, parent, place));
    const accept = (text: string): undefined => {
      context.player.changeSetting('name', text);
      back();
    };
    handset.answer(
      typingScreen(handset, { label: 'Your name', maxLength: MAX_NAME, accept, back }, context.player.name),
    );
  };
  const name = { label: 'Name', aside: TINY.cut(context.player.name, NAME_WIDTH), choose: naming };
  // On a host, the name belongs to the key.
  return listScreen(
    handset,
    { ...parent, softKey: 'Change', items: context.environment.network ? items : [...items, name] },
    from,
  );
}
