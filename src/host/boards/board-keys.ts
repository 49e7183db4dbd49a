// Which board an entry stands on, and the name under which a player's file keeps it.
import { today } from '../../app/today';
import { addDays, isDay, weekOf } from '../../core/days';
import { FormatError } from '../../core/schema';
import { type GameId, GAMES, isGameId } from '../../games/catalogue';
import type { BoardQuery } from '../../phone/network';

export interface LadderKey {
  readonly kind: 'ladder';
}

export interface DailyKey {
  readonly kind: 'daily';
  readonly day: string;
}

export interface GameKey {
  readonly kind: 'game';
  readonly game: GameId;
  /** Only where each version of the rules has its own boards. */
  readonly rules?: number;
  readonly level?: number;
  /** Its Monday, in UTC. */
  readonly week?: string;
}

export type BoardKey = LadderKey | DailyKey | GameKey;

export const DAILIES_KEPT = 7;
const GAME_KEY = /^([^/]+)(?:\/rules-(\d+))?(?:\/level-(\d+))?(?:\/(\d{4}-\d\d-\d\d))?$/;

/** Such as "ladder", "2026-12-25" or "snake2/level-9/2026-12-21". */
export function storedKey(key: BoardKey): string {
  if (key.kind === 'ladder') return 'ladder';
  if (key.kind === 'daily') return key.day;
  const { game, rules = 1, level, week } = key;
  return [game, rules > 1 && `rules-${rules}`, level && `level-${level}`, week].filter(Boolean).join('/');
}

/** The reverse of `storedKey`. */
export function readKey(stored: string): BoardKey {
  if (stored === 'ladder') return { kind: 'ladder' };
  if (isDay(stored)) return { kind: 'daily', day: stored };
  const [, game, rules, level, week] = GAME_KEY.exec(stored) ?? [];
  if (!isGameId(game)) throw new FormatError(`entries.${stored} is for a board that this release does not have`);
  return {
    kind: 'game',
    game,
    rules: rules ? Number(rules) : undefined,
    level: level ? Number(level) : undefined,
    week,
  };
}

export function keyOf({ board, day = today(), level, isThisWeek, rules }: BoardQuery): BoardKey {
  if (board === 'ladder') return { kind: 'ladder' };
  if (board === 'daily') return { kind: 'daily', day };
  const { ranking, latestRules } = GAMES[board];
  return {
    kind: 'game',
    game: board,
    rules: ranking.isByRules ? (rules ?? latestRules) : undefined,
    level,
    week: isThisWeek ? weekOf(today()) : undefined,
  };
}

/** Whether its week or its day is so long past that its entries need not be kept. */
export function hasLapsed(key: BoardKey): boolean {
  if (key.kind === 'daily') return key.day < addDays(today(), -DAILIES_KEPT);
  return key.kind === 'game' && key.week !== undefined && key.week < weekOf(today());
}

/** Such as " for level 9 this week". It is empty for a board that is not narrowed. */
export function describeBoard(key: BoardKey): string {
  if (key.kind !== 'game' || (!key.level && !key.week)) return '';
  return ` for${key.level ? ` level ${key.level}` : ''}${key.week ? ' this week' : ''}`;
}
