// Settings on the LCD. What they do is up to the front end, but for the turn queue.
import { capitalise } from '../../core/format';
import { TINY } from '../../lcd/fonts/tiny';
import {
  MAX_NAME,
  valuesOf,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  type SettingValue,
} from '../../settings/settings';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListPlace, listScreen } from '../screens/list';
import { pickerScreen } from '../screens/picker';
import { typingScreen } from '../screens/typing';

const NAME_WIDTH = 42;
const ACRONYMS: readonly SettingValue[] = ['ascii', 'qwerty', 'azerty'];

function valueName(value: SettingValue): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  return ACRONYMS.includes(value) ? value.toUpperCase() : capitalise(value);
}

export function settingsScreen(phone: Phone, entrance: Entrance, from?: ListPlace): Screen {
  const { handset, settings } = phone;
  const picker = (name: SettingName, place: ListPlace): Screen => {
    const values = valuesOf(name);
    return pickerScreen(handset, {
      path: `${entrance.path}-${place.selected + 1}`,
      names: values.map(valueName),
      locks: values.map((value) => phone.rewards.lockOn(name, value)),
      current: values.indexOf(settings[name]),
      choose: (index) => phone.changeSetting(name, values[index]),
      parent: () => settingsScreen(phone, entrance, place),
    });
  };
  const items = SETTING_NAMES.map((name) => ({
    label: SETTINGS[name].label,
    aside: valueName(settings[name]),
    choose: (place: ListPlace) => handset.answer(picker(name, place)),
  }));
  const naming = (place: ListPlace): void => {
    const back = (): void => handset.answer(settingsScreen(phone, entrance, place));
    const accept = (text: string): undefined => {
      phone.changeSetting('name', text);
      back();
    };
    handset.answer(typingScreen(handset, { label: 'Your name', maxLength: MAX_NAME, accept, back }, phone.playerName));
  };
  const name = { label: 'Name', aside: TINY.cut(phone.playerName, NAME_WIDTH), choose: naming };
  // On a host, the name belongs to the key.
  return listScreen(handset, { ...entrance, softKey: 'Change', items: phone.online ? items : [...items, name] }, from);
}
