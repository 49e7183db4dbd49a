// snake3310 stats [--json]
import { formatDuration, localDay } from '../../core/format';
import { GAME_IDS, GAMES } from '../../games/catalogue';
import { dayOf } from '../../progress/daily';
import { dailyStreaks, statisticsOf } from '../../progress/statistics';
import { peekProfile } from '../files';
import { printLine } from '../print';
import { printTable } from '../table';

export function stats(flags: { readonly json?: boolean }): void {
  const profile = peekProfile();
  const now = new Date().toISOString();
  const games = GAME_IDS.map((game) => [game, statisticsOf(profile, game, localDay(now))] as const);
  const daily = dailyStreaks(profile, dayOf(now));
  if (flags.json) return printLine(JSON.stringify({ ...Object.fromEntries(games), daily }, null, 2));
  printTable(
    ['Game', 'Games', 'Time', 'Foods', 'Longest', 'Day streak', 'Best streak'],
    games.map(([game, { games, ms, foods, longest, streak, bestStreak }]) => ({
      cells: [GAMES[game].name, games, formatDuration(ms), foods, longest, streak, bestStreak],
    })),
  );
  printLine(`\nDailies won in a row: ${daily.streak}, and ${daily.bestStreak} at best.`);
}
