import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { addToTable, newestEntry } from '../../src/progress/scores';
import { forager, playOut } from '../support/bots';
import { kindOf, openApp, wholePhone, runToEnd, showsText, tap, statusOf } from '../support/phone';

const entry = (id, fields) => ({
  id,
  date: `2026-01-${String(id).padStart(2, '0')}T00:00:00Z`,
  outcome: 'lost',
  score: 0,
  length: 7,
  ms: 0,
  contacts: 0,
  ...fields,
});
const ids = (table) => table.map(({ id }) => id);

test('a table keeps the ten best, the earlier of equals first, and no game twice', () => {
  const entries = [5, 9, 9, 1, 2, 3, 4, 6, 7, 8, 0, 10].map((score, i) => entry(i + 1, { score }));
  const table = addToTable('snake2', addToTable('snake2', [], entries.toReversed()), entries);
  expect(ids(table)).toEqual([12, 2, 3, 10, 9, 8, 1, 7, 6, 5]);
  expect(newestEntry(table).id).toBe(12);
});

test('Monster ranks wins by time, then by contacts', () => {
  const won = (id, ms, contacts) => entry(id, { outcome: 'won', ms, contacts });
  expect(ids(addToTable('monster', [], [won(1, 50, 0), won(2, 40, 3), entry(3, { ms: 10 }), won(4, 40, 1)]))).toEqual([
    4, 2, 1,
  ]);
});

test('a score of 0 enters no table, but one that is stored stays', () => {
  expect(ids(addToTable('snake2', [entry(1, {})], [entry(2, {}), entry(3, { score: 1 })]))).toEqual([3, 1]);
});

test('the LCD shows an entry with its date, pace, name and mark, and opens its replay and its race', () => {
  const phone = wholePhone({ at: 'menu', game: 'arcade' });
  phone.inner.player.choose('arcade', { pace: 'half' });
  tap(phone, 'menu');
  playOut(phone, forager, (board) => board.score > 0);
  runToEnd(phone);
  tap(phone, 'c');
  openApp(phone, 'High scores');
  tap(phone, 'down', 'menu');
  expect(showsText(phone.frame(), BOLD, '1) 10*')).toBe(true);
  expect(statusOf(phone)).toBe('1) 10* (kim): Half pace   2026-03-14');
  expect(['Arcade scores', 'kim'].filter((text) => !showsText(phone.frame(), TINY, text))).toEqual([]);
  tap(phone, 'menu', 'menu');
  expect(kindOf(phone.screen)).toBe('replay');
  tap(phone, 'c', 'down', 'menu', 'menu');
  expect([kindOf(phone.screen), statusOf(phone)]).toEqual(['ready', 'Even']);
  tap(phone, 'c', 'c', 'c');
  expect(showsText(phone.frame(), BOLD, '1) 10*')).toBe(true);
});

test('a name that is typed in Settings goes with each new entry', () => {
  const phone = wholePhone({ at: 'menu', game: 'snake2' });
  openApp(phone, 'Settings');
  tap(
    phone,
    'up',
    'menu',
    'erase',
    'erase',
    'erase',
    ...[...'Zoë the very long-named'].map((letter) => `type-${letter}`),
    'menu',
  );
  phone.inner.player.choose('snake2', { maze: 1 });
  phone.inner.player.memory.generator.set(13);
  phone.inner.open({ at: 'menu', game: 'snake2' });
  tap(phone, 'menu');
  runToEnd(phone);
  expect(phone.inner.player.profile.scores.snake2).toMatchObject([{ name: 'Zoë the very lon' }]);
});
