// The options that several commands share. Each refuses a bad value in one line that says what is allowed.
import { type Command, Option } from 'commander';
import { isDay } from '../core/days';
import { listAlternatives, quote } from '../core/format';
import { isSeed, SEED_RULE } from '../core/random';
import { GAME_IDS, type GameId } from '../games/catalogue';
import { findPick, PICK_KEYS } from '../games/picks';
import { GAMES_WITH_BESTS } from '../progress/bests';
import { findValue } from '../settings/read-settings';
import { allowedFor, type SettingName, SETTINGS } from '../settings/settings';
import { UserError } from './errors';

function refuse(name: string, rule: string, text: string): never {
  throw new UserError(`${name} must be ${rule}, not ${quote(text)}`);
}

export function parseWord<T extends string>(name: string, allowed: readonly T[], text: string): T {
  return allowed.find((word) => word === text.toLowerCase()) ?? refuse(name, listAlternatives(allowed), text);
}

export const parseGame = (text: string): GameId => parseWord('the game', GAME_IDS, text);

export function wordOption(flags: string, description: string, allowed: readonly string[]): Option {
  const option = new Option(flags, `${description}: ${listAlternatives(allowed)}`);
  return option.argParser((text) => parseWord(`--${option.name()}`, allowed, text));
}

export function numberOption(
  flags: string,
  description: string,
  rule: string,
  test: (value: number) => boolean,
): Option {
  const option = new Option(flags, description);
  return option.argParser((text) =>
    /^(\d+|\d*\.\d+)$/.test(text) && test(Number(text)) ? Number(text) : refuse(`--${option.name()}`, rule, text),
  );
}

export function wholeNumberOption(flags: string, description: string, min: number, max: number): Option {
  const test = (value: number): boolean => Number.isInteger(value) && value >= min && value <= max;
  return numberOption(flags, description, `a whole number from ${min} to ${max}`, test);
}

/** Such as "1-9" or "full|half". */
function placeholder(values: readonly (string | number)[]): string {
  return values.every((value, i) => value === Number(values[0]) + i)
    ? `${values[0]}-${values[values.length - 1]}`
    : values.join('|');
}

/** A flag for each choice of these games. Its value is checked by the command, which knows the game. */
export function pickOptions(games: readonly GameId[], except: readonly string[] = []): Option[] {
  return PICK_KEYS.filter((key) => !except.includes(key)).flatMap((key) => {
    const choices = games.flatMap((game) => findPick(game, key) ?? []);
    if (choices.length === 0) return [];
    const values = [...new Set(choices.flatMap((choice) => choice.values))];
    return new Option(`--${key} <${placeholder(values)}>`, choices[0].description);
  });
}

function settingOption(name: SettingName, placeholder: string): Option {
  const allowed = listAlternatives(allowedFor(name));
  const option = new Option(`--${name} <${placeholder}>`, `${SETTINGS[name].about}: ${allowed}`);
  return option.argParser((text) => findValue(name, text) ?? refuse(`--${name}`, allowed, text));
}

export const paintOptions = (): Option[] => [settingOption('theme', 'name'), settingOption('cover', 'name')];
export const gameOption = (): Option => wordOption('--game <game>', 'the game that "last" and "best" mean', GAME_IDS);

export const seedOption = (): Option =>
  numberOption('--seed <n>', "the generator's state; 1 is a phone just switched on", SEED_RULE, isSeed);

export const boardOptions = (games: readonly GameId[], except: readonly string[] = []): Option[] => [
  ...pickOptions(games, except),
  new Option('--maze-file <file>', 'a maze of your own: a file, or a name from "maze list"'),
  seedOption(),
];

export const dateOption = (description = 'another day; playing an earlier one is practice'): Option =>
  new Option('--date <YYYY-MM-DD>', description).argParser((text) =>
    isDay(text) ? text : refuse('--date', 'a day such as 2026-12-25', text),
  );

export const plainOption = (): Option => new Option('--plain', 'leave the picture of emoji out of a shared text');

export const steeringOptions = (): Option[] => [
  new Option('--queue', 'keep a second quick turn for the next step (the default)'),
  new Option('--no-queue', 'take turns exactly as the phone does'),
  settingOption('lag', 'time'),
];

export const screenOptions = (): Option[] => [
  settingOption('renderer', 'name'),
  ...paintOptions(),
  settingOption('colours', 'depth'),
  settingOption('sound', 'kind'),
];

export const bestsCommand = (program: Command): Command =>
  program
    .command('bests')
    .description('print your best at each level and maze')
    .argument('[game]', listAlternatives(GAMES_WITH_BESTS), (text) => parseWord('the game', GAMES_WITH_BESTS, text))
    .option('--json', 'print JSON');

export function withOptions(command: Command, ...options: (Option | Option[])[]): Command {
  for (const option of options.flat()) command.addOption(option);
  return command;
}

/** commander's complaint, as one line. */
export const usageMessage = (text: string): string =>
  text
    .replace(/^error: /, '')
    .trim()
    .replaceAll('\n', ' ');
