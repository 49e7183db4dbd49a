// A game as a few lines to paste to friends: what was played, how it went, a picture, and the command that races it.
import { COMMAND } from '../core/command';
import { dayOf } from '../core/days';
import { capitalise, formatClock, formatStopwatch } from '../core/format';
import { GAMES } from '../games/catalogue';
import { describePicks, picksOf, picksOffered } from '../games/picks';
import { toCode } from '../match/code';
import { canBeRaced } from '../match/ghost';
import type { Goal } from '../match/goal';
import type { Match } from '../match/match';
import { playThrough } from '../match/playback';
import { type Recording, type Setup, setupKey } from '../match/recording';
import { CHALLENGES } from './challenge-table';
import { Challenges } from './challenges';
import { dailyChallenge, type DailyConfig, findDaily } from './daily';
import { emptyProfile, type Profile } from './profile';
import { type Attempt, attemptOf } from './records';
import { pictureOf } from './share-picture';
import { dailyStreaks } from './statistics';

export interface Shared {
  readonly text: string;
  readonly code: string;
}

/** Such as "0:41.2" for a win, and "7/15" for how far a loss got. */
export function describeAttempt({ outcome, ms, progress }: Attempt, goal: Goal): string {
  return outcome === 'won' ? formatStopwatch(ms) : `${progress}/${goal.target}`;
}

/** Making a code plays its game several times. Half an hour of play takes some tens of ms. */
export const isQuickToShare = ({ result }: Recording): boolean => result.ms <= 30 * 60_000;

const dailyHeading = ({ day, description }: DailyConfig): string[] => [`snake3310 Daily ${day}`, description];

function describeDaily({ setup, parMs }: DailyConfig, attempt: Attempt): string {
  const figure = describeAttempt(attempt, setup.goal);
  const par = `${attempt.ms < parMs ? 'beating' : 'against'} ${formatClock(parMs)}`;
  return attempt.outcome === 'won' ? `Won in ${figure}, ${par}` : `Missed the goal, at ${figure}`;
}

function describeSetup(setup: Setup): string {
  const { game, plan } = setup;
  // The place says how many played, which on a host is fewer than the seats.
  const told = picksOffered(game).filter(({ key }) => key !== 'seats');
  const chosen = describePicks(game, picksOf(setup), told).filter((each) => !plan || each !== 'no maze');
  return [GAMES[game].name, ...chosen, ...(plan ? ['a maze of my own'] : [])].join(', ');
}

/** `seat` is the player's. */
function describeOutcome(match: Match, seat: number): string {
  const { game, world, setup, isOver } = match;
  const attempt = attemptOf(match, seat);
  const { outcome, score, length, ms } = attempt;
  const time = formatStopwatch(ms);
  if (setup.goal)
    return outcome === 'won' ? `Won in ${time}` : `Missed the goal, at ${describeAttempt(attempt, setup.goal)}`;
  if (game.standings) return `${match.describePlace(seat)}, with ${score} points`;
  const verdict = isOver ? capitalise(outcome === 'drawn' ? 'drew' : outcome) : 'Stopped at';
  const rivals = world.snakes.filter((_, other) => other !== seat).map(({ tally }) => tally.score);
  if (rivals.length > 0) return `${verdict} ${score}-${Math.max(...rivals)} in ${time}`;
  if (game.ranking.measure === 'ms') return outcome === 'won' ? `Won in ${time}` : `Scored ${score} in ${time}`;
  return `Scored ${score} in ${time}, at length ${length}`;
}

function compose(heading: readonly string[], match: Match, facts: readonly string[], seat = 0): Shared {
  const code = toCode(match.recordingFor(seat));
  const command = `${COMMAND} ${canBeRaced(match.setup.game) ? 'race' : 'replay'} ${code}`;
  return { code, text: [...heading, ...pictureOf(match, seat), facts.join(' | '), command].join('\n') };
}

/** Throws a FormatError for a game that is too long to have a code. */
export function shareGame(recording: Recording, today: string): Shared {
  const { seat = 0 } = recording;
  const match = playThrough(recording);
  const { setup } = match;
  const config = CHALLENGES.find((each) => setupKey(each.setup) === setupKey(setup));
  if (config) {
    const medal = new Challenges(emptyProfile()).challenge(config.id).medalFor(match.result);
    const facts = [describeOutcome(match, seat), ...(medal ? [`${medal} medal`] : [])];
    return compose([`snake3310 challenge: ${config.name}`, config.description], match, facts);
  }
  const daily = setup.goal && findDaily(setup, today);
  if (daily) return compose(dailyHeading(daily), match, [describeDaily(daily, attemptOf(match))]);
  return compose([`snake3310: ${describeSetup(setup)}`], match, [describeOutcome(match, seat)], seat);
}

/** The best try. `key` is a day, or its `practiceKey`. Nothing if that has not been played. */
export function shareDaily(profile: Profile, key: string, today: string): string | undefined {
  const config = dailyChallenge(dayOf(key));
  const standing = profile.records.standings[key];
  const { streak } = dailyStreaks(profile, today);
  if (!standing) return undefined;
  const { best, tries, recording } = standing;
  const facts = [describeDaily(config, best), `${tries} ${tries === 1 ? 'try' : 'tries'}`];
  if (key !== config.day) facts.push('practice');
  else if (streak > 0) facts.push(`${streak}-day streak`);
  if (recording && isQuickToShare(recording)) return compose(dailyHeading(config), playThrough(recording), facts).text;
  // Only the latest Dailies keep their games, and this text is made unasked.
  return [...dailyHeading(config), facts.join(' | '), `${COMMAND} daily --date ${config.day}`].join('\n');
}
