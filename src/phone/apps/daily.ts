// The Daily on the LCD.
import { dayOf } from '../../core/days';
import { formatClock, formatStopwatch } from '../../core/format';
import { inSentences } from '../../lcd/widgets';
import { setupKey } from '../../match/recording';
import { challengeSlot, DAILY_ID } from '../../progress/challenge-table';
import { dailyChallenge, type DailyConfig, findDaily, timeToNextDaily } from '../../progress/daily';
import { practiceKey } from '../../progress/records';
import { describeAttempt } from '../../progress/share';
import { dailyStreaks } from '../../progress/statistics';
import type { Context, Parent } from '../context';
import type { NewSetup } from '../game-flow';
import type { Screen } from '../handset/screen';
import { type FixedGame, fixedGameScreen } from './fixed-game';

const PRACTICE_SLOT = 'daily/practice';
const MINUTE_MS = 60_000;

/** Any day but today is practice. A Daily that was paused on its own day can be finished later, and counts for that day. */
export function dailyScreen(context: Context, parent: Parent, chosenDay?: string): Screen {
  const { environment } = context;
  const { challenges, profile, memory } = context.player;
  const today = (): string => dayOf(environment.date());
  const { day, setup, parMs, description } = dailyChallenge(chosenDay ?? today());
  const isPractice = day !== today();
  const slot = isPractice ? PRACTICE_SLOT : challengeSlot(DAILY_ID);
  const paused = memory.games.get(slot);
  const days = [dailyChallenge(day), (paused && findDaily(paused.setup, today())) ?? []].flat();
  const dailyOf = (played: NewSetup): DailyConfig | undefined =>
    days.find((each) => setupKey(each.setup) === setupKey(played));
  const keyFor = (own: string): string => (isPractice ? practiceKey(own) : own);
  const streak = (): string => (isPractice ? 'Practice' : `Streak ${dailyStreaks(profile, today()).streak}`);
  if (!isPractice) challenges.offer(days);
  const game: FixedGame = {
    slot,
    setup,
    keyOf(played) {
      const daily = dailyOf(played);
      return daily && keyFor(daily.day);
    },
    continues: isPractice ? undefined : () => true,
    successor: () => (isPractice || day === today() ? undefined : dailyScreen(context, parent)),
    refreshMs: () => (isPractice ? Infinity : MINUTE_MS - (Date.parse(environment.date()) % MINUTE_MS)),
    briefing() {
      const standing = profile.records.standings[keyFor(day)];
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
    summary({ setup: played, result: { outcome, ms } }) {
      const verdict = ms < (dailyOf(played)?.parMs ?? 0) ? 'Time beaten!' : 'Goal met!';
      return outcome === 'won' ? [verdict, formatStopwatch(ms), streak()] : undefined;
    },
  };
  return fixedGameScreen(context, game, parent.back);
}
