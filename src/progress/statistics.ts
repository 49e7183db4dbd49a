// Lifetime figures, as they are shown.
import { addDays, isDay } from '../core/days';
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
  let run = { streak: 0, lastDay: '' };
  let bestStreak = 0;
  const goesOn = (day: string, isFirstLocal: boolean): boolean => run.lastDay >= addDays(day, isFirstLocal ? -2 : -1);
  for (const day of Object.keys(challenges)
    .filter((key) => isDay(key) && key <= addDays(today, 1))
    .sort()) {
    run = { streak: goesOn(day, day === firstLocalDaily) ? run.streak + 1 : 1, lastDay: day };
    bestStreak = Math.max(bestStreak, run.streak);
  }
  return { streak: goesOn(today, firstLocalDaily === undefined) ? run.streak : 0, bestStreak };
}
