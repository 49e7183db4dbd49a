import { Sharing } from '../../src/app/sharing';
import { dailyOutput } from '../../src/cli/commands/daily';
import { TINY } from '../../src/lcd/fonts/tiny';
import { printRecording, readRecording } from '../../src/match/recording-format';
import { readPaused, storedPaused } from '../../src/phone/paused-game';
import { dailyChallenge } from '../../src/progress/daily';
import { shareGame } from '../../src/progress/share';
import { runOf } from '../../src/progress/share-picture';
import { playOut } from '../support/bots';
import { runToEnd, showsText, statusOf, tap, wait, wholePhone } from '../support/phone';

const DAY = '2026-12-02';
const READER = { today: DAY, hasEmoji: true };
const open = (opening) => wholePhone(opening, { date: `${DAY}T12:00:00.000Z` });
const lastOf = (phone, type) => phone.events.findLast((event) => event.type === type);

function played(opening, isDone?) {
  const phone = open(opening);
  tap(phone, 'menu');
  playOut(phone, undefined, isDone);
  runToEnd(phone);
  wait(phone, 6000);
  return phone;
}

function pressShare(phone) {
  for (let i = 0; i < 6 && !statusOf(phone).startsWith('Share'); i++) tap(phone, 'down');
  tap(phone, 'menu');
  const [{ recording, key }, session] = [lastOf(phone, 'share'), { copy: jest.fn(), showText() {} }];
  new Sharing(false, () => READER).share(session, phone.inner.player.profile, recording, key);
  return session.copy.mock.calls[0][0];
}

const printed = (phone) => dailyOutput({ share: true }, { today: DAY, profile: () => phone.inner.player.profile });

test('a run has a square for each stretch, by its share of par, and shows how it ended', () => {
  const { recording } = lastOf(played({ at: 'challenge', index: 0 }), 'recorded');
  const { setup, result } = recording;
  const runAt = (parMs, more = {}) => runOf({ ...recording, ...more }, setup.goal, parMs);
  expect(runAt(100 * result.ms)).toMatch(/^🟩{5,10}🏁$/u);
  expect(runAt(1)).toMatch(/^🟨{5,10}🏁$/u);
  expect(runAt(result.ms)).toMatch(/🟩🟨|🟨🟩/u);
  expect(runAt(1, { result: { ...result, ms: result.ms >> 1 } })).toMatch(/^🟨+🛑⬛+$/u);
});

test("the Share button gives the command's text, with the tries, the streak and the run", () => {
  const phone = played({ at: 'daily' });
  expect(pressShare(phone)).toBe(printed(phone));
  expect(printed(phone).split('\n').slice(1, 4)).toEqual([
    expect.stringMatching(/^Won in .* \| 1 try \| 1-day streak$/),
    dailyChallenge(DAY).description,
    expect.stringMatching(/^[🟩🟨]+🏁$/u),
  ]);
});

test("after racing a friend's Daily, both texts say who won", () => {
  const { recording } = lastOf(played({ at: 'daily' }), 'recorded');
  const phone = played({ at: 'race', recording }, () => true);
  expect(pressShare(phone)).toBe(printed(phone));
  expect(printed(phone)).toMatch(/ \| Your \d:\d\d\.\d beat me by \d+\n[^]*💥⬛/u);
});

test('after any other race, so does the text of its stored recording', () => {
  const friend = played({ at: 'menu', game: 'micro' }, ({ score }) => score > 0);
  const phone = played({ at: 'race', recording: lastOf(friend, 'recorded').recording }, ({ score }) => score > 20);
  const stored = readRecording(JSON.parse(printRecording(lastOf(phone, 'recorded').recording)));
  const [own, theirs] = [phone, friend].map(({ board }) => board.score);
  expect(pressShare(phone)).toContain(` | I beat your ${theirs} by ${own - theirs}\n`);
  expect(shareGame(stored, READER).text).toBe(pressShare(phone));
});

test('a Daily that is paused is called that', () => {
  const phone = open({ at: 'daily' });
  tap(phone, 'menu', 'steer-up', 'pause', 'c');
  expect(statusOf(phone)).toMatch(/^Daily \(Paused\)/);
  phone.inner.open({ at: 'menu', game: 'snake2' });
  expect(phone.screen.more.label).toBe('Daily, paused');
});

test("racing one's own game answers nobody, even after a pause", () => {
  const phone = played({ at: 'menu', game: 'micro' }, ({ score }) => score > 0);
  tap(phone, 'down', 'down', 'down', 'menu', 'menu', 'steer-up', 'pause');
  const { race } = phone.inner.player.memory.snapshot().paused;
  tap(phone, 'menu', 'steer-up');
  runToEnd(phone);
  expect([lastOf(phone, 'recorded').recording.rival, readPaused(storedPaused(race), 'race').rival.isOwn]).toEqual([
    undefined,
    true,
  ]);
});

test('a best that is set in a race is marked, whoever won', () => {
  const friend = played({ at: 'menu', game: 'micro' }, ({ score }) => score > 20);
  const phone = played({ at: 'race', recording: lastOf(friend, 'recorded').recording }, ({ score }) => score > 0);
  expect([statusOf(phone), showsText(phone.frame(), TINY, 'A new best')]).toEqual([
    expect.stringContaining('Race lost'),
    true,
  ]);
});
