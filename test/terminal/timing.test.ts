import { Clock } from '../../src/terminal/clock';
import { Notices } from '../../src/terminal/picture/notices';
import { Pacer, STATUS_REQUEST } from '../../src/terminal/output/pacer';
import { Sound } from '../../src/terminal/output/sound';
import { squareWave } from '../../src/terminal/local/speaker';

describe('the clock', () => {
  function readAfter(sleepMs, steadyMs, wallMs) {
    const time = { steady: 5000, wall: 0 };
    const clock = new Clock(
      () => time.steady,
      () => time.wall,
    );
    clock.sleepUntil(sleepMs);
    time.steady += steadyMs;
    time.wall += wallMs;
    return clock.read();
  }

  test.each([
    ['a late step catches up', 88, 900, 900, { now: 900, stalled: false }],
    ['a stopped process loses no time', 656, 1100, 1100, { now: 0, stalled: true }],
    ['a sleeping laptop shows on the wall clock only', 88, 88, 3_600_000, { now: 0, stalled: true }],
    ['a long wait on a menu is no stall', 14_000, 14_000, 14_000, { now: 14_000, stalled: false }],
  ])('%s', (_, sleepMs, steadyMs, wallMs, expected) => {
    expect(readAfter(sleepMs, steadyMs, wallMs)).toEqual(expected);
  });
});

describe('the pacer', () => {
  test('allows at most 60 frames a second', () => {
    const pacer = new Pacer();
    let frames = 0;
    for (let now = 0; now < 9990; now = Math.max(now, pacer.nextFrameAt(now)), frames++) pacer.sending(now);
    expect(frames).toBe(600);
  });

  test('never waits for a terminal that does not answer', () => {
    const pacer = new Pacer();
    expect([pacer.sending(0), pacer.sending(1000)]).toEqual([STATUS_REQUEST, '']);
    expect([pacer.nextFrameAt(2000) <= 2000, pacer.answersDueBy]).toEqual([true, 3000]);
  });

  test('allows for a long round trip, but skips frames while an answer is overdue', () => {
    const pacer = new Pacer();
    for (const at of [0, 1000]) {
      pacer.sending(at);
      pacer.answered(at + 400);
    }
    pacer.sending(2000);
    expect([2500, 2700].map((now) => pacer.nextFrameAt(now) <= now)).toEqual([true, false]);
    pacer.answered(2800);
    expect(pacer.nextFrameAt(2800)).toBeLessThan(2800);
  });

  test('asks again when an answer is lost', () => {
    const pacer = new Pacer();
    for (const at of [0, 1000]) {
      pacer.sending(at);
      pacer.answered(at + 5);
    }
    pacer.sending(2000);
    expect([pacer.nextFrameAt(3000), pacer.sending(5000)]).toEqual([5000, STATUS_REQUEST]);
  });
});

test("a notice's time runs only while it can be seen", () => {
  const notices = new Notices();
  notices.add('first');
  notices.add('second');
  const at = (now, visible) => notices.current(now, () => visible);
  expect([at(0, true), at(1000, false), at(60_000, true), at(62_000, true), at(62_300, true)]).toEqual([
    'first',
    undefined,
    'first',
    'first',
    'second',
  ]);
  expect([at(70_000, true), notices.dueAt]).toEqual([undefined, Infinity]);
});

const rung = (sound, times) => times.filter((at) => (sound.play({ hz: 440, ms: 16 }), sound.takeBell(at)));

test.each([
  ['bell', false, 3],
  ['bell', true, 0],
  ['off', false, 0],
] as const)('sound %s, muted %s: notes at 0, 32, 64, 100, 199 and 286 ms ring %i times', (mode, muted, expected) => {
  expect(rung(new Sound(mode, muted), [0, 32, 64, 100, 199, 286])).toHaveLength(expected);
});

test('the bell never rings more than three times in any second', () => {
  const times = rung(
    new Sound('bell', false),
    Array.from({ length: 500 }, (_, i) => 23 * i),
  );
  expect(times.length).toBeGreaterThan(25);
  expect(times.filter((at, i) => times[i + 3] - at <= 1000)).toEqual([]);
});

test('the speaker gets a square wave of the true pitch', () => {
  const wave = squareWave(587, 1000);
  const samples = Array.from({ length: 44_100 }, (_, i) => wave.readInt16LE(44 + 2 * i));
  expect(new Set(samples.map(Math.abs)).size).toBe(1);
  expect(samples.filter((sample, i) => sample < 0 && samples[i - 1] > 0)).toHaveLength(587);
  expect(wave.readUInt32LE(40)).toBe(wave.length - 44);
});
