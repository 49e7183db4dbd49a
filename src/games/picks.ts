// What a player picks for a game: its choices and, in a game for more than one, the opponent, which is no rule. Files,
// flags and options have the opponent among the choices, and only `withFields` and `fieldsOf` know that.

import type { Plan } from '../mazes/plan';
import { GAME_IDS, type GameId, GAMES, isForTwo } from './catalogue';
import { type Choice, type Choices, type ChoiceValue, describeChoice } from './choice';
import { MANY_OPPONENTS, ONE_OPPONENT, type Opponent } from './opponents';

export interface Picked {
  readonly choices: Choices;
  /** Nothing against a visitor or an outside bot. */
  readonly against?: Opponent;
}

/** In the order of the game's menu. */
export function picksOffered(game: GameId): readonly Choice[] {
  const { choices, contest } = GAMES[game];
  return contest ? [isForTwo(game) ? ONE_OPPONENT : MANY_OPPONENTS, ...choices] : choices;
}

export const PICK_KEYS = [...new Set(GAME_IDS.flatMap((game) => picksOffered(game).map(({ key }) => key)))];

export const findPick = (game: GameId, key: string): Choice | undefined =>
  picksOffered(game).find((choice) => choice.key === key);

export const pickOf = ({ choices, against }: Picked, key: string): ChoiceValue | undefined =>
  key === 'against' ? against : choices[key];

/** Lays fields such as `{ against: 'hard', level: 9 }` over what has been picked. */
export function withFields(fields: Choices, before: Picked = { choices: {} }): Picked {
  const { against = before.against, ...choices } = fields;
  return { choices: { ...before.choices, ...choices }, ...(against && { against: against as Opponent }) };
}

export const fieldsOf = ({ against, choices }: Picked): Choices => (against ? { against, ...choices } : choices);

/**
 * The picks by id, so that no menu's order shows in what is stored. `gained` has those that the game has gained since it
 * was released, but for any that leave it as it was.
 */
export function picksById(game: GameId, choices: Choices): { first: Choice[]; gained: Choice[] } {
  const all = picksOffered(game).toSorted((a, b) => a.codeId - b.codeId);
  return {
    first: all.filter(({ ifMissing }) => ifMissing === undefined),
    gained: all.filter(({ key, ifMissing }) => ifMissing !== undefined && (choices[key] ?? ifMissing) !== ifMissing),
  };
}

/** Such as "Snake II, level 5, no maze". */
export function describeSetup(setup: Picked & { readonly game: GameId; readonly plan?: Plan }): string {
  const { game, plan } = setup;
  const chosen = describePicks(picksOffered(game), setup).filter((each) => !plan || each !== 'no maze');
  return [GAMES[game].name, ...chosen, ...(plan ? ['own maze'] : [])].join(', ');
}

export function describePicks(offered: readonly Choice[], picked: Picked): string[] {
  return offered.flatMap((choice) => {
    const value = pickOf(picked, choice.key);
    return value === undefined ? [] : describeChoice(choice, value);
  });
}
