// A game as a few lines to paste to friends: what was played, how it went, a picture if there is room, and the command that races it.
import { COMMAND } from '../core/command';
import { dayOf } from '../core/days';
import { counted, formatClock } from '../core/format';
import { canBeRaced } from '../games/catalogue';
import { describeSetup } from '../games/picks';
import { toCode } from '../match/code';
import { seatNamesIn } from '../match/line-up';
import type { Match } from '../match/match';
import { playThrough } from '../match/playback';
import type { Attempt } from '../match/recording';
import { type Recording, type Setup, setupKey } from '../match/recording';
import { CHALLENGES } from './challenge-table';
import { Challenges } from './challenges';
import { answerRace, describeAttempt } from './comparison';
import { dailyChallenge, type DailyConfig, findDaily } from './daily';
import { emptyProfile, type Profile } from './profile';
import { attemptOf } from './records';
import { PICTURE_SIZES, pictureOf, runOf } from './share-picture';
import { dailyStreaks } from './statistics';
import { wordingFor } from './verdict';

export interface Shared {
  readonly text: string;
  readonly code: string;
}

/** What a text depends on, besides its game. */
export interface Reader {
  readonly today: string;
  readonly hasEmoji: boolean;
  /** On a host whose address is known, the command with which a friend plays there. */
  readonly ssh?: string;
}

/** What many social sites take in one post. They count an emoji as two. */
const POST_LENGTH = 280;
const lengthOf = (text: string): number => [...text].reduce((sum, character) => sum + (character > '~' ? 2 : 1), 0);

/** Making a code plays its game several times. Half an hour of play takes some tens of ms. */
export const isQuickToShare = ({ result }: Recording): boolean => result.ms <= 30 * 60_000;

const dailyHeading = ({ day, description }: DailyConfig): string[] => [`snake3310 Daily ${day}`, description];

function describeDaily({ setup, parMs }: DailyConfig, attempt: Attempt): string {
  const figure = describeAttempt(attempt, setup.goal);
  return attempt.outcome === 'won' ? `Won in ${figure}, par ${formatClock(parMs)}` : `Missed the goal, at ${figure}`;
}

/** The table says how many played, which on a host is fewer than the seats. */
function describeGame(setup: Setup): string {
  return describeSetup({
    ...setup,
    choices: Object.fromEntries(Object.entries(setup.choices).filter(([key]) => key !== 'seats')),
  });
}

function tableOf(match: Match, ownSeat: number): string[] | undefined {
  const names = match.recordingFor(ownSeat).names ?? seatNamesIn(match.setup);
  return match.game
    .standings?.(match.world)
    .map(({ seat, place, score }) => `${place}. ${seat === ownSeat ? 'Me' : names[seat]}: ${score}`);
}

/** The largest first. `parMs` is for a game with a goal, which is otherwise measured against its own pace. */
function picturesOf(match: Match, seat: number, parMs = match.time): string[][] {
  const { goal } = match.setup;
  return goal ? [[runOf(match.recording, goal, parMs)]] : PICTURE_SIZES.map((size) => pictureOf(match, seat, size));
}

/** To fit in a post, the picture shrinks, and then it and the task go, though a run outlasts the task. A text that is too long anyway keeps them. */
function compose(
  [title, ...task]: readonly string[],
  match: Match,
  facts: readonly string[],
  reader: Reader,
  { seat = 0, parMs }: { seat?: number; parMs?: number },
): Shared {
  const code = toCode(match.recordingFor(seat));
  const command = `${reader.ssh ?? COMMAND} ${reader.ssh || canBeRaced(match.setup.game) ? 'race' : 'replay'} ${code}`;
  const table = tableOf(match, seat);
  const pictures = reader.hasEmoji && !table ? picturesOf(match, seat, parMs) : [];
  const texts = [
    ...pictures.map((picture) => [...task, ...picture]),
    ...(pictures.length === 1 ? pictures : [task]),
    [],
  ].map((lines) => [title, facts.join(' | '), ...lines, ...(table ?? []), command].join('\n'));
  return { code, text: texts.find((text) => lengthOf(text) <= POST_LENGTH) ?? texts[0] };
}

/** Throws a FormatError for a game that is too long to have a code. */
export function shareGame(recording: Recording, reader: Reader): Shared {
  const { seat = 0 } = recording;
  const match = playThrough(recording);
  const { setup } = match;
  const answer = recording.rival ? [answerRace(setup, attemptOf(match), recording.rival)] : [];
  const config = CHALLENGES.find((each) => setupKey(each.setup) === setupKey(setup));
  if (config) {
    const medal = new Challenges(emptyProfile()).challenge(config.id).medalFor(match.result);
    const facts = [wordingFor(match, seat).sentence, ...(medal ? [`${medal} medal`] : []), ...answer];
    return compose([`snake3310 challenge: ${config.name}`, config.description], match, facts, reader, {
      parMs: config.silverMs,
    });
  }
  const daily = setup.goal && findDaily(setup, reader.today);
  if (daily)
    return compose(dailyHeading(daily), match, [describeDaily(daily, attemptOf(match)), ...answer], reader, daily);
  return compose([`snake3310: ${describeGame(setup)}`], match, [wordingFor(match, seat).sentence, ...answer], reader, {
    seat,
  });
}

/** The best try. `key` is a day, or its `practiceKey`. Nothing if that has not been played. */
export function shareDaily(profile: Profile, key: string, reader: Reader): string | undefined {
  const config = dailyChallenge(dayOf(key));
  const standing = profile.records.standings[key];
  if (!standing) return undefined;
  const { streak } = dailyStreaks(profile, reader.today);
  const { best, tries, rival, recording } = standing;
  const facts = [describeDaily(config, best), counted(tries, 'try', 'tries')];
  if (key !== config.day) facts.push('practice');
  else if (streak > 0) facts.push(`${streak}-day streak`);
  if (rival) facts.push(answerRace(config.setup, best, rival, tries > 1 ? ['My best', 'my best'] : undefined));
  if (recording && isQuickToShare(recording))
    return compose(dailyHeading(config), playThrough(recording), facts, reader, config).text;
  // Only the latest Dailies keep their games, and this text is made unasked.
  const [title, task] = dailyHeading(config);
  return [title, facts.join(' | '), task, `${reader.ssh ?? COMMAND} daily --date ${config.day}`].join('\n');
}
