// The Daily on the LCD.
import { dayOf } from '../../core/days';
import { formatClock } from '../../core/format';
import { inSentences } from '../../lcd/widgets';
import { setupKey } from '../../match/recording';
import { challengeSlot, DAILY_ID } from '../../progress/challenge-table';
import { dailyChallenge, type DailyConfig, findDaily, timeToNextDaily } from '../../progress/daily';
import { practiceKey } from '../../progress/records';
import { describeAttempt } from '../../progress/share';
import { dailyStreaks } from '../../progress/statistics';
import type { Context } from '../context';
import type { NewSetup } from '../game-mode';
import type { Screen } from '../handset/screen';
import { calendarScreen } from './calendar';
import { type FixedGame, fixedGameScreen } from './fixed-game';

const PRACTICE_SLOT = 'daily/practice';
const MINUTE_MS = 60_000;

export const isDailyUnplayed = ({ player, environment }: Context): boolean =>
  player.profile.records.standings[dayOf(environment.date())] === undefined;

/** Any day but today is practice. A Daily that was paused on its own day can be finished later, and counts for that day. */
export function dailyScreen(context: Context, chosenDay?: string): Screen {
  const { environment } = context;
  const { challenges, profile, memory } = context.player;
  const today = (): string => dayOf(environment.date());
  const { day, setup, parMs, description } = dailyChallenge(chosenDay ?? today());
  const isPractice = day !== today();
  const slot = isPractice ? PRACTICE_SLOT : challengeSlot(DAILY_ID);
  const paused = memory.games.get(slot);
  const days = [dailyChallenge(day), (paused && findDaily(paused.play.setup, today())) ?? []].flat();
  const dailyOf = (played: NewSetup): DailyConfig | undefined =>
    days.find((each) => setupKey(each.setup) === setupKey(played));
  const keyFor = (own: string): string => (isPractice ? practiceKey(own) : own);
  const streak = (): string => (isPractice ? 'Practice' : `Streak ${dailyStreaks(profile, today()).streak}`);
  const parOf = (played: NewSetup): number => dailyOf(played)?.parMs ?? parMs;
  if (!isPractice) challenges.offer(days);
  const game: FixedGame = {
    slot,
    setup,
    keyOf(played) {
      const daily = dailyOf(played);
      return daily && keyFor(daily.day);
    },
    continues: isPractice ? undefined : () => true,
    successor: () => (isPractice || day === today() ? undefined : dailyScreen(context)),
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
    extra: { label: 'Calendar', open: () => calendarScreen(context, (other) => dailyScreen(context, other), day) },
    pace: (match) => `Beat ${formatClock(parOf(match.setup))}`,
    medal(match) {
      const spareMs = parOf(match.setup) - match.time;
      const margin = `${(Math.abs(spareMs) / 1000).toFixed(1)} s ${spareMs > 0 ? 'under' : 'over'} ${formatClock(parOf(match.setup))}`;
      return { headline: 'Goal met!', note: `${margin}\n${streak()}`, softKey: 'Results' };
    },
  };
  return fixedGameScreen(context, game);
}
