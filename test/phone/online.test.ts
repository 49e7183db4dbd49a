// What a visitor's phone shows of a host's rooms.
import { Lobby } from '../../src/host/rooms/lobby';
import { networkFor } from '../../src/host/visitors/network';
import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Lcd } from '../../src/lcd/lcd';
import { showsText, tap, wait, wholePhone } from '../support/phone';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function host() {
  const onError = (error) => {
    throw error;
  };
  const lobby = new Lobby({ returnMs: 10_000, onResult: async () => {}, onError });
  const ratings = { after: () => ({ rating: 1016, change: 16 }) };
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
  const visit = (name, to) => {
    const member = { name, playerId: name, owner: name, lostForMs: 0, lagMs: 0, wake() {} };
    lobby.arrive(member);
    const phone = wholePhone({ at: 'online', start: { to } }, { network: networkFor(member, { lobby, ratings }) });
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
