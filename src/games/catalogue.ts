// Every game on the phone, in the order of the Games list. Nothing that is stored depends on that order.
import { listAlternatives, quote } from '../core/format';
import { fieldOf, type Plan } from '../mazes/plan';
import { findStart } from '../mazes/start';
import { arcade } from './arcade';
import { arena } from './arena';
import type { Bot } from './board';
import type { Choice, Choices, IsSpeltWith, IsUsableKey } from './choice';
import { duel } from './duel';
import type { Game } from './game';
import { micro } from './micro';
import { monster } from './monster';
import type { BotName, Opponent } from './opponents';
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

/** Such as "Duel or Arena". */
export const listNames = (games: readonly GameId[]): string => listAlternatives(games.map((game) => GAMES[game].name));

type AnyChoice = (typeof TABLE)[GameId]['choices'][number];
type ValueOf<Key> = Extract<AnyChoice, { key: Key }>['values'][number];
type Widened<Value> = Value extends number ? number : Value;

/** An option for each choice of any game, such as `level`. */
export type ChoiceOptions = { readonly [Key in AnyChoice['key']]?: Widened<ValueOf<Key>> } & {
  readonly against?: Opponent;
};

export function findChoice(game: GameId, key: string): Choice | undefined {
  return GAMES[game].choices.find((choice) => choice.key === key);
}

export function initialChoices(game: GameId): Choices {
  return Object.fromEntries(GAMES[game].choices.map(({ key, initial }) => [key, initial]));
}

/** Adds each choice that the game has gained since these were written down. */
export function withMissingChoices(game: GameId, choices: Choices): Choices {
  const missing = GAMES[game].choices.flatMap(({ key, ifMissing }) =>
    ifMissing === undefined || key in choices ? [] : [[key, ifMissing] as const],
  );
  return { ...choices, ...Object.fromEntries(missing) };
}

/** Without the choices, it is the most that the game can have. */
export function seatsOf(game: GameId, choices: Choices = {}): number {
  return Number(choices.seats ?? GAMES[game].contest?.seats ?? 1);
}

export const CONTEST_IDS = GAME_IDS.filter((game) => GAMES[game].contest);

/** Whether its players meet two at a time, and not all in one field. */
export const isForTwo = (game: GameId): boolean => seatsOf(game) === 2;
/** Only a game for one. With rivals, the recorded path depends on snakes that the race would not have. */
export const canBeRaced = (game: GameId): boolean => !GAMES[game].contest;
/** Whether players can join it in the middle of a round. */
export const canDropInto = (game: GameId): boolean => GAMES[game].join !== undefined;

/** Stored results depend on which game comes first among these, so they are in the order of their ids. */
const OLDEST_FIRST = CONTEST_IDS.toSorted((a, b) => GAMES[a].codeId - GAMES[b].codeId);
/** The games for which a host has rooms with fixed seats. */
export const ROOM_GAMES = OLDEST_FIRST.filter((game) => isForTwo(game) && 'resign' in GAMES[game]);
/** What two play unless they name another game, and what a host's ladder rates. */
export const [USUAL_FOR_TWO] = ROOM_GAMES;
/** What more than two play unless they name another game, and what a host's visitors drop into. */
export const [USUAL_FOR_MANY] = OLDEST_FIRST.filter(canDropInto);

export function botOf(game: GameId, name: BotName): Bot {
  const bot = GAMES[game]?.contest?.bots[name];
  if (!bot) throw new RangeError(`the board must be of ${listAlternatives(CONTEST_IDS)}, not of ${quote(game)}`);
  return bot;
}

/** Whether the game can be played in a player's maze. */
export function fitsIn(game: GameId, plan: Plan): boolean {
  return GAMES[game].fits?.(plan) ?? (fieldOf(plan).game === game && findStart(plan) !== undefined);
}
