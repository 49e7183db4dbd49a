// snake3310 daily [--date DAY] [--json | --share]
import { localToday } from '../../app/today';
import { addDays, dayOf, isDay } from '../../core/days';
import { Challenges } from '../../progress/challenges';
import type { Profile } from '../../progress/profile';
import { isDailyKey, practiceKey } from '../../progress/records';
import { type Reader, shareDaily } from '../../progress/share';
import { dailyStreaks } from '../../progress/statistics';
import { SETTINGS_FILE } from '../../storage/settings-file';
import { showsEmoji } from '../../terminal/capabilities';
import { FAILURE, UserError } from '../errors';
import { peek, peekProfile } from '../files';
import { printLine } from '../print';
import { runPhone, type ScreenFlags } from '../screen';

export interface DailyFlags extends ScreenFlags {
  readonly date?: string;
  readonly json?: boolean;
  readonly share?: boolean;
  readonly plain?: boolean;
}

function toJson(profile: Profile, day: string, today: string, turnQueue: boolean): object {
  const { config, standing, isCompleted } = new Challenges(profile).daily(day);
  const { game, choices, seed, goal } = config.setup;
  const best = standing && {
    outcome: standing.best.outcome,
    score: standing.best.score,
    length: standing.best.length,
    ms: standing.best.ms,
    contacts: standing.best.contacts,
    progress: standing.best.progress,
  };
  return {
    date: day,
    setup: { game, choices, seed, turnQueue, goal },
    description: config.description,
    parMs: config.parMs,
    best: best ?? null,
    tries: standing?.tries ?? 0,
    won: isCompleted,
    streak: dailyStreaks(profile, today).streak,
  };
}

/** With no day, today's or else the latest that has been played. A day's own result comes before practice at it. */
function share(profile: Profile, day: string | undefined, reader: Reader): string {
  const { standings } = profile.records;
  // A player who has flown west may have played tomorrow's. Practice at it is only a race against a friend who is ahead.
  const hasCome = (key: string): boolean => dayOf(key) <= addDays(reader.today, isDay(key) ? 1 : 0);
  const days = Object.keys(standings)
    .filter((key) => isDailyKey(key) && hasCome(key))
    .map(dayOf)
    .sort();
  const shown = day ?? (standings[reader.today] ? reader.today : (days.at(-1) ?? reader.today));
  const text = shareDaily(profile, standings[shown] ? shown : practiceKey(shown), reader);
  const which = day ? `the Daily of ${day}` : 'a Daily';
  if (!text) throw new UserError(`there is no result for ${which} yet; play it first`, FAILURE);
  return text;
}

/** What --json or --share prints, here or on a host. With neither it gives nothing, and checks that the day can be played. */
export function dailyOutput(
  flags: DailyFlags,
  player: { today: string; ssh?: string; profile(): Profile; turnQueue(): boolean },
): string | undefined {
  const now = player.today;
  const { date = now } = flags;
  if (flags.json && flags.share) throw new UserError('--json and --share do not go together');
  if (flags.share) return share(player.profile(), flags.date, { today: now, hasEmoji: !flags.plain, ssh: player.ssh });
  if (flags.json)
    return JSON.stringify(toJson(player.profile(), date, now, flags.queue ?? player.turnQueue()), null, 2);
  if (date > now) throw new UserError(`the Daily of ${date} is still to come; today is ${now}`);
  return undefined;
}

export async function daily(flags: DailyFlags): Promise<void> {
  const turnQueue = (): boolean => peek(SETTINGS_FILE, ({ settings }) => settings.turnQueue);
  const plain = flags.plain || !showsEmoji(process.env);
  const output = dailyOutput({ ...flags, plain }, { today: localToday(), profile: peekProfile, turnQueue });
  if (output) printLine(output);
  else await runPhone({ opening: { at: 'daily', day: flags.date } }, flags);
}
