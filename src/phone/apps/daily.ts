// The Daily on the LCD.
import { dayOf } from '../../core/days';
import { formatClock, formatStopwatch } from '../../core/format';
import { inSentences } from '../../lcd/widgets';
import { timeToNextDaily } from '../../progress/daily';
import { practiceKey } from '../../progress/records';
import { describeAttempt } from '../../progress/share';
import { dailyStreaks } from '../../progress/statistics';
import type { Context, Parent } from '../context';
import type { Screen } from '../handset/screen';
import { type FixedGame, fixedGameScreen } from './fixed-game';

const PRACTICE_SLOT = 'daily/practice';

/** Any day but today is practice. */
export function dailyScreen(context: Context, parent: Parent, chosenDay?: string): Screen {
  const { environment } = context;
  const { challenges, profile } = context.player;
  const today = (): string => dayOf(environment.date());
  const daily = challenges.daily(chosenDay ?? today());
  const { day, setup, parMs, description } = daily.config;
  const isPractice = day !== today();
  const key = isPractice ? practiceKey(day) : daily.key;
  const streak = (): string => (isPractice ? 'Practice' : `Streak ${dailyStreaks(profile, today()).streak}`);
  const game: FixedGame = {
    slot: isPractice ? PRACTICE_SLOT : challenges.offer(daily),
    setup,
    key,
    successor: () => (isPractice || day === today() ? undefined : dailyScreen(context, parent)),
    briefing() {
      const standing = profile.records.standings[key];
      const best = standing ? describeAttempt(standing.best, setup.goal) : '-';
      const figures = [`Beat ${formatClock(parMs)}\tBest ${best}`, `Tries ${standing?.tries ?? 0}\t${streak()}`];
      const next = isPractice ? '' : timeToNextDaily(environment.date());
      return {
        title: isPractice ? day : 'Daily',
        aside: next && `Next ${next}`,
        isSmall: true,
        text: [inSentences(description), ...figures].join('\n'),
      };
    },
    summary: ({ result: { outcome, ms } }) =>
      outcome === 'won' ? [ms < parMs ? 'Time beaten!' : 'Goal met!', formatStopwatch(ms), streak()] : undefined,
  };
  return fixedGameScreen(context, game, parent.back);
}
