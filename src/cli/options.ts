// The options that several commands share. Each refuses a bad value in one line that says what is allowed.
import { Option } from 'commander';
import { listAlternatives, quote } from '../core/format';
import { isSeed, SEED_RULE } from '../core/random';
import { GAME_IDS, type GameId, GAMES } from '../games/catalogue';
import { PREFERENCES } from '../phone/preferences';
import { UserError } from './errors';

function refuse(name: string, rule: string, text: string): never {
  throw new UserError(`${name} must be ${rule}, not ${quote(text)}`);
}

function parseWord<T extends string>(name: string, allowed: readonly T[], text: string): T {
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
    /^\d+(\.\d+)?$/.test(text) && test(Number(text)) ? Number(text) : refuse(`--${option.name()}`, rule, text),
  );
}

export function wholeNumberOption(flags: string, description: string, min: number, max: number): Option {
  const test = (value: number): boolean => Number.isInteger(value) && value >= min && value <= max;
  return numberOption(flags, description, `a whole number from ${min} to ${max}`, test);
}

function snake2Option(key: string, description: string): Option {
  const values = GAMES.snake2.choices.flatMap((choice) => (choice.key === key ? choice.values.map(Number) : []));
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return wholeNumberOption(`--${key} <${min}-${max}>`, description, min, max);
}

export const themeOption = (): Option => wordOption('--theme <name>', "the LCD's colours", PREFERENCES.theme.values);
export const gameOption = (): Option => wordOption('--game <game>', 'the game that "last" and "best" mean', GAME_IDS);

export const boardOptions = (): Option[] => [
  snake2Option('level', 'the speed'),
  snake2Option('maze', 'the maze, 0 for none'),
  numberOption('--seed <n>', "the generator's state; 1 is a phone just switched on", SEED_RULE, isSeed),
];

export const queueOptions = (): Option[] => [
  new Option('--queue', 'keep a second quick turn for the next step (the default)'),
  new Option('--no-queue', 'take turns exactly as the phone does'),
];

export const screenOptions = (): Option[] => [
  wordOption('--renderer <name>', 'how to draw', PREFERENCES.renderer.values),
  themeOption(),
  wordOption('--sound <kind>', 'the buzzer', PREFERENCES.sound.values),
];
