// Reading settings leniently from what a person has typed.
import { listAlternatives, quote } from '../core/format';
import { FormatError, isObject } from '../core/schema';
import { ACTIONS, type Bindings, type KeyAction, readKeyNames } from './bindings';
import {
  allowedFor,
  defaultSettings,
  isPlayerName,
  MAX_NAME,
  SETTING_NAMES,
  type SettingName,
  SETTINGS,
  type Settings,
  type SettingValue,
  valuesOf,
} from './settings';

/** A value and where it stands in settings.json. */
export interface Assignment {
  readonly path: readonly string[];
  readonly value: string | boolean | number | readonly string[];
}

/** Other words for a value, each with what it may stand for. */
const SYNONYMS = new Map([
  ['on', ['true']],
  ['yes', ['true']],
  ['off', ['false', 'none']],
  ['no', ['false', 'none']],
  ['0', ['none']],
  ['gray', ['grey']],
  ...['true', 'truecolor', '24bit', '24-bit'].map((word): [string, string[]] => [word, ['truecolour']]),
]);

export const loosely = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '').replace('color', 'colour');

function findName<Name extends string>(
  names: readonly Name[],
  typed: string,
  what: string,
  others: readonly string[] = [],
): Name {
  const name = names.find((candidate) => loosely(candidate) === loosely(typed));
  if (name) return name;
  throw new FormatError(`${quote(typed)} is not ${what}; use ${listAlternatives([...names, ...others])}`);
}

export function findValue(name: SettingName, typed: string): SettingValue | undefined {
  const word = typed.toLowerCase();
  const setting = SETTINGS[name];
  const ms = Number(/^(\d+) ?(?:ms)?$/.exec(word)?.[1]);
  if ('maxMs' in setting && ms <= setting.maxMs) return ms;
  return valuesOf(name).find((candidate) => [word, ...(SYNONYMS.get(word) ?? [])].includes(String(candidate)));
}

function readValue(name: SettingName, value: unknown): SettingValue {
  const typed = ['string', 'boolean', 'number'].includes(typeof value) ? String(value).trim() : '';
  const found = findValue(name, typed);
  if (found === undefined)
    throw new FormatError(`${name} must be ${listAlternatives(allowedFor(name))}, not ${quote(value)}`);
  return found;
}

function readName(value: unknown): string {
  const name = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : undefined;
  if (name !== undefined && isPlayerName(name)) return name;
  throw new FormatError(`name must be up to ${MAX_NAME} characters of plain text, not ${quote(value)}`);
}

/** `key` is a name such as "theme" or "keys.up". Throws a FormatError that says what is allowed. */
export function readAssignment(key: string, value: unknown): Assignment {
  if (key.toLowerCase().startsWith('keys.')) {
    const action = findName(ACTIONS, key.slice('keys.'.length), 'an action that takes keys');
    return { path: ['keys', action], value: readKeyNames(value, `keys.${action}`) };
  }
  const name = findName([...SETTING_NAMES, 'name'], key, 'a setting', ['keys.ACTION']);
  return { path: [name], value: name === 'name' ? readName(value) : readValue(name, value) };
}

/** Each setting in the document under its full name, as written. */
export function flatten(document: Readonly<Record<string, unknown>>): [path: string[], value: unknown][] {
  return Object.entries(document).flatMap(([key, value]): [string[], unknown][] => {
    // An editor reads `$schema`.
    if (['version', '$schema'].includes(loosely(key))) return [];
    if (loosely(key) !== 'keys' || !isObject(value)) return [[[key], value]];
    return Object.entries(value).map(([action, keys]) => [[key, action], keys]);
  });
}

/** A wrong value keeps its default and is named among the problems, so that one mistake does not cost the rest. */
export function readSettings(
  document: Readonly<Record<string, unknown>>,
  isReadable: (json: string) => boolean = () => true,
): { settings: Settings; problems: string[] } {
  const settings = defaultSettings();
  const keys: Partial<Record<KeyAction, readonly string[]>> = {};
  const problems: string[] = [];
  for (const [written, value] of flatten(document).filter((entry) => isReadable(JSON.stringify(entry)))) {
    try {
      if (loosely(written.join('.')) === 'keys')
        throw new FormatError('keys must be an object such as { "up": ["z"] }');
      const assignment = readAssignment(written.join('.'), value);
      const [name, action] = assignment.path;
      if (typeof assignment.value === 'object')
        keys[action as KeyAction] = withoutClash(action, assignment.value, keys);
      else Object.assign(settings, { [name]: assignment.value });
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      problems.push(error.message);
    }
  }
  return { settings: { ...settings, keys }, problems };
}

function withoutClash(action: string, names: readonly string[], bound: Partial<Bindings>): readonly string[] {
  for (const [other, taken] of Object.entries(bound)) {
    const shared = names.find((name) => taken.includes(name));
    if (shared && other !== action)
      throw new FormatError(`keys.${action} and keys.${other} cannot both have ${quote(shared)}`);
  }
  return names;
}
