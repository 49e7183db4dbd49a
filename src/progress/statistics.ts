// Lifetime figures, as they are shown.
import { DAY_MS } from '../core/days';
import type { GameId } from '../games/catalogue';
import type { Profile } from './profile';
import { liveStreak, type Totals } from './records';

export type Statistics = Omit<Totals, 'lastDay' | 'otherRun'>;
export type Streaks = Pick<Totals, 'streak' | 'bestStreak'>;

/** A score table may hold games from before totals were kept, so no figure is less than the table shows. */
export function statisticsOf({ records, scores }: Profile, game: GameId, today: string): Statistics {
  const totals = records.totals[game];
  const table = scores[game] ?? [];
  return {
    games: Math.max(totals?.games ?? 0, table.length),
    ms: Math.max(
      totals?.ms ?? 0,
      table.reduce((sum, { ms }) => sum + ms, 0),
    ),
    foods: totals?.foods ?? 0,
    longest: Math.max(totals?.longest ?? 0, ...table.map(({ length }) => length)),
    streak: totals ? liveStreak(totals, today) : 0,
    bestStreak: totals?.bestStreak ?? 0,
  };
}

/**
 * Days in a row on which the Daily was won. Today does not break a streak until it is over. The change from UTC to the
 * player's own date may have skipped one date, which is forgiven, or have left a win that is dated tomorrow.
 */
export function dailyStreaks({ challenges, firstLocalDaily }: Profile, today: string): Streaks {
  const [now, firstLocal] = [Date.parse(today), Date.parse(firstLocalDaily ?? '')];
  // A challenge's id may read as a date too, but is shorter.
  const days = Object.keys(challenges).flatMap((key) => (key.length === today.length ? Date.parse(key) : []));
  let [streak, bestStreak, last] = [0, 0, -Infinity];
  const goesOn = (day: number, isFirstLocal: boolean): boolean => day - last <= (isFirstLocal ? 2 : 1) * DAY_MS;
  for (const day of days.filter((each) => each <= now + DAY_MS).sort((a, b) => a - b)) {
    streak = goesOn(day, day === firstLocal) ? streak + 1 : 1;
    bestStreak = Math.max(bestStreak, streak);
    last = day;
  }
  return { streak: goesOn(now, firstLocalDaily === undefined) ? streak : 0, bestStreak };
}
