import { dailyChallenge } from '../../src/progress/daily';
import { solve } from '../support/solver';

const YEAR = Array.from({ length: 367 }, (_, i) =>
  dailyChallenge(new Date(Date.UTC(2026, 11, 25 + i)).toISOString().slice(0, 10)),
);

test('a bot wins each of 367 days from 25 December 2026, and beats the time on nine in ten', () => {
  const games = YEAR.map(({ setup }) => solve(setup));
  expect(YEAR.filter((_, i) => games[i].outcome !== 'won').map(({ day }) => day)).toEqual([]);
  expect(YEAR.filter(({ parMs }, i) => games[i].time < parMs).length).toBeGreaterThan(330);
}, 180_000);
