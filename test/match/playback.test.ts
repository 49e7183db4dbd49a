import fc from 'fast-check';
import { Match } from '../../src/match/match';
import { Playback } from '../../src/match/playback';
import { longGame } from '../support/long-game';
import { tap, wait, wholePhone } from '../support/phone';

const HOUR = longGame(1);

function stepsTaken(work) {
  const step = jest.spyOn(Match.start(HOUR.setup).game, 'step');
  work();
  const { length } = step.mock.calls;
  step.mockRestore();
  return length;
}

test('after any seeks, the match is the one that playing straight there gives', () => {
  const times = fc.oneof(
    fc.nat(600_000),
    fc.nat(5).map((count) => 120_000 * count),
  );
  fc.assert(
    fc.property(fc.array(times, { minLength: 1 }), (targets) => {
      const [wandering, straight] = [new Playback(HOUR), new Playback(HOUR)];
      for (const target of targets) wandering.seek(target);
      straight.seek(targets.at(-1));
      expect([wandering.match.world, wandering.match.time]).toEqual([straight.match.world, targets.at(-1)]);
    }),
    { numRuns: 20 },
  );
});

test('a step back or a jump plays at most four minutes again, wherever it is', () => {
  const playback = new Playback(HOUR);
  playback.seek(3_599_000);
  const costs = [() => playback.stepBack(), () => playback.seek(1000), () => playback.seek(3_000_000)].map(stepsTaken);
  expect(Math.max(...costs)).toBeLessThanOrEqual(240_000 / 88);
  playback.stepBack();
  playback.stepBack();
  expect(playback.position).toBe(88 * (Math.floor(3_000_000 / 88) - 1));
});

test('a first jump to the end is made a stretch at a time', () => {
  const phone = wholePhone({ at: 'replay', recording: HOUR });
  tap(phone, 'pause');
  phone.press('9');
  expect(stepsTaken(() => wait(phone, 18))).toBeLessThanOrEqual(600_000 / 88);
  wait(phone, 200);
  expect(phone.screen.status()).toMatch(/^54:00\/.* paused$/);
});
