// What a player picks for a game: its choices and, in a game for more than one, the opponent. Menus, flags, options and
// files treat the two alike. A set-up holds them apart, since only the choices are rules.
import type { Plan } from '../mazes/plan';
import { GAME_IDS, type GameId, GAMES, isForTwo } from './catalogue';
import { type Choice, type Choices, describeChoice } from './choice';
import { MANY_OPPONENTS, ONE_OPPONENT, type Opponent } from './opponents';

/** Such as `{ against: 'hard', level: 9 }`. */
export type Picks = Choices;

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

export const initialPicks = (game: GameId): Picks =>
  Object.fromEntries(picksOffered(game).map(({ key, initial }) => [key, initial]));

export function splitPicks({ against, ...choices }: Picks): Picked {
  return against === undefined ? { choices } : { choices, against: against as Opponent };
}

export const picksOf = ({ against, choices }: Picked): Picks => (against ? { against, ...choices } : choices);

/**
 * The picks by id, so that no menu's order shows in what is stored. `gained` has those that the game has gained since it
 * was released, but for any that leave it as it was.
 */
export function picksById(game: GameId, picks: Picks): { first: Choice[]; gained: Choice[] } {
  const all = picksOffered(game).toSorted((a, b) => a.codeId - b.codeId);
  return {
    first: all.filter(({ ifMissing }) => ifMissing === undefined),
    gained: all.filter(({ key, ifMissing }) => ifMissing !== undefined && (picks[key] ?? ifMissing) !== ifMissing),
  };
}

/** Such as "Snake II, level 5, no maze". */
export function describeSetup(setup: Picked & { readonly game: GameId; readonly plan?: Plan }): string {
  const { game, plan } = setup;
  const chosen = describePicks(game, picksOf(setup)).filter((each) => !plan || each !== 'no maze');
  return [GAMES[game].name, ...chosen, ...(plan ? ['own maze'] : [])].join(', ');
}

export function describePicks(game: GameId, picks: Picks, offered = picksOffered(game)): string[] {
  return offered.flatMap((choice) => (choice.key in picks ? describeChoice(choice, picks[choice.key]) : []));
}
