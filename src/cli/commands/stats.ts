// snake3310 stats [--json]
import { localToday } from '../../app/today';
import { capitalise, formatDuration } from '../../core/format';
import { GAME_IDS, type GameId, GAMES, isForTwo } from '../../games/catalogue';
import { BOT_NAMES, type BotName } from '../../games/opponents';
import { type DuelRecord, recordAgainst } from '../../progress/duel-record';
import { dailyStreaks, statisticsOf } from '../../progress/statistics';
import { peekProfile } from '../files';
import { printJson, printLine } from '../print';
import { printTable } from '../table';

export function stats(flags: { readonly json?: boolean }): void {
  const profile = peekProfile();
  const today = localToday();
  const games = GAME_IDS.map((game) => [game, statisticsOf(profile, game, today)] as const);
  const daily = dailyStreaks(profile, today);
  const against = (game: GameId): (readonly [BotName, DuelRecord])[] =>
    BOT_NAMES.map((bot) => [bot, recordAgainst(profile.records, game, bot)]);
  if (flags.json) {
    const figures = games.map(([game, own]) => {
      return [game, isForTwo(game) ? { ...own, against: Object.fromEntries(against(game)) } : own] as const;
    });
    return printJson({ ...Object.fromEntries(figures), daily });
  }
  printTable(
    ['Game', 'Games', 'Time', 'Foods', 'Longest', 'Day streak', 'Best streak'],
    games.map(([game, { games, ms, foods, longest, streak, bestStreak }]) => ({
      cells: [GAMES[game].name, games, formatDuration(ms), foods, longest, streak, bestStreak],
    })),
  );
  printLine(`\nDailies won in a row: ${daily.streak}, and ${daily.bestStreak} at best.`);
  for (const game of GAME_IDS.filter(isForTwo)) {
    printLine();
    printTable(
      [`${GAMES[game].name}s against`, 'Won', 'Lost', 'Drawn'],
      against(game).map(([bot, { wins, losses, draws }]) => ({ cells: [capitalise(bot), wins, losses, draws] })),
    );
  }
}
