// The flags that follow from the games' choices, such as --level.
import { describeValues, quote } from '../core/format';
import { type GameId, GAMES } from '../games/catalogue';
import type { Choices, ChoiceValue } from '../games/choice';
import { findPick, PICK_KEYS } from '../games/picks';
import { UserError } from './errors';

function isWrittenAs(value: ChoiceValue, text: string): boolean {
  if (typeof value === 'string') return value.toLowerCase() === text.toLowerCase();
  return /^-?\d+(\.\d+)?$/.test(text) && Number(text) === value;
}

/** The flags hold what was typed, since what is allowed depends on the game. */
export function picksFrom(game: GameId, flags: object): Choices {
  const chosen = PICK_KEYS.flatMap((key) => {
    const text = (flags as Partial<Record<string, string>>)[key];
    if (text === undefined) return [];
    const values = findPick(game, key)?.values;
    if (!values) throw new UserError(`--${key} does not apply to ${GAMES[game].name}`);
    const value = values.find((candidate) => isWrittenAs(candidate, text));
    if (value === undefined) throw new UserError(`--${key} must be ${describeValues(values)}, not ${quote(text)}`);
    return [[key, value] as const];
  });
  return Object.fromEntries(chosen);
}
