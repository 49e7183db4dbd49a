// Every game on the phone, in the order of the Games list.
import { listAlternatives, quote } from '../core/format';
import { fieldOf, type Plan } from '../mazes/plan';
import { findStart } from '../mazes/start';
import { arcade } from './arcade';
import { arena } from './arena';
import { type Choice, type Choices, describeChoice, type IsSpeltWith, type IsUsableKey } from './choice';
import { duel } from './duel';
import type { Game } from './game';
import { micro } from './micro';
import { monster } from './monster';
import { snake2 } from './snake2';

const TABLE = catalogue({
  snake2,
  arcade,
  micro,
  monster,
  duel,
  arena,
});

/** An id is a word on the command line, a part of a file's name, and the slot of a paused game. */
type IsUsableId<Id> = Id extends 'daily' | 'race' | 'constructor' | `challenge-${string}` | `-${string}`
  ? false
  : Id extends string
    ? IsSpeltWith<Id, '0123456789-'>
    : false;

type Checked<Id, G extends Game> =
  IsUsableId<Id> extends false
    ? 'an id is lower-case letters, digits and hyphens, and not the name of a challenge or a race'
    : false extends IsUsableKey<G['choices'][number]['key']>
      ? "a choice's key is one lower-case word, declared as const, that no score field, option or flag has"
      : G;

/** Makes the compiler reject an unusable game id or choice key. */
function catalogue<Table extends Record<string, Game>>(
  table: Table & { [Id in keyof Table]: Checked<Id, Table[Id]> },
): Table {
  return table;
}

export type GameId = keyof typeof TABLE;
export const GAMES: Readonly<Record<GameId, Game>> = TABLE;
export const GAME_IDS = Object.keys(TABLE) as readonly GameId[];

export const isGameId = (value: unknown): value is GameId => GAME_IDS.includes(value as GameId);

type AnyChoice = (typeof TABLE)[GameId]['choices'][number];
type ValueOf<Key> = Extract<AnyChoice, { key: Key }>['values'][number];
type Widened<Value> = Value extends number ? number : Value;

/** An option for each choice of any game, such as `level`. */
export type ChoiceOptions = { readonly [Key in AnyChoice['key']]?: Widened<ValueOf<Key>> };

export const CHOICE_KEYS = [...new Set(GAME_IDS.flatMap((game) => GAMES[game].choices.map(({ key }) => key)))];

export function findChoice(game: GameId, key: string): Choice | undefined {
  return GAMES[game].choices.find((choice) => choice.key === key);
}

/** Returns the choices among the options. Throws a RangeError for one that the game does not offer. */
export function readChosen(game: GameId, options: ChoiceOptions): Choices {
  const given = CHOICE_KEYS.map((key) => [key, (options as Partial<Choices>)[key]] as const);
  const chosen = given.flatMap(([key, value]) => {
    if (value === undefined) return [];
    const values = findChoice(game, key)?.values;
    if (!values) throw new RangeError(`${key} does not apply to ${GAMES[game].name}`);
    if (!values.includes(value))
      throw new RangeError(`${key} must be ${listAlternatives(values)}, not ${quote(value)}`);
    return [[key, value] as const];
  });
  return Object.fromEntries(chosen);
}

export function describeChoices(game: GameId, choices: Choices): string[] {
  return GAMES[game].choices.flatMap((choice) =>
    choice.key in choices ? describeChoice(choice, choices[choice.key]) : [],
  );
}

/** Without the choices, it is the most that the game can have. */
export const seatsOf = (game: GameId, choices: Choices = {}): number => Number(choices.seats ?? GAMES[game].seats ?? 1);

/** Whether the game can be played in a player's maze. */
export function fitsIn(game: GameId, plan: Plan): boolean {
  return GAMES[game].fits?.(plan) ?? (fieldOf(plan).game === game && findStart(plan) !== undefined);
}

export function initialChoices(game: GameId): Choices {
  return Object.fromEntries(GAMES[game].choices.map(({ key, initial }) => [key, initial]));
}
