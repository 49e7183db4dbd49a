// The Daily on the LCD.
import { formatClock } from '../../core/format';
import { inSentences } from '../../lcd/widgets';
import { type Recording, setupKey } from '../../match/recording';
import { challengeSlot, DAILY_ID } from '../../progress/challenge-table';
import { describeAttempt, describeRace, figureOf } from '../../progress/comparison';
import { dailyChallenge, type DailyConfig, findDaily, timeToNextDaily } from '../../progress/daily';
import { attemptOf, practiceKey } from '../../progress/records';
import { dailyStreaks } from '../../progress/statistics';
import type { Context } from '../context';
import { todayIn } from '../environment';
import type { GameFlow } from '../game-flow';
import type { NewSetup } from '../game-mode';
import { targetOf } from '../ghost';
import type { Screen } from '../handset/screen';
import { calendarScreen } from './calendar';
import { type Briefing, fixedGameScreen, type FixedMode, fixedMode } from './fixed-game';

const PRACTICE_SLOT = 'daily/practice';
const MINUTE_MS = 60_000;

/** Nothing once today's has been played, unless a try is paused. */
export function dailyState({ player, environment }: Context): 'Paused' | 'Unplayed' | undefined {
  if (player.memory.unfinished.has(challengeSlot(DAILY_ID))) return 'Paused';
  return player.profile.records.standings[todayIn(environment)] ? undefined : 'Unplayed';
}

/** Any day but today is practice. A Daily that was paused on its own day can be finished later, and counts for that day. */
function dailyMode(flow: GameFlow, day: string, rival: Recording | undefined): FixedMode {
  const { context } = flow;
  const { environment, handset } = context;
  const { challenges, profile, memory } = context.player;
  const today = (): string => todayIn(environment);
  const { setup, parMs, description } = dailyChallenge(day);
  const isPractice = day !== today();
  const slot = isPractice ? PRACTICE_SLOT : challengeSlot(DAILY_ID);
  const paused = memory.games.get(slot);
  const days = [dailyChallenge(day), (paused && findDaily(paused.play.setup, today())) ?? []].flat();
  const dailyOf = (played: NewSetup): DailyConfig | undefined =>
    days.find((each) => setupKey(each.setup) === setupKey(played));
  const keyFor = (own: string): string => (isPractice ? practiceKey(own) : own);
  const streak = (): string => (isPractice ? 'Practice' : `Streak ${dailyStreaks(profile, today()).streak}`);
  const parOf = (played: NewSetup): number => dailyOf(played)?.parMs ?? parMs;
  const figureOfRival = (raced: Recording): string => `Rival ${figureOf(raced.setup, targetOf(raced))}`;
  const placeOnHost = (played: NewSetup): string | undefined => {
    const { network } = environment;
    const rows = isPractice ? [] : network?.board({ board: 'daily', day: dailyOf(played)?.day }, 0);
    return rows?.map(({ rank }) => `Place ${rank}`).at(0);
  };
  const link = {
    label: 'Calendar',
    note: 'Practise an earlier Daily',
    choose: () => calendarScreen(context, (other) => dailyScreen(context, other), day),
  };
  const briefing = (): Briefing => {
    const standing = profile.records.standings[keyFor(day)];
    const best = standing ? describeAttempt(standing.best, setup.goal) : '-';
    const figures = [
      rival ? figureOfRival(rival) : `Par ${formatClock(parMs)}\tBest ${best}`,
      `Tries ${standing?.tries ?? 0}\t${streak()}`,
    ];
    const page = {
      isSmall: true,
      summary: isPractice ? `Practice. ${description}` : description,
      text: [inSentences(description), ...figures].join('\n'),
      link,
    };
    if (isPractice) return { ...page, title: day };
    const next = timeToNextDaily(environment.date(), (date) => environment.localDay(date));
    const lastsMs = MINUTE_MS - (Date.parse(environment.date()) % MINUTE_MS);
    return { ...page, title: 'Daily', aside: `${next} left`, lastsMs };
  };
  const newDaily = (): Screen => {
    handset.stack.unwind();
    environment.listen({ type: 'notice', text: 'A new Daily has begun.' });
    return dailyScreen(context);
  };
  if (!isPractice) challenges.offer(days);
  return {
    ...fixedMode(flow, slot, setup, briefing),
    ...(isPractice
      ? { title: () => `The Daily of ${day}, for practice` }
      : {
          continues: () => true,
          successor: (replaced = setup) => (dailyOf(replaced)?.day === today() ? undefined : newDaily),
        }),
    rival,
    counting(played) {
      const daily = dailyOf(played);
      return { key: daily && keyFor(daily.day) };
    },
    status: (match) => (flow.rival ? figureOfRival(flow.rival) : `Par ${formatClock(parOf(match.setup))}`),
    finale(match) {
      const [raced, place] = [flow.rival, placeOnHost(match.setup)];
      if (raced) {
        const distance = describeRace(match.setup, attemptOf(match), targetOf(raced));
        return { verdict: { place, distance, note: figureOfRival(raced) } };
      }
      if (match.outcome !== 'won') return { verdict: { place } };
      const spareMs = parOf(match.setup) - match.time;
      const margin = `${(Math.abs(spareMs) / 1000).toFixed(1)} s ${spareMs > 0 ? 'under' : 'over'} par`;
      return { verdict: { place, distance: margin, note: streak() } };
    },
  };
}

/** `rival` is a friend's game of that day, which is raced. */
export function dailyScreen(context: Context, day = todayIn(context.environment), rival?: Recording): Screen {
  return fixedGameScreen(context, (flow) => dailyMode(flow, day, rival));
}
