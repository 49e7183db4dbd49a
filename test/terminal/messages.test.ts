import { openPhoneSession } from '../../src/app/phone-session';
import { PLAIN } from '../../src/lcd/fonts/plain';
import { TINY } from '../../src/lcd/fonts/tiny';
import { emulate, FakeTerminal } from '../support/fake-terminal';
import { kindOf, showsText } from '../support/phone';
import { readLcd } from '../support/screen';

const useFakeTimers = () => jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
beforeEach(useFakeTimers);
afterEach(() => jest.useRealTimers());

const pass = (ms) => jest.advanceTimersByTimeAsync(ms);

function open(opening, options = {}) {
  const terminal = new FakeTerminal();
  let receive, phone;
  const host = { attach: (own) => (phone = own), listen() {}, freshSeed: () => 1, ssh() {} };
  const onInbox = (own) => (receive = own);
  openPhoneSession({ terminal, home: undefined, onInbox, host, ...options }, { opening }).start();
  const type = async (...keys) => {
    for (const key of keys) {
      terminal.type(key);
      await pass(800);
    }
  };
  const title = () => [...terminal.output.matchAll(/\x1b\]2;snake3310 - (.*?)\x1b/g)].at(-1)[1];
  return { terminal, phone, receive, type, title };
}
const MENU = { at: 'menu', game: 'snake2' };

test.each([
  ['the soft key', '\r'],
  ['C', '\x7f'],
])('a message pauses the game and rings once, no steer closes it, and %s leads to the paused game', async (_, key) => {
  const { terminal, phone, receive, type, title } = open(MENU);
  await type('\r');
  const shown = terminal.output.length;
  receive('make ended with 0');
  await type(' ', 'w', 'a', '5', 'p');
  expect(title()).toBe('1 message received: make ended with 0');
  expect([terminal.output.slice(shown).split('\x07').length - 1, jest.getTimerCount()]).toEqual([1, 0]);
  const message = terminal.output;
  await type(key);
  await pass(60_000);
  expect([title(), kindOf(phone.handset.active)]).toEqual(['Top score 0', 'menu']);
  expect(phone.handset.active.status()).toMatch(/^Continue: /);
  jest.useRealTimers();
  const frame = readLcd(await emulate(message, terminal.size));
  expect([showsText(frame, TINY, '1 message'), showsText(frame, PLAIN, 'make ended with 0')]).toEqual([true, true]);
});

test('several messages are all shown, a long one a page at a time', async () => {
  const { receive, type, title } = open(MENU);
  const long = 'word '.repeat(10).trim();
  for (const text of [long, 'second', '']) receive(text);
  await pass(500);
  const titles = [];
  for (let i = 0; i < 5; i++) {
    titles.push(title());
    await type('\r');
  }
  expect(titles).toEqual([
    `3 messages received: ${long}`,
    `3 messages received: ${long}`,
    '2 messages received: second',
    '1 message received: ',
    'Top score 0',
  ]);
});

test("the phone's time stands still under a message, and no key reaches it", async () => {
  const { phone, receive, type } = open({ at: 'splash' });
  await pass(100);
  receive('done');
  const [{ now }, { active }] = [phone.handset, phone.handset];
  await type('x', '2', 's', '\t');
  expect([phone.handset.now, phone.handset.active]).toEqual([now, active]);
});

test('a speaker plays SMS in Morse code, and the bell still rings once', async () => {
  const speaker = jest.fn(async () => true);
  const { terminal, receive } = open(MENU, { speaker, overrides: { sound: 'speaker' } });
  receive('done');
  await pass(3000);
  expect(speaker.mock.calls.map(([, ms]) => (ms > 100 ? '-' : '.')).join('')).toBe('...--...');
  expect(terminal.output.split('\x07')).toHaveLength(2);
});
