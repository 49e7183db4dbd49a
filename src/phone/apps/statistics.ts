// Lifetime figures on the LCD, a page for each game.
import { formatDuration } from '../../core/format';
import { GAME_IDS, GAMES } from '../../games/catalogue';
import { dailyStreaks, statisticsOf, type Streaks } from '../../progress/statistics';
import type { Context } from '../context';
import { todayIn } from '../environment';
import type { Screen } from '../handset/screen';
import { pagesScreen } from '../screens/pages';

const streakLine = ({ streak, bestStreak }: Streaks): string => `Streak\t${streak}, best ${bestStreak}`;

export function statisticsScreen({ handset, player: { profile }, environment }: Context): Screen {
  const today = todayIn(environment);
  const pages = GAME_IDS.map((game) => {
    const { games, ms, foods, longest, ...streaks } = statisticsOf(profile, game, today);
    const lines = [
      `Games\t${games}`,
      `Time\t${formatDuration(ms)}`,
      `Foods\t${foods}`,
      `Longest\t${longest}`,
      streakLine(streaks),
    ];
    return { title: GAMES[game].name, isSmall: true, text: lines.join('\n') };
  });
  const daily = {
    title: 'Daily',
    isSmall: true,
    text: `Days won in a row.\n${streakLine(dailyStreaks(profile, today))}`,
  };
  return pagesScreen(handset, [...pages, daily], { back: handset.back });
}
