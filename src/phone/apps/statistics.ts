// Lifetime figures on the LCD, a page for each game.
import { formatDuration } from '../../core/format';
import { GAME_IDS, GAMES } from '../../games/catalogue';
import { dayOf } from '../../progress/daily';
import { dailyStreaks, statisticsOf, type Streaks } from '../../progress/statistics';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { pagesScreen } from '../screens/pages';

const streakLine = ({ streak, bestStreak }: Streaks): string => `Day streak\t${streak}, best ${bestStreak}`;

export function statisticsScreen({ handset, profile, surroundings }: Phone, { back }: Entrance): Screen {
  const date = surroundings.date();
  const pages = GAME_IDS.map((game) => {
    const { games, ms, foods, longest, ...streaks } = statisticsOf(profile, game, surroundings.localDay(date));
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
    text: `Days won in a row.\n${streakLine(dailyStreaks(profile, dayOf(date)))}`,
  };
  return pagesScreen(handset, [...pages, daily], { back });
}
