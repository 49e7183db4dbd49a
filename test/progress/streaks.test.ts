import { createMatch } from '../../src/index';
import { emptyProfile } from '../../src/progress/profile';
import { assignRecords, changesFor } from '../../src/progress/records';
import { statisticsOf } from '../../src/progress/statistics';

const recording = createMatch().recording();

function streakOn(today, days, profile = emptyProfile()) {
  for (const day of days)
    assignRecords(
      profile.records,
      changesFor(profile.records, { recording, attempt: recording.result, foods: 0, day }),
    );
  return statisticsOf(profile, 'snake2', today).streak;
}

test.each([
  ['days in a row', ['2026-12-23', '2026-12-24', '2026-12-25'], 3],
  ['a missed day', ['2026-12-22', '2026-12-24', '2026-12-25'], 2],
  ['a game on a clock set to 2030', ['2026-12-23', '2026-12-24', '2030-01-01', '2026-12-25'], 3],
  ['that game as the latest', ['2026-12-23', '2026-12-24', '2030-01-01'], 2],
  ['that game as the only one', ['2030-01-01'], 0],
  ['a game on a clock set to 2000', ['2026-12-24', '2000-01-01', '2026-12-25'], 2],
  ['a flight west over the date line', ['2026-12-24', '2026-12-25', '2026-12-24'], 2],
])('the streak after %s', (_, days, streak) => expect(streakOn('2026-12-25', days)).toBe(streak));

test('a streak that a wrong clock has frozen in a stored file starts again', () => {
  const profile = emptyProfile();
  profile.records.totals.snake2 = {
    games: 1,
    ms: 0,
    foods: 0,
    longest: 7,
    streak: 1,
    bestStreak: 1,
    lastDay: '2030-01-01',
  };
  expect(streakOn('2026-12-25', ['2026-12-24', '2026-12-25'], profile)).toBe(2);
});
