// Rewinding, with no clock: keys come late, and the settled game must not show it.
import fc from 'fast-check';
import { createBot } from '../../src/api/create-bot';
import { DIRECTIONS } from '../../src/core/direction';
import { GAME_IDS, initialChoices } from '../../src/games/catalogue';
import { Match } from '../../src/match/match';
import { Runner } from '../../src/match/runner';
import { verify } from '../../src/match/verify';
import { MAX_LAG_MS } from '../../src/settings/settings';
import { programSeat } from '../support/bots';
import { wholePhone } from '../support/phone';

/** Shrinking a failure can take hours, and jest cannot stop a loop. It is cut short, and reports what it has. */
const TIME_LIMIT = { interruptAfterTimeLimit: 50_000, markInterruptAsFailure: true };

const start = (game, choices = {}, seed = 13) =>
  Match.start({ game, choices: { ...initialChoices(game), ...choices }, seed, turnQueue: true });

/** Each key has a time `at`, and `arrivesAt` within the allowance. One seat's keys arrive in order. */
const timedKeys = (key, seats) =>
  fc
    .array(
      fc.record({
        gap: fc.integer({ min: 1, max: 400 }),
        delay: fc.integer({ min: 0, max: MAX_LAG_MS }),
        seat: fc.nat(seats - 1),
        key,
      }),
      { maxLength: 60, size: 'max' },
    )
    .map((keys) => {
      let at = 0;
      const latest = Array(seats).fill(0);
      return keys.map(({ gap, delay, seat, key }) => {
        at += gap;
        latest[seat] = Math.max(latest[seat], at + delay);
        return { at, arrivesAt: latest[seat], seat, key };
      });
    });

const promptly = (keys) => keys.map((key) => ({ ...key, arrivesAt: key.at }));
const endOf = (keys) => (keys.at(-1)?.at ?? 0) + 2000;

describe('a runner', () => {
  function play(match, seats, keys, lagMs) {
    const runner = new Runner(match, seats);
    const events = [];
    const shownTooSoon = [];
    match.watch((event) => events.push([match.time, event]));
    runner.runFrom(0);
    const advance = (now, lag) => {
      runner.advance(now, lag);
      const { shown } = runner;
      if ((shown.isOver && !match.isOver) || (shown.isInInterval && !match.isInInterval)) shownTooSoon.push(now);
    };
    const runTo = (time) => {
      for (let at = runner.nextChangeAt; at <= time; at = runner.nextChangeAt) advance(at, lagMs);
      advance(time, lagMs);
    };
    for (const { at, arrivesAt, seat, key } of keys.toSorted((a, b) => a.arrivesAt - b.arrivesAt)) {
      runTo(arrivesAt);
      runner.send(seat, key, at);
    }
    runTo(endOf(keys));
    const last = runner.shown;
    advance(endOf(keys), 0);
    return { recording: match.recording, events, shownTooSoon, last, match };
  }

  test.each([
    ['two far players', 2, () => []],
    ['a far player and a bot', 1, () => [{ name: 'far' }, programSeat('bot', createBot('normal'))]],
  ])('settles a duel of %s as it would with no delay', (_, people, seats) => {
    fc.assert(
      fc.property(timedKeys(fc.constantFrom(...DIRECTIONS), people), fc.nat(5), (keys, maze) => {
        const duel = () => start('duel', { level: 9, maze, rounds: 2 });
        const near = play(duel(), seats(), promptly(keys), 0);
        const far = play(duel(), seats(), keys, MAX_LAG_MS);
        expect(far.recording).toEqual(near.recording);
        expect(far.events).toEqual(near.events);
        expect(far.shownTooSoon).toEqual([]);
        expect(verify(far.recording).falseClaims).toEqual([]);
        // Once every key has come, what is shown is what will be settled.
        if (far.last.time === far.match.time) expect(far.last.frame()).toEqual(far.match.frame());
      }),
      { numRuns: 60, ...TIME_LIMIT },
    );
  });

  test('holds the picture before a crash, and a key that was on its way avoids it', () => {
    const doomed = start('snake2', { level: 9, maze: 1 });
    doomed.advance(10_000);
    const crashAt = doomed.time;
    const runner = new Runner(start('snake2', { level: 9, maze: 1 }));
    runner.runFrom(0);
    runner.advance(crashAt + 100, 200);
    expect([runner.shown.isOver, runner.shown.world.blocked, runner.nextChangeAt]).toEqual([
      false,
      true,
      runner.match.dueAt + 200,
    ]);
    runner.send(0, 'up', crashAt - 10);
    expect(runner.shown.world.snakes[0].tally.steps).toBe(doomed.world.snakes[0].tally.steps + 2);
    runner.advance(crashAt + 100);
    expect(runner.match.isOver).toBe(false);
  });

  test('asks a bot once for each move that is not rewound', () => {
    const asked = [];
    const bot = programSeat('bot', ({ ms, heading }) => (asked.push(ms), heading));
    const runner = new Runner(start('snake2', { level: 9 }), [bot]);
    runner.runFrom(0);
    for (let now = 0; now <= 440; now += 11) {
      runner.advance(now, 200);
      expect(runner.shown.time).toBe(now);
    }
    expect(asked).toEqual([0, 88, 176, 264, 352, 440]);
  });
});

describe.each(GAME_IDS)('a phone playing %s', (game) => {
  const KEYS = ['steer-up', 'steer-down', 'steer-left', 'steer-right', '*', '#', '1', '9', '5'];
  const UNDER_WAY_AT = 500;

  function play(keys, lagMs) {
    const { inner, events } = wholePhone({ at: 'menu', game });
    const { handset } = inner;
    if (game !== 'arcade' && game !== 'monster') inner.player.choose(game, { level: 9 });
    handset.press('menu');
    handset.advance(200);
    handset.press('steer-up');
    handset.advance(UNDER_WAY_AT);
    const { match } = inner.game;
    for (const { at, arrivesAt, key } of keys) {
      handset.advance(UNDER_WAY_AT + arrivesAt, lagMs);
      handset.frame();
      // After the game, a key would act on the menus.
      if (!match.isOver) handset.press(key, 0, arrivesAt - at);
    }
    handset.advance(UNDER_WAY_AT + endOf(keys), lagMs);
    handset.advance(handset.now);
    handset.interrupt();
    const { recording } = match;
    handset.advance(handset.now + 20_000);
    const happened = events.map(({ type, hz, news }) => [type, hz, news].join()).sort();
    return { recording, happened, scores: inner.player.profile.scores[game]?.map(({ score }) => score) };
  }

  test('records, sounds and scores the same for any keys and any delays within the allowance', () => {
    fc.assert(
      fc.property(timedKeys(fc.constantFrom(...KEYS), 1), (keys) => {
        expect(play(keys, MAX_LAG_MS)).toEqual(play(promptly(keys), 0));
      }),
      { numRuns: 25, ...TIME_LIMIT },
    );
  });
});
