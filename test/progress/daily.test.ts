import { createHash } from 'node:crypto';
import { dailyOutput } from '../../src/cli/commands/daily';
import { addDays, dayOf } from '../../src/core/days';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { toCode } from '../../src/match/code';
import { Match } from '../../src/match/match';
import { dailyChallenge, timeToNextDaily } from '../../src/progress/daily';
import { emptyProfile } from '../../src/progress/profile';
import { assignRecords, attemptOf, changesFor, practiceKey } from '../../src/progress/records';
import { shareDaily } from '../../src/progress/share';
import { dailyStreaks } from '../../src/progress/statistics';
import { playOut } from '../support/bots';
import { jsonIn, scratch } from '../support/homes';
import { kindOf, showsText, tap, wait, wholePhone } from '../support/phone';
import { copy } from '../support/saves';
import { solve } from '../support/solver';

const daysFrom = (start: number, count: number) =>
  Array.from({ length: count }, (_, i) => new Date(start + i * 86_400_000).toISOString().slice(0, 10));
const YEAR = daysFrom(Date.UTC(2026, 11, 25), 367).map(dailyChallenge);
/** Days whose goal the phone's own bot meets without a hurry. */
const EASY = YEAR.filter(({ setup }) => setup.game === 'snake2' && !setup.goal.withinMs).map(({ day }) => day);

const NEW_DAILY = { type: 'notice', text: 'A new Daily has begun.' };
const reader = (today) => ({ today, hasEmoji: true });
const open = (date, options = {}, day = undefined) => wholePhone({ at: 'daily', day }, { date, ...options });

function win(date, profile, day = undefined) {
  const phone = open(date, { profile }, day);
  tap(phone, 'menu');
  if (kindOf(phone.screen) === 'list') tap(phone, 'menu');
  playOut(phone);
  expect(phone.board.outcome).toBe('won');
  return phone;
}

test('it varies in game, board, speed and goal, and none of them has a cycle', () => {
  const parts = [
    [({ game }) => game, 4],
    [({ choices }) => choices.maze, 7],
    [({ choices }) => choices.level ?? choices.pace, 9],
    [({ goal }) => goal.measure, 5],
  ] as const;
  for (const [part, kinds] of parts) {
    const values = YEAR.map(({ setup }) => part(setup));
    const agreement = (period) =>
      values.slice(period).filter((value, i) => value === values[i]).length / (values.length - period);
    expect([new Set(values).size, Math.max(...Array.from({ length: 120 }, (_, i) => agreement(i + 1))) < 0.5]).toEqual([
      kinds,
      true,
    ]);
  }
});

test('two years of released days never change', () => {
  const days = daysFrom(Date.UTC(2026, 11, 25), 731).map(dailyChallenge);
  const text = JSON.stringify(days.map(({ setup, parMs, description }) => [setup, parMs, description]));
  // Two goals are worded otherwise than they were.
  const asReleased = text.replace(/Reach (\d+) points/g, 'Score $1').replaceAll('Get a streak', 'Streak');
  expect(createHash('sha256').update(asReleased).digest('hex')).toBe(
    '4485d4ca878c2fbfffc6bb27c67c18725adfb8abdb900411642bedb378ee10f8',
  );
  expect(dailyChallenge('2026-12-25').setup).toEqual({
    game: 'snake2',
    choices: { level: 6, maze: 5 },
    seed: 9444,
    goal: { measure: 'creatures', target: 1 },
  });
});

test('the wait for the next one is rounded up to the minute', () => {
  expect(['2026-12-25T00:00:00Z', '2026-12-25T23:59:30Z'].map((date) => timeToNextDaily(date, dayOf))).toEqual([
    '24h 0m',
    '0h 1m',
  ]);
});

test("it follows the player's own date", () => {
  const inLosAngeles = (date) => dayOf(new Date(Date.parse(date) - 8 * 3_600_000).toISOString());
  const phone = open('2026-12-26T03:00:00Z', { localDay: inLosAngeles });
  expect(showsText(phone.frame(), TINY, '5h 0m left')).toBe(true);
  tap(phone, 'menu');
  expect(phone.inner.game.match.setup).toMatchObject(dailyChallenge('2026-12-25').setup);
});

describe("a friend's code", () => {
  const [day, next] = daysFrom(Date.parse(EASY[0]), 2);
  function raced(today) {
    const { recording } = win(`${day}T08:00:00Z`, emptyProfile()).inner.game.match;
    const phone = wholePhone({ at: 'menu', game: 'snake2' }, { date: `${today}T12:00:00Z` });
    tap(phone, `type-${toCode(recording)}`);
    const briefing = phone.frame();
    tap(phone, 'menu', '0');
    wait(phone, 900);
    const status = phone.screen.status();
    playOut(phone);
    wait(phone, 1000);
    return { phone, briefing, status, profile: phone.inner.player.profile };
  }

  test("of today's is the Daily, beside their snake, and counts", () => {
    const { phone, briefing, status, profile } = raced(day);
    expect([showsText(briefing, BOLD, 'Daily'), status]).toEqual([true, expect.stringMatching(/Rival \d:/)]);
    expect([profile.records.standings[day].tries, dailyStreaks(profile, day).streak]).toEqual([1, 1]);
    expect(showsText(phone.frame(), TINY, 'won by')).toBe(true);
  });

  test("of another day's is named for that day, and is practice", () => {
    const { briefing, profile } = raced(next);
    expect(showsText(briefing, BOLD, day)).toBe(true);
    expect([Object.keys(profile.records.standings), profile.challenges]).toEqual([[practiceKey(day)], {}]);
  });
});

test('nine won Dailies in ten fit in 280 characters', () => {
  const lengths = YEAR.slice(0, 40).flatMap(({ day, setup }) => {
    const match = solve(setup);
    if (match.outcome !== 'won') return [];
    const profile = emptyProfile();
    profile.records.standings[day] = { tries: 12, best: attemptOf(match), recording: match.recording };
    profile.challenges[day] = day;
    return shareDaily(profile, day, reader(day)).replace(/\p{Emoji_Presentation}/gu, '12').length;
  });
  expect(lengths.filter((length) => length <= 280).length).toBeGreaterThanOrEqual(36);
});

test('its page has the time to beat, the best, the tries, the streak and the time to the next, and a win after midnight counts', () => {
  const [profile, day] = [emptyProfile(), EASY[0]];
  wait(win(`${day}T23:59:55Z`, profile), 100);
  const frame = open(`${day}T18:48:00Z`, { profile }).frame();
  expect(['Par', 'Best', 'Tries 1', 'Streak 1', '5h 12m left'].filter((text) => !showsText(frame, TINY, text))).toEqual(
    [],
  );
  expect(shareDaily(profile, day, reader(day))).toMatch(
    new RegExp(
      `^snake3310 Daily ${day}\\nWon in .* \\| 1 try \\| 1-day streak\\nSnake II.*\\n(\\p{Emoji_Presentation}+\\n)*snake3310 race sn1-[-\\w]+$`,
      'u',
    ),
  );
});

test('the longest wait for the next one keeps clear of the title, and no day pushes its figures off the page', () => {
  const frame = open('2026-12-25T00:02:00Z').frame();
  expect([showsText(frame, BOLD, 'Daily'), showsText(frame, TINY, ' 23h 58m left')]).toEqual([true, true]);
  const hidesTries = ({ day }) => !showsText(open(`${day}T12:00:00Z`).frame(), TINY, 'Tries 0');
  expect(YEAR.filter(hidesTries)).toEqual([]);
});

test('an earlier day is practice, and leaves the streak alone', () => {
  const profile = emptyProfile();
  const tomorrow = daysFrom(Date.parse(EASY[0]), 2)[1];
  win(`${tomorrow}T00:10:00Z`, profile, EASY[0]);
  expect([dailyStreaks(profile, tomorrow), profile.trophies[502]]).toEqual([{ streak: 0, bestStreak: 0 }, undefined]);
  expect(shareDaily(profile, practiceKey(EASY[0]), reader(tomorrow))).toMatch(/\| practice\n/);
  expect(shareDaily(profile, EASY[0], reader(tomorrow))).toBeUndefined();
});

describe('one that is paused at 23:59 and opened at 00:01', () => {
  const [day, next] = daysFrom(Date.parse(EASY[0]), 2);
  function reopened() {
    const profile = emptyProfile();
    const before = open(`${day}T23:59:00Z`, { profile });
    tap(before, 'menu', '5', '5', 'pause');
    return { profile, phone: open(`${next}T00:01:00Z`, { profile, memory: before.inner.player.memory.snapshot() }) };
  }

  test('is there to finish, and counts for its own day', () => {
    const { profile, phone } = reopened();
    expect(showsText(phone.frame(), BOLD, 'Continue')).toBe(true);
    tap(phone, 'menu');
    phone.press('5');
    playOut(phone);
    expect(profile.records.standings).toEqual({ [day]: expect.objectContaining({ tries: 1 }) });
    expect(Object.keys(profile.challenges)).toEqual([day]);
  });

  test("is a try at its own day if it is given up for the new day's, after a warning", () => {
    const { profile, phone } = reopened();
    tap(phone, 'down');
    expect(phone.screen.status()).toBe('New game: It ends the paused game');
    tap(phone, 'menu');
    expect(profile.records.standings).toEqual({ [day]: expect.objectContaining({ tries: 1 }) });
    expect(phone.events).toContainEqual(NEW_DAILY);
    tap(phone, 'menu');
    expect(phone.inner.game.match.setup).toMatchObject(dailyChallenge(next).setup);
  });
});

test.each([
  ['in play', []],
  ['on its menu', ['pause']],
])("after midnight, restarting yesterday's %s says that a new one has begun, and opens it", (_, keys) => {
  const [day, next] = daysFrom(Date.parse(EASY[0]), 2);
  const phone = open(`${day}T23:59:59.600Z`);
  tap(phone, 'menu', '5', '5', '5', ...keys, 'restart');
  expect(phone.events).toContainEqual(NEW_DAILY);
  expect(phone.inner.player.profile.records.standings).toEqual({ [day]: expect.objectContaining({ tries: 1 }) });
  expect(showsText(phone.frame(), BOLD, 'Start')).toBe(true);
  tap(phone, 'menu');
  expect(phone.inner.game.match.setup).toMatchObject(dailyChallenge(next).setup);
});

describe("a friend's game", () => {
  const date = `${EASY[0]}T10:00:00Z`;
  const friend = (day = EASY[0]) => {
    const phone = open(`${day}T10:00:00Z`);
    tap(phone, 'menu');
    playOut(phone);
    return phone.recordings.get('id0');
  };

  test('stays with a paused Daily, also for the next try, and is gone from the disk when that has ended', async () => {
    const home = scratch();
    await copy(home, { at: 'race', recording: friend() }, { date }).press('menu', '5', 'pause');
    const { phone, exit } = copy(home, { at: 'daily' }, { date });
    tap(phone, 'menu');
    expect(phone.screen.status()).toMatch(/Rival \d:\d\d\.\d +Even/);
    tap(phone, 'restart');
    expect(phone.screen.status()).toMatch(/Rival .*Even/);
    playOut(phone);
    await exit();
    expect(jsonIn(home, 'phone.json').paused).toEqual({});
  });

  test("stays with a paused race, though another friend's code opens it", async () => {
    const home = scratch();
    const rivalOf = (ms) => {
      const match = Match.start({ game: 'snake2', choices: { level: 9, maze: 0 }, seed: 5, turnQueue: false });
      match.advance(ms);
      return match.recording;
    };
    await copy(home, { at: 'race', recording: rivalOf(1000) }).press('menu', '5', 'pause');
    const { phone } = copy(home, { at: 'race', recording: rivalOf(2000) });
    tap(phone, 'menu');
    expect(phone.inner.game.rival.result.ms).toBe(1000);
  });

  test("of tomorrow's Daily does not take the place of today's result", () => {
    const [today, tomorrow] = EASY.flatMap((day, i) => (addDays(day, 1) === EASY[i + 1] ? [day, EASY[i + 1]] : []));
    const profile = emptyProfile();
    win(`${today}T10:00:00Z`, profile);
    const phone = wholePhone({ at: 'race', recording: friend(tomorrow) }, { date: `${today}T11:00:00Z`, profile });
    tap(phone, 'menu');
    playOut(phone);
    expect(profile.records.standings).toHaveProperty([practiceKey(tomorrow)]);
    expect(dailyOutput({ share: true }, { today, profile: () => profile })).toMatch(`snake3310 Daily ${today}\n`);
  });
});

test('fifteen real Dailies keep their best games, however many are practised or other games played', () => {
  const { recording } = Match.start({ ...YEAR[0].setup, turnQueue: false });
  const days = daysFrom(Date.UTC(2027, 0, 1), 40);
  const keys = [...days.slice(20), ...days.map(practiceKey), 'challenge-1', undefined];
  const attempt = { ...recording.result, progress: 0 };
  const { standings } = keys.reduce(
    (records, key) => (
      assignRecords(records, changesFor(records, { recording, attempt, foods: 0, day: days[39], key })),
      records
    ),
    emptyProfile().records,
  );
  expect(Object.keys(standings).filter((key) => standings[key].recording)).toEqual([
    ...days.slice(25),
    ...days.slice(25).map(practiceKey),
    'challenge-1',
  ]);
});

test("a look at another day's practice leaves the paused one", () => {
  const first = open('2027-03-01T10:00:00Z', {}, EASY[0]);
  tap(first, 'menu', '5', 'pause');
  const memory = first.inner.player.memory.snapshot();
  const other = open('2027-03-01T10:00:00Z', { memory }, EASY[1]);
  tap(other, 'pause');
  expect(other.screen.status()).toMatch(/^Start ends the paused game/);
  expect(other.inner.player.memory.snapshot()).toEqual(memory);
});

test("its page counts down by itself, and turns to the new day's at midnight", () => {
  const phone = open('2026-12-25T23:57:30Z');
  wait(phone, 60_000);
  expect(showsText(phone.frame(), TINY, '0h 2m left')).toBe(true);
  wait(phone, 90_000);
  expect(phone.frame()).toEqual(open('2026-12-26T00:00:00Z').frame());
  tap(phone, 'menu');
  expect(phone.inner.game.match.setup).toMatchObject(dailyChallenge('2026-12-26').setup);
});

test('a race against the best keeps its ghost through a save, and a plain game gets none', async () => {
  const home = scratch();
  const daily = () => copy(home, { at: 'challenge', index: 0 });
  const first = daily();
  tap(first.phone, 'menu');
  playOut(first.phone);
  await first.exit();
  const leadAfterSaving = async (...keys) => {
    await daily().press(...keys, 'menu', '5', 'pause');
    const { phone } = daily();
    tap(phone, 'menu');
    return /Even|Behind|Ahead/.test(phone.screen.status());
  };
  expect(await leadAfterSaving('menu', 'down')).toBe(true);
  expect(await leadAfterSaving('down')).toBe(false);
});

test.each([
  ['2027-01-02', 3],
  ['2027-01-03', 3],
  ['2027-01-04', 0],
])('with wins up to 2 January, the streak on %s is %i', (today, streak) => {
  const won = ['2026-12-20', '2026-12-21', '2026-12-22', '2026-12-23', '2026-12-31', '2027-01-01', '2027-01-02', '3'];
  const challenges = Object.fromEntries(won.map((day) => [day, '2026-01-01T00:00:00Z']));
  const profile = { ...emptyProfile(), challenges, firstLocalDaily: '2026-12-20' };
  expect(dailyStreaks(profile, today)).toEqual({ streak, bestStreak: 4 });
});

test.each([
  ['a skipped date is forgiven before the first win', [1, 2], undefined, 4, 2],
  ['and after it', [1, 2, 4], 4, 4, 3],
  ['but two are not', [1, 2], undefined, 5, 0],
  ['nor is a later one', [1, 2, 4, 6], 4, 6, 1],
  ['a win that is dated tomorrow is kept', [1, 2, 3], undefined, 2, 3],
])('at the change from UTC, %s', (_, won, first, today, streak) => {
  const dated = (day) => day && `2027-01-0${day}`;
  const challenges = Object.fromEntries(won.map((day) => [dated(day), '2027-01-01T00:00:00Z']));
  expect(dailyStreaks({ ...emptyProfile(), challenges, firstLocalDaily: dated(first) }, dated(today)).streak).toBe(
    streak,
  );
});

test('only the latest Dailies keep their best game whole', () => {
  const profile = emptyProfile();
  for (const day of EASY.slice(0, 18)) win(`${day}T10:00:00Z`, profile);
  expect(EASY.slice(0, 18).map((day) => Boolean(profile.records.standings[day].recording))).toEqual([
    ...Array(3).fill(false),
    ...Array(15).fill(true),
  ]);
});
