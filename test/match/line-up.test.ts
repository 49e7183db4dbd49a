import { initialChoices } from '../../src/games/catalogue';
import { seatNamesIn, seatsFor } from '../../src/match/line-up';
import { Match } from '../../src/match/match';

const arena = (against) => ({ game: 'arena', choices: { level: 7, seats: 4 }, against });
const duel = (against) => ({ game: 'duel', choices: initialChoices('duel'), against });

test.each([
  ['a duel against a bot', duel('hard'), {}, ['You', 'Hard']],
  ['a duel of friends', duel('friend'), { friends: ['WASD', 'Arrows'] }, ['WASD', 'Arrows']],
  ['an arena of friends', arena('friend'), {}, ['P1', 'P2', 'Plum', 'Gold']],
  ['an arena with an outside bot', arena(), { rival: { name: 'mine' } }, ['You', 'mine', 'Plum', 'Gold']],
  ['an arena that is taken over', arena(), { ownSeat: 2 }, ['Blue', 'Red', 'You', 'Gold']],
])('the seats of %s', (_, setup, lineUp, names) => {
  expect(seatsFor(setup, lineUp).map(({ name }) => name)).toEqual(names);
});

test('a recording that names no opponent numbers its seats', () => expect(seatNamesIn(duel())).toEqual(['P1', 'P2']));

test.each([
  ['their own snake in Arena', arena('easy'), 0, true],
  ['another snake in Arena', arena('easy'), 1, false],
  ["a friend's snake in Arena", arena('friend'), 1, true],
  ['the other snake in Duel', duel('easy'), 1, true],
])('whether a player hears %s', (_, setup, seat, isHeard) => {
  const match = Match.start({ ...setup, seed: 1, turnQueue: false });
  expect(match.soundOf({ type: 'food', seat }) !== undefined).toBe(isHeard);
});
