// What a visitor's phone shows of a host's rooms.
import { Lobby } from '../../src/host/rooms/lobby';
import { networkFor } from '../../src/host/visitors/network';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { runToEnd, showsText, tap, wait, wholePhone } from '../support/phone';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function host(rating = { rating: 1016, change: 16 }) {
  const onError = (error) => {
    throw error;
  };
  const lobby = new Lobby({ returnMs: 10_000, onResult: async () => {}, onRound() {}, onError });
  const ratings = { after: () => rating };
  const boards = { rows: ({ day }) => [{ rank: 2, name: day === '2026-03-14' ? 'ann' : 'eve', figure: '9' }] };
  const phones = [];
  const pass = (ms) => {
    for (let left = ms; left > 0; left -= 100) {
      jest.advanceTimersByTime(100);
      for (const phone of phones) {
        wait(phone, 100);
        phone.inner.online.syncWithHost();
      }
    }
  };
  const visit = (name, to, opening = { at: 'online', start: { to } }) => {
    const member = { name, playerId: name, owner: name, lostForMs: 0, lagMs: 0, wake() {}, notify: jest.fn() };
    lobby.arrive(member);
    const phone = wholePhone(opening, { network: networkFor(member, { lobby, ratings, boards }) });
    phones.push(phone);
    pass(100);
    return { member, phone };
  };
  return { lobby, visit, pass };
}

test('one who watches the arena sees the player that they chose as that player does', () => {
  const { visit, pass } = host();
  const [, kim] = ['bob', 'kim'].map((name) => visit(name, 'drop-in'));
  const { phone } = visit('cat', 'watch');
  tap(phone, 'down', 'menu');
  pass(11_000);
  const { match, seats } = kim.member.place;
  const lcd = new Lcd();
  match().draw(lcd, true, { names: seats().map(({ name }) => name), ownSeats: [kim.member.place.seat] });
  expect([phone.screen.status(), phone.frame()]).toEqual(['Watching kim', lcd.pixels]);
});

test('after a round, the table says if the host is closing, and the results give the place in the round', () => {
  const { lobby, visit, pass } = host();
  const { phone, member } = visit('kim', 'drop-in');
  pass(121_000);
  expect(phone.screen.status()).toMatch(/ {3}Next round in \d s/);
  lobby.stopStarting();
  expect(phone.screen.status()).toBe('Replay: Watch this game   The host is closing');
  expect(showsText(phone.frame(), TINY, member.place.match().describePlace(0))).toBe(true);
});

test('the results of a live duel give its outcome and the rating', () => {
  const { lobby, visit, pass } = host();
  const [kim, bob] = ['kim', 'bob'].map((name) => visit(name, 'quick'));
  pass(3000);
  lobby.leave(bob.member);
  pass(3000);
  expect(showsText(kim.phone.frame(), BOLD, 'You won!')).toBe(true);
  expect(['bob forfeited', 'Rating 1016 (+16)'].filter((text) => !showsText(kim.phone.frame(), TINY, text))).toEqual(
    [],
  );
});

test.each(['a guest', 'too short', 'other game'])('a duel that is not rated says why: %s', (why) => {
  const { lobby, visit, pass } = host(why);
  const [kim, bob] = ['kim', 'bob'].map((name) => visit(name, 'quick'));
  lobby.leave(bob.member);
  pass(3000);
  expect(showsText(kim.phone.frame(), TINY, `Not rated: ${why}`)).toBe(true);
});

test("the arrival page follows who is here, and names a paused game and yesterday's winner", () => {
  const { lobby, visit, pass } = host();
  const { phone } = visit('kim', undefined, { at: 'menu', game: 'snake2' });
  tap(phone, 'menu', 'pause');
  phone.inner.open({ at: 'arrival' });
  const news = 'Paused Snake II, Daily: ann 9, Yesterday: eve';
  expect(phone.screen.status()).toBe(`Welcome: Nobody else is here, ${news}`);
  const bob = visit('bob', 'quick');
  pass(1000);
  expect(phone.screen.status()).toBe(`Welcome: 1 more is here, bob wants a duel, ${news}`);
  lobby.depart(bob.member);
  pass(1000);
  expect(phone.screen.status()).toContain('Nobody else is here');
});

test("a Daily's result gives the player's place", () => {
  const { phone } = host().visit('kim', undefined, { at: 'daily' });
  tap(phone, 'menu', 'steer-up');
  runToEnd(phone);
  wait(phone, 6000);
  expect([showsText(phone.frame(), TINY, 'Place 2'), phone.screen.status()]).toEqual([
    true,
    expect.stringMatching(/Place 2$/),
  ]);
});

test('a stopping host says why the arena does not start', () => {
  const { lobby, visit } = host();
  lobby.stopStarting();
  const { member } = visit('kim', 'drop-in');
  expect([member.place, member.notify.mock.calls[0][0]]).toEqual([
    undefined,
    'The host is closing, so no new duel or round starts.',
  ]);
});
