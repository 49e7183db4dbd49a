// The Daily on the LCD.
import { formatClock, formatStopwatch } from '../../core/format';
import { inSentences } from '../../lcd/widgets';
import { dayOf, practiceKey, timeToNextDaily } from '../../progress/daily';
import { describeAttempt } from '../../progress/share';
import { dailyStreaks } from '../../progress/statistics';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { FixedGame, type Fixture } from './fixed-game';

const PRACTICE_SLOT = 'daily/practice';

/** Any day but today is practice. */
export function dailyScreen(phone: Phone, entrance: Entrance, chosenDay?: string): Screen {
  const { challenges, surroundings, profile } = phone;
  const today = (): string => dayOf(surroundings.date());
  const daily = challenges.daily(chosenDay ?? today());
  const { day, setup, parMs, description } = daily.config;
  const isPractice = day !== today();
  const key = isPractice ? practiceKey(day) : daily.key;
  const streak = (): string => (isPractice ? 'Practice' : `Streak ${dailyStreaks(profile, today()).streak}`);
  const fixture: Fixture = {
    slot: isPractice ? PRACTICE_SLOT : challenges.offer(daily),
    setup,
    key,
    successor: () => (isPractice || day === today() ? undefined : dailyScreen(phone, entrance)),
    ranked: false,
    briefing() {
      const standing = profile.records.standings[key];
      const best = standing ? describeAttempt(standing.best, setup.goal) : '-';
      const figures = [`Beat ${formatClock(parMs)}\tBest ${best}`, `Tries ${standing?.tries ?? 0}\t${streak()}`];
      const next = isPractice ? '' : timeToNextDaily(surroundings.date());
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
  return new FixedGame(phone, fixture, entrance.back).open();
}
