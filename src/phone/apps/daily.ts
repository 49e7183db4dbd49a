// The Daily on the LCD.
import { formatClock } from '../../core/format';
import { inSentences } from '../../lcd/widgets';
import { type Recording, setupKey } from '../../match/recording';
import { challengeSlot, DAILY_ID } from '../../progress/challenge-table';
import { describeRace } from '../../progress/comparison';
import { dailyChallenge, type DailyConfig, findDaily, timeToNextDaily } from '../../progress/daily';
import { attemptOf, practiceKey } from '../../progress/records';
import { describeAttempt } from '../../progress/share';
import { dailyStreaks } from '../../progress/statistics';
import type { Context } from '../context';
import { todayIn } from '../environment';
import type { NewSetup } from '../game-mode';
import type { Screen } from '../handset/screen';
import { calendarScreen } from './calendar';
import { type FixedGame, fixedGameScreen } from './fixed-game';
import { targetOf } from './race';

const PRACTICE_SLOT = 'daily/practice';
const MINUTE_MS = 60_000;

export const isDailyUnplayed = ({ player, environment }: Context): boolean =>
  player.profile.records.standings[todayIn(environment)] === undefined;

/**
 * Any day but today is practice. A Daily that was paused on its own day can be finished later, and counts for that day.
 * `rival` is a friend's game of that day, which is raced.
 */
export function dailyScreen(context: Context, chosenDay?: string, rival?: Recording): Screen {
  const { environment } = context;
  const { challenges, profile, memory } = context.player;
  const today = (): string => todayIn(environment);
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
  const target = rival && targetOf(rival);
  const rivalsFigure = target && `Rival ${describeAttempt(target, setup.goal)}`;
  if (!isPractice) challenges.offer(days);
  const game: FixedGame = {
    slot,
    setup,
    rival,
    title: isPractice ? `The Daily of ${day}, for practice` : undefined,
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
      const figures = [
        rivalsFigure ?? `Par ${formatClock(parMs)}\tBest ${best}`,
        `Tries ${standing?.tries ?? 0}\t${streak()}`,
      ];
      const next = timeToNextDaily(environment.date(), (date) => environment.localDay(date));
      return {
        title: isPractice ? day : 'Daily',
        aside: isPractice ? '' : `${next} left`,
        isSmall: true,
        text: [inSentences(description), ...figures].join('\n'),
      };
    },
    extra: { label: 'Calendar', open: () => calendarScreen(context, (other) => dailyScreen(context, other), day) },
    pace: (match) => rivalsFigure ?? `Par ${formatClock(parOf(match.setup))}`,
    finale(match) {
      if (target && dailyOf(match.setup)?.day === day)
        return { verdict: { distance: describeRace(setup, attemptOf(match), target), note: rivalsFigure } };
      if (match.outcome !== 'won') return {};
      const spareMs = parOf(match.setup) - match.time;
      const margin = `${(Math.abs(spareMs) / 1000).toFixed(1)} s ${spareMs > 0 ? 'under' : 'over'} par`;
      return { verdict: { distance: margin, note: streak() } };
    },
  };
  return fixedGameScreen(context, game);
}
