// A Daily's result as a few lines to paste to friends.
import { dayOf } from '../core/days';
import { formatClock, formatStopwatch } from '../core/format';
import type { Goal } from '../match/goal';
import { playThrough } from '../match/playback';
import type { Recording } from '../match/recording';
import { dailyChallenge } from './daily';
import type { Profile } from './profile';
import type { Attempt } from './records';
import { dailyStreaks } from './statistics';

const PICTURE = { width: 20, height: 5 };
/** By whether the upper and the lower half are set. A shade, not a space, so that chat programs keep the shape. */
const BLOCKS = '░▀▄█';

/** Such as "0:41.2" for a win, and "7/15" for how far a loss got. */
export function describeAttempt({ outcome, ms, progress }: Attempt, goal: Goal): string {
  return outcome === 'won' ? formatStopwatch(ms) : `${progress}/${goal.target}`;
}

/** The snake as the game ended, with a large field at half its size. Walls would look like more of it. */
function picture(recording: Recording): string[] {
  const { game, world } = playThrough(recording);
  const { grid } = game;
  const shrink = Math.ceil(Math.max(grid.width / PICTURE.width, grid.height / (2 * PICTURE.height + 1)));
  const cells = world.snakes[0].body;
  const set = new Set(cells.map((cell) => `${Math.floor(grid.x(cell) / shrink)},${Math.floor(grid.y(cell) / shrink)}`));
  const blockAt = (x: number, row: number): string =>
    BLOCKS[Number(set.has(`${x},${2 * row}`)) + 2 * Number(set.has(`${x},${2 * row + 1}`))];
  return Array.from({ length: Math.ceil(grid.height / shrink / 2) }, (_, row) =>
    Array.from({ length: grid.width / shrink }, (_, x) => blockAt(x, row)).join(''),
  );
}

/** `key` is a day, or its `practiceKey`. Nothing if that has not been played. */
export function shareText(profile: Profile, key: string, today: string): string | undefined {
  const config = dailyChallenge(dayOf(key));
  const standing = profile.records.standings[key];
  const { streak } = dailyStreaks(profile, today);
  if (!standing) return undefined;
  const { best, tries, recording } = standing;
  const figure = describeAttempt(best, config.setup.goal);
  const par = `${best.ms < config.parMs ? 'beating' : 'against'} ${formatClock(config.parMs)}`;
  const facts = [
    best.outcome === 'won' ? `Won in ${figure}, ${par}` : `Missed the goal, at ${figure}`,
    `${tries} ${tries === 1 ? 'try' : 'tries'}`,
  ];
  if (key !== config.day) facts.push('practice');
  else if (streak > 0) facts.push(`${streak}-day streak`);
  return [
    `snake3310 Daily ${config.day}`,
    config.description,
    ...(recording ? picture(recording) : []),
    facts.join(' | '),
  ].join('\n');
}
