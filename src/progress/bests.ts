// The best game of each set-up, such as Snake II's level 5 in maze 2, whether or not it is among the ten best.

import type { GameId } from '../games/catalogue';
import { GAMES, GAME_IDS } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { ScoreEntry, ScoreLists } from './scores';
import { bestFirst } from './scores';

/** In a game for more than one, a result depends on the others too. */
export const GAMES_WITH_BESTS = GAME_IDS.filter((game) => !GAMES[game].contest);

export const isSameSetup = (game: GameId, a: Choices, b: Choices): boolean =>
  GAMES[game].choices.every(({ key }) => a[key] === b[key]);

export const bestAt = (bests: ScoreLists, game: GameId, choices: Choices): ScoreEntry | undefined =>
  bests[game]?.find((entry) => isSameSetup(game, entry, choices));

/** One for each set-up, best first. */
export function bestsAmong(game: GameId, entries: readonly ScoreEntry[]): ScoreEntry[] {
  if (!GAMES_WITH_BESTS.includes(game)) return [];
  return bestFirst(game, entries)
    .filter((entry) => GAMES[game].ranking.admits(entry))
    .filter((entry, i, sorted) => sorted.findIndex((other) => isSameSetup(game, entry, other)) === i);
}

/** Every set-up, with a column for each value of the game's first choice and a row for each of its second. */
export function setupMap(game: GameId): Choices[][] {
  const [columns = [{}], rows = [{}]] = GAMES[game].choices.map(({ key, values }) =>
    values.map((value) => ({ [key]: value })),
  );
  return rows.map((row) => columns.map((column) => ({ ...column, ...row })));
}
