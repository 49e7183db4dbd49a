// A Mac's terminal takes 1,024 bytes at a time.
import fs from 'node:fs';
import { openPhoneSession } from '../../src/app/phone-session';
import { Tty } from '../../src/terminal/local/tty';
import { FakeTerminal } from '../support/fake-terminal';
import { kindOf } from '../support/phone';

const QUEUE = 1024;
const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

(process.platform === 'win32' ? describe.skip : describe)('the local terminal', () => {
  /** `isReading` says whether the queue is emptied before the next try. */
  function ttyWith(isReading: () => boolean) {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate', 'clearImmediate'] });
    let isFull = false;
    const write = jest.spyOn(fs, 'writeSync').mockImplementation((_, bytes) => {
      const wasFull = isFull;
      isFull = !wasFull || !isReading();
      if (wasFull) throw Object.assign(new Error('full'), { code: 'EAGAIN' });
      return Math.min(QUEUE, bytes.length);
    });
    return { tty: new Tty({ setRawMode() {} }), write };
  }

  test('is kept busy with no timer while it takes bytes', async () => {
    const { tty } = ttyWith(() => true);
    tty.write('x'.repeat(190 * QUEUE));
    for (let turn = 0; turn < 190; turn++) await new Promise(setImmediate);
    expect([tty.isBackedUp, jest.getTimerCount()]).toEqual([false, 0]);
  });

  test('is tried ten times a second once it has stopped', async () => {
    const { tty, write } = ttyWith(() => false);
    tty.write('x'.repeat(2 * QUEUE));
    await pass(1000);
    await pass(1000);
    write.mockClear();
    await pass(1000);
    expect(write).toHaveBeenCalledTimes(10);
    tty.leave();
  });
});

/** It reads slowly enough that a board of 10 kB takes as long as a Retina screen's. */
class QueueTerminal extends FakeTerminal {
  private pending = '';

  write(text) {
    this.pending += text;
    if (!this.isBackedUp) this.take();
  }

  private take() {
    const { pending, isBackedUp } = this;
    this.isBackedUp = pending.length > QUEUE;
    if (this.isBackedUp) {
      this.pending = pending.slice(QUEUE);
      this.output += pending.slice(0, QUEUE);
      return void setTimeout(() => this.take(), 40);
    }
    this.pending = '';
    super.write(pending);
    if (isBackedUp) this.tell('drain');
  }
}

test('a picture that takes longer than any allowance for lag neither pauses a game nor takes its first steps', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  const terminal = new QueueTerminal(200, 56);
  terminal.answers.push(['\x1b[>q', '\x1bP>|ghostty 1.2.0\x1b\\'], ['\x1b_Gi=3310', '\x1b_Gi=3310;OK\x1b\\']);
  terminal.answers.push(['\x1b[c', '\x1b[?62;22c'], ['\x1b[16t', '\x1b[6;34;16t'], ['\x1b[14t', '\x1b[4;1904;3200t']);
  let phone;
  const host = { attach: (own) => (phone = own), listen() {}, freshSeed: () => 1, ssh() {} };
  const start = { opening: { at: 'menu', game: 'snake2' }, chosen: { game: 'snake2', picks: { level: 9 } } };
  const session = openPhoneSession({ terminal, home: undefined, host }, start);
  session.start();
  await pass(3000);
  terminal.type('\r');
  while (!phone.handset.shown.screen.motion) await pass(1);
  const [{ now }, startedAt] = [phone.handset, performance.now()];
  while (terminal.isBackedUp) await pass(1);
  expect(performance.now() - startedAt).toBeGreaterThan(300);
  expect(phone.handset.now - now).toBeLessThan(5);
  await pass(1500);
  expect(kindOf(phone.handset.active)).toBe('play');
  expect(terminal.output).not.toMatch(/stalled|too slow/);
});
