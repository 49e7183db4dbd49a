import { formatClock } from '../../src/core/format';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { FAINT } from '../../src/lcd/lcd';
import { verify } from '../../src/match/verify';
import { Memory } from '../../src/phone/memory';
import { readSnapshot } from '../../src/phone/memory-format';
import { CHALLENGES } from '../../src/progress/challenge-table';
import { Challenges } from '../../src/progress/challenges';
import { emptyProfile } from '../../src/progress/profile';
import { rewardsOf } from '../../src/progress/rewards';
import { TROPHIES } from '../../src/progress/trophy-table';
import { SETTINGS } from '../../src/settings/settings';
import { playOut, shyDodger } from '../support/bots';
import {
  kindOf,
  newGame,
  openApp,
  runToEnd,
  showsText,
  steps,
  tap,
  wait,
  wholePhone,
  statusOf,
} from '../support/phone';
import { solve } from '../support/solver';

function startChallenge(index, options = {}) {
  const phone = wholePhone({ at: 'challenge', index }, options);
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
    expect(phone.events).toContainEqual({
      type: 'achieved',
      news: expect.stringContaining(`Challenge complete: ${name}`),
    });
    const { all, challenge } = new Challenges(phone.inner.player.profile);
    expect(all.filter(({ isCompleted }) => isCompleted)).toEqual([challenge(id)]);
    expect(verify(phone.recordings.get('id0'))).toMatchObject({ result: { outcome: 'won' }, falseClaims: [] });
  },
);

test.each(CHALLENGES.map((config, index) => ({ ...config, index })))(
  'the page of $name shows both times and the reward',
  ({ index, goldMs, silverMs, reward }) => {
    const frame = wholePhone({ at: 'challenge', index }).frame();
    const texts = [
      `Gold ${formatClock(goldMs)} `,
      `Silver ${formatClock(silverMs)}`,
      reward?.kind === 'cover' ? 'cover and skin' : (reward?.name ?? 'Best'),
    ];
    expect(texts.filter((text) => !showsText(frame, TINY, text))).toEqual([]);
  },
);

test('a challenge is lost when its time runs out', () => {
  const phone = startChallenge(0);
  runToEnd(phone);
  expect(phone.board).toMatchObject({ outcome: 'lost', ms: 60_000 });
  wait(phone, 2200);
  expect(showsText(phone.frame(), BOLD, 'Goal missed')).toBe(true);
  expect(phone.inner.player.profile.challenges).toEqual({});
});

test("a challenge leaves the player's paused game, level, maze, generator and scores alone", () => {
  const own = newGame({ level: 2, maze: 3, seed: 77 });
  steps(own, 2);
  const memory = new Memory(readSnapshot(own.memory())).snapshot();
  const phone = startChallenge(1, { memory });
  playOut(phone);
  expect(phone.inner.player.memory.snapshot()).toEqual(memory);
  expect(phone.inner.player.profile.scores).toEqual({});
});

test.each(CHALLENGES)('a bot wins gold in $name', ({ id, setup, goldMs, silverMs }) => {
  const challenge = new Challenges(emptyProfile()).challenge(id);
  const times = [
    solve(setup).result,
    ...[goldMs + 1, silverMs + 1].map((ms) => ({ outcome: 'won', ms })),
    { outcome: 'lost', ms: 1 },
  ];
  expect(times.map((result) => challenge.medalFor(result))).toEqual(['gold', 'silver', 'bronze', undefined]);
});

test('a challenge keeps its best result, which can then be raced', () => {
  const phone = startChallenge(0);
  playOut(phone);
  const { ms } = phone.board;
  tap(phone, 'restart');
  runToEnd(phone);
  expect(phone.inner.player.challenges.challenge(1)).toMatchObject({
    medal: 'bronze',
    standing: { tries: 2, best: { outcome: 'won', ms } },
  });
  wait(phone, 6000);
  tap(phone, 'c', 'down', 'menu', '5');
  wait(phone, 10_000);
  expect([statusOf(phone), phone.frame().includes(FAINT)]).toEqual([
    'Foods 1/10   0:10 of 1:00   Gold 0:27   Behind by 3',
    true,
  ]);
});

describe('a challenge in Snake II', () => {
  test('stands still, with its clock, until the first key', () => {
    const phone = startChallenge(0);
    wait(phone, 5000);
    expect([kindOf(phone.screen), phone.board.ms]).toEqual(['still', 0]);
    tap(phone, 'steer-up');
    expect(phone.inner.game.match.recording.keys).toEqual([[0, 'up']]);
  });

  test.each([
    ['in play', []],
    ['when paused', ['pause']],
    ['after Continue', ['pause', 'menu']],
  ])('starts again at once %s, and that counts as a try', (_, keys) => {
    const phone = startChallenge(0);
    steps(phone, 3);
    tap(phone, ...keys, 'restart');
    const { tries } = phone.inner.player.challenges.challenge(1).standing;
    expect([kindOf(phone.screen), phone.board.ms, tries]).toEqual(['still', 0, 1]);
  });
});

describe('rewards', () => {
  const given = [...CHALLENGES, ...TROPHIES].flatMap(({ reward }) => reward ?? []);

  test('are all that is new, each given once, and nothing that could always be had', () => {
    const names = (kind) =>
      given
        .filter((reward) => reward.kind === kind)
        .map(({ name }) => name)
        .sort();
    expect([names('theme'), names('cover')]).toEqual([
      SETTINGS.theme.toWin.toSorted(),
      SETTINGS.cover.toWin.toSorted(),
    ]);
    expect(new Set(names('maze')).size).toBe(4);
  });

  test('count a win from the first release, as bronze', () => {
    const profile = { ...emptyProfile(), challenges: { 1: '2026-01-01T00:00:00Z' } };
    const locks = ['lime', 'violet', 'navy'].map((name) => rewardsOf(profile).lockOn('cover', name));
    expect([locks, new Challenges(profile).challenge(1).medal]).toEqual([
      [undefined, 'the challenge Unbroken', undefined],
      'bronze',
    ]);
  });

  test('give a skin with each cover', () => {
    const locks = (challenges) =>
      SETTINGS.skin.toWin.map((name) => rewardsOf({ ...emptyProfile(), challenges }).lockOn('skin', name));
    expect(locks({}).filter(Boolean).length).toBe(4);
    expect(locks({ 1: '2026-01-01T00:00:00Z' }).map(Boolean)).toEqual([false, true, true, true]);
  });

  test('are shown before they are won, and cannot be chosen until then', () => {
    expect(showsText(wholePhone({ at: 'challenge', index: 0 }).frame(), TINY, 'Wins cover and skin')).toBe(true);
    const themeAfter = (challenges) => {
      const phone = wholePhone({ at: 'menu', game: 'snake2' }, { profile: { ...emptyProfile(), challenges } });
      openApp(phone, 'Settings');
      tap(phone, 'down', 'menu', 'up', 'up', 'up', 'menu');
      return phone.inner.player.settings.theme;
    };
    expect([themeAfter({}), themeAfter({ 8: '2026-01-01T00:00:00Z' })]).toEqual(['green', 'rose']);
  });
});
