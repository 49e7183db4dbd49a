// Every game on the phone, in the order of the Games list.
import { listAlternatives, quote } from '../core/format';
import { arcade } from './arcade';
import type { Choices, ChoiceValue, Game } from './game';
import { micro } from './micro';
import { monster } from './monster';
import { snake2 } from './snake2';

const TABLE = { snake2, arcade, micro, monster };

export type GameId = keyof typeof TABLE;
export const GAMES: Readonly<Record<GameId, Game>> = TABLE;
export const GAME_IDS = Object.keys(TABLE) as readonly GameId[];

/** Returns the choices that were given. Throws a RangeError for one that the game does not offer. */
export function readChosen(game: GameId, given: Readonly<Record<string, ChoiceValue | undefined>>): Choices {
  const chosen: Record<string, ChoiceValue> = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const values = GAMES[game].choices.find((choice) => choice.key === key)?.values;
    if (!values) throw new RangeError(`${key} does not apply to ${GAMES[game].name}`);
    if (!values.includes(value))
      throw new RangeError(`${key} must be ${listAlternatives(values)}, not ${quote(value)}`);
    chosen[key] = value;
  }
  return chosen;
}

export function initialChoices(game: GameId): Choices {
  return Object.fromEntries(GAMES[game].choices.map(({ key, initial }) => [key, initial]));
}
