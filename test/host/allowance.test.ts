import { openPhoneSession } from '../../src/app/phone-session';
import { LIMITS } from '../../src/host/limits';
import { Allowance } from '../../src/host/visitors/allowance';
import { IdleTimer } from '../../src/host/visitors/idle-timer';
import { FakeTerminal } from '../support/fake-terminal';
import { kindOf } from '../support/phone';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

test('an address may have fifty connections, and make two hundred a minute', () => {
  const allowance = new Allowance(LIMITS);
  const admitted = (count) => Array.from({ length: count }, () => allowance.admit());
  expect(admitted(51).slice(49)).toEqual([undefined, 'too many connections from your address: the limit is 50']);
  for (let i = 0; i < 50; i++) allowance.release();
  for (let i = 0; i < 150; i++) expect([allowance.admit(), allowance.release()]).toEqual([undefined, undefined]);
  expect([allowance.admit(), allowance.isUnused]).toEqual([
    'your address connects too often: the limit is 200 a minute',
    false,
  ]);
  jest.advanceTimersByTime(60_000);
  expect([allowance.isUnused, allowance.admit()]).toEqual([true, undefined]);
});

test("one visitor's work makes their neighbours wait briefly in a menu and never in a game, and long work falls on its askers", () => {
  const allowance = new Allowance(LIMITS);
  const [busy, neighbour] = [allowance.throttle(), allowance.throttle()];
  busy.charge(15, false);
  expect([neighbour.waitMs(false), neighbour.waitMs(true)]).toEqual([40, 0]);
  busy.charge(60_000, false);
  expect([busy.waitMs(false), neighbour.waitMs(false)]).toEqual([LIMITS.longestWaitMs, 100]);
  neighbour.charge(16, false);
  expect(neighbour.waitMs(false)).toBe(LIMITS.longestWaitMs);
});

test('a game that costs far more than a game should waits like a menu', () => {
  const throttle = new Allowance(LIMITS).throttle();
  for (let i = 0; i < 40; i++) throttle.charge(10, true);
  expect(throttle.waitMs(true)).toBe(0);
  for (let i = 0; i < 3; i++) throttle.charge(10, true);
  expect(throttle.waitMs(true)).toBeGreaterThan(0);
});

test('a session that must wait draws nothing, loses no key, and takes a burst a few keys at a time', async () => {
  const terminal = new FakeTerminal();
  let [waitMs, phone] = [0, undefined];
  const throttle = { waitMs: () => waitMs, charge: () => undefined };
  const host = { attach: (made) => (phone = made), listen: () => undefined };
  openPhoneSession({ terminal, home: undefined, throttle, host }, { opening: { at: 'menu', game: 'snake2' } }).start();
  await jest.advanceTimersByTimeAsync(100);
  const press = jest.spyOn(phone.handset, 'press');
  [waitMs, terminal.output] = [50, ''];
  terminal.type('\x1b[B\x1b[A'.repeat(10));
  terminal.tell('resize');
  await jest.advanceTimersByTimeAsync(1000);
  expect([terminal.output, press.mock.calls]).toEqual(['', []]);
  waitMs = 0;
  await jest.advanceTimersByTimeAsync(55);
  expect([terminal.output.length > 0, press.mock.calls.length]).toEqual([true, 3]);
  await jest.advanceTimersByTimeAsync(200);
  expect(press).toHaveBeenCalledTimes(20);
});

test('a game that is started just before a wait does not run on unseen', async () => {
  const terminal = new FakeTerminal();
  let [waitMs, phone] = [0, undefined];
  const throttle = { waitMs: (isMoving) => (isMoving ? 0 : waitMs), charge: () => undefined };
  const host = { attach: (made) => (phone = made), listen: () => undefined };
  openPhoneSession({ terminal, home: undefined, throttle, host }, { opening: { at: 'menu', game: 'snake2' } }).start();
  terminal.type('\r');
  waitMs = 3000;
  await jest.advanceTimersByTimeAsync(2000);
  waitMs = 0;
  await jest.advanceTimersByTimeAsync(1200);
  expect([kindOf(phone.handset.shown.screen), phone.game.match.world.snakes[0].tally.steps]).toEqual(['play', 0]);
});

test('an idle visitor is warned a minute before, and one who waits or watches is not idle', () => {
  const said = [];
  let isWaiting = true;
  const timer = new IdleTimer(900_000, {
    isWaiting: () => isWaiting,
    warn: (text) => said.push(text),
    disconnect: (why) => said.push(why),
  });
  const after = (ms) => (jest.advanceTimersByTime(ms), said.splice(0));
  expect(after(3 * 840_000)).toEqual([]);
  isWaiting = false;
  expect(after(840_000)).toEqual(['Idle: press a key within 1 minute to stay']);
  timer.reset();
  expect(after(839_000)).toEqual([undefined]);
  expect(after(61_000).at(-1)).toBe('no key was pressed for 15 minutes');
});
