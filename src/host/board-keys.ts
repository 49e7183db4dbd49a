// The names under which a player's entries are kept, one for each board: "ladder", a Daily's day, or a game's id followed
// by any level and week, as in "snake2/level-9/2026-12-21". A week is named by its Monday, in UTC.
import { today } from '../app/today';
import { addDays, isDay, weekOf } from '../core/days';
import { type GameId, isGameId } from '../games/catalogue';
import { type BoardQuery, GAME_BY_LEVEL } from '../phone/network';
import type { ScoreEntry } from '../progress/scores';

export const LADDER = 'ladder';
const DAILIES_KEPT = 7;

const join = (game: GameId, level: unknown, week: string | undefined): string =>
  [game, level && `level-${Number(level)}`, week].filter(Boolean).join('/');

export function keyOf({ board, level, isThisWeek }: BoardQuery): string {
  if (board === 'daily') return today();
  return board === LADDER ? board : join(board, level, isThisWeek ? weekOf(today()) : undefined);
}

export function gameIn(key: string): GameId | undefined {
  const [game] = key.split('/', 1);
  return isGameId(game) ? game : undefined;
}

/** Every board that a game counts for. `week` is the present one. */
export function keysFor(game: GameId, { level, date }: ScoreEntry, week: string): string[] {
  const levels = game === GAME_BY_LEVEL ? [undefined, level] : [undefined];
  const weeks = Date.parse(date) >= Date.parse(week) ? [undefined, week] : [undefined];
  return levels.flatMap((each) => weeks.map((monday) => join(game, each, monday)));
}

/** Whether its week or its day is so long past that its entries need not be kept. */
export function hasLapsed(key: string): boolean {
  const day = key.slice(key.lastIndexOf('/') + 1);
  if (!isDay(day)) return false;
  return day < (day === key ? addDays(today(), -DAILIES_KEPT) : weekOf(today()));
}

/** Such as " for level 9 this week". It is empty for a board that is not narrowed. */
export function describeBoard(key: string): string {
  const parts = key.split('/').slice(1);
  return parts.length === 0
    ? ''
    : ` for ${parts.map((part) => (isDay(part) ? 'this week' : part.replace('-', ' '))).join(' ')}`;
}
