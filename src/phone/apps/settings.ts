// Settings on the LCD. What they do is up to the front end, but for the turn queue.
import { capitalise } from '../../core/format';
import { SKINS } from '../../games/skins';
import { TINY } from '../../lcd/fonts/tiny';
import {
  SETTING_NAMES,
  type SettingName,
  type Settings,
  SETTINGS,
  type SettingValue,
  valuesOf,
} from '../../settings/settings';
import type { Context } from '../context';
import type { Screen } from '../handset/screen';
import { drawSkin } from '../pictures/skin';
import { type ListItem, listScreen } from '../screens/list';
import { pickerScreen } from '../screens/picker';
import { nameScreen } from './name';

const NAME_WIDTH = 40;
const TIME_STEP_MS = 50;
const ACRONYMS: readonly SettingValue[] = ['ascii', 'qwerty', 'azerty'];

function valueName(value: SettingValue): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'number') return `${value} ms`;
  return ACRONYMS.includes(value) ? value.toUpperCase() : capitalise(value);
}

/** A time is offered in steps, and as it is set now. */
function valuesOffered(name: SettingName, current: SettingValue): readonly SettingValue[] {
  const setting = SETTINGS[name];
  if (!('maxMs' in setting)) return valuesOf(name);
  const steps = Array.from({ length: setting.maxMs / TIME_STEP_MS }, (_, i) => TIME_STEP_MS * (i + 1));
  const times = new Set(typeof current === 'number' ? [...steps, current] : steps);
  return [...setting.values, ...[...times].sort((a, b) => a - b)];
}

function lookOf(name: SettingName, value: SettingValue): Pick<ListItem, 'preview' | 'drawPicture'> {
  if (name === 'theme') return { preview: { theme: value as Settings['theme'] } };
  if (name === 'cover') return { preview: { cover: value as Settings['cover'] } };
  return name === 'skin' ? { drawPicture: (lcd) => drawSkin(lcd, SKINS[value as Settings['skin']], 66, 23, 13) } : {};
}

export function settingsScreen(context: Context): Screen {
  const { handset, player } = context;
  const { network } = context.environment;
  const picker = (name: SettingName): Screen => {
    const values = valuesOffered(name, player.settings[name]);
    return pickerScreen(handset, {
      title: SETTINGS[name].label,
      note: capitalise(SETTINGS[name].about),
      look: (index) => lookOf(name, values[index]),
      names: values.map(valueName),
      locks: values.map((value) => player.rewards.lockOn(name, value)),
      current: values.indexOf(player.settings[name]),
      choose: (index) => player.changeSetting(name, values[index]),
    });
  };
  const rename = (text: string): string | undefined =>
    network ? network.rename(text) : void player.changeSetting('name', text);
  const items = (): ListItem[] => [
    ...SETTING_NAMES.map((name) => ({
      label: SETTINGS[name].label,
      aside: valueName(player.settings[name]),
      note: capitalise(SETTINGS[name].about),
      choose: () => picker(name),
    })),
    ...(network && !network.hasKey
      ? []
      : [
          {
            label: 'Name',
            note: 'Goes with your scores',
            aside: TINY.cut(player.name, NAME_WIDTH),
            choose: () => nameScreen(context, player.name, rename),
          },
        ]),
  ];
  return listScreen(handset, () => ({ title: 'Settings', softKey: 'Change', items: items() }));
}
