import { BOLD } from '../../src/lcd/fonts/bold';
import { LARGE } from '../../src/lcd/fonts/large';
import { Memory } from '../../src/phone/memory';
import { CHALLENGES, dailyChallenge } from '../../src/progress/challenge-table';
import { Challenges } from '../../src/progress/challenges';
import { verify } from '../../src/match/verify';
import { playOut, shyDodger } from '../support/bots';
import { wholePhone, newGame, runToEnd, showsText, steps, tap, wait } from '../support/phone';

function startChallenge(index, options = {}) {
  const phone = wholePhone({ at: 'daily' }, options);
  tap(phone, 'c', ...Array(index + 1).fill('down'), 'menu');
  phone.press('menu');
  wait(phone, 50);
  return phone;
}

test.each(CHALLENGES.map((config, index) => ({ ...config, index })))(
  '$name can be won, and stays completed',
  ({ id, index, name, setup }) => {
    const phone = startChallenge(index);
    playOut(phone, setup.goal.maxContacts === 0 ? shyDodger : undefined);
    expect(phone.board.outcome).toBe('won');
    expect(phone.events).toContainEqual({ type: 'achieved', news: `Challenge complete: ${name}` });
    const { all, challenge } = new Challenges(phone.inner.profile);
    expect(all.filter(({ isCompleted }) => isCompleted)).toEqual([challenge(id)]);
    expect(verify(phone.recordings.get('id0'))).toMatchObject({ result: { outcome: 'won' }, falseClaims: [] });
  },
);

test('a challenge is lost when its time runs out', () => {
  const phone = startChallenge(0);
  runToEnd(phone);
  expect(phone.board).toMatchObject({ outcome: 'lost', ms: 60_000 });
  wait(phone, 2200);
  expect(showsText(phone.frame(), LARGE, 'Goal missed')).toBe(true);
  expect(phone.inner.profile.challenges).toEqual({});
});

test("a challenge leaves the player's paused game, level, maze, generator and scores alone", () => {
  const own = newGame({ level: 2, maze: 3, seed: 77 });
  steps(own, 2);
  const memory = new Memory(own.memory()).snapshot();
  const phone = startChallenge(1, { memory });
  playOut(phone);
  expect(phone.inner.memory.snapshot()).toEqual(memory);
  expect(phone.inner.profile.scores).toEqual({});
});

describe('the Daily', () => {
  const open = (date, options = {}) => wholePhone({ at: 'daily' }, { date, ...options });
  const boardOn = (date) => {
    const phone = open(date);
    tap(phone, 'menu');
    return phone.board;
  };

  test('is the same all through a UTC day, and different on the next', () => {
    expect(boardOn('2026-12-25T00:00:01Z')).toEqual(boardOn('2026-12-25T23:59:00Z'));
    const days = Array.from({ length: 365 }, (_, i) => new Date(Date.UTC(2027, 0, 1 + i)).toISOString().slice(0, 10));
    expect(new Set(days.map((day) => JSON.stringify(dailyChallenge(day).setup))).size).toBe(365);
  });

  test('can be won on each of 60 days, even after midnight', () => {
    for (let day = 1; day <= 60; day++) {
      const date = new Date(Date.UTC(2027, 0, day, 23, 59, 55)).toISOString();
      const phone = open(date);
      phone.press('menu');
      wait(phone, 50);
      playOut(phone);
      expect(Object.keys(phone.inner.profile.challenges)).toEqual([date.slice(0, 10)]);
    }
  });

  test('is continued on the same day only', () => {
    const phone = open('2026-12-25T10:00:00Z');
    tap(phone, 'menu', 'pause');
    const memory = phone.inner.memory.snapshot();
    const offersContinue = (date) => showsText(open(date, { memory }).frame(), BOLD, 'Continue');
    expect([offersContinue('2026-12-25T20:00:00Z'), offersContinue('2026-12-26T10:00:00Z')]).toEqual([true, false]);
  });
});
