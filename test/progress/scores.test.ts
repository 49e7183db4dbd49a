import { BOLD } from '../../src/lcd/fonts/bold';
import { TINY } from '../../src/lcd/fonts/tiny';
import { addToTable, newestEntry } from '../../src/progress/scores';
import { forager, playOut } from '../support/bots';
import { wholePhone, runToEnd, showsText, tap } from '../support/phone';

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

test('the LCD shows an entry with its date, length, pace and mark, and opens its replay', () => {
  const phone = wholePhone({ at: 'menu', game: 'arcade' });
  phone.inner.choose('arcade', { pace: 'half' });
  tap(phone, 'menu');
  playOut(phone, forager, (board) => board.score > 0);
  runToEnd(phone);
  tap(phone, 'c', 'c', 'up', 'up', 'up', 'menu', 'down', 'menu');
  expect(showsText(phone.frame(), BOLD, '1) 10*')).toBe(true);
  expect(['2026-03-14 half pace', 'Len 2'].filter((text) => !showsText(phone.frame(), TINY, text))).toEqual([]);
  tap(phone, 'menu');
  expect(phone.screen.kind).toBe('replay');
  tap(phone, 'c');
  expect(showsText(phone.frame(), BOLD, '1) 10*')).toBe(true);
});
