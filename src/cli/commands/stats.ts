// snake3310 stats [--json]
import { dayOf } from '../../core/days';
import { capitalise, formatDuration, localDay } from '../../core/format';
import { GAME_IDS, GAMES } from '../../games/catalogue';
import { BOT_NAMES } from '../../games/opponents';
import { recordAgainst } from '../../progress/duel-record';
import { dailyStreaks, statisticsOf } from '../../progress/statistics';
import { peekProfile } from '../files';
import { printJson, printLine } from '../print';
import { printTable } from '../table';

export function stats(flags: { readonly json?: boolean }): void {
  const profile = peekProfile();
  const now = new Date().toISOString();
  const games = GAME_IDS.map((game) => [game, statisticsOf(profile, game, localDay(now))] as const);
  const daily = dailyStreaks(profile, dayOf(now));
  const against = BOT_NAMES.map((bot) => [bot, recordAgainst(profile.records, bot)] as const);
  const json = Object.fromEntries(games);
  if (flags.json) return printJson({ ...json, duel: { ...json.duel, against: Object.fromEntries(against) }, daily });
  printTable(
    ['Game', 'Games', 'Time', 'Foods', 'Longest', 'Day streak', 'Best streak'],
    games.map(([game, { games, ms, foods, longest, streak, bestStreak }]) => ({
      cells: [GAMES[game].name, games, formatDuration(ms), foods, longest, streak, bestStreak],
    })),
  );
  printLine(`\nDailies won in a row: ${daily.streak}, and ${daily.bestStreak} at best.\n`);
  printTable(
    ['Duels against', 'Won', 'Lost', 'Drawn'],
    against.map(([bot, { wins, losses, draws }]) => ({ cells: [capitalise(bot), wins, losses, draws] })),
  );
}
