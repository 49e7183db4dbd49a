// A player who has won the Daily on every day of ten years, beside a new one.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays, dayOf } from '../../src/core/days';
import { tap, wait } from '../support/phone';
import { copy } from '../support/saves';
import { median, report } from './measure';

function homeAfter(days: number) {
  const home = mkdtempSync(join(tmpdir(), 'snake3310-bench-'));
  const past = Array.from({ length: days }, (_, i) => addDays(dayOf(new Date().toISOString()), -1 - i));
  const best = { outcome: 'won', score: 90, length: 20, ms: 41_000, contacts: 0, progress: 12 };
  const standings = Object.fromEntries(past.map((day) => [day, { tries: 3, best }]));
  const challenges = Object.fromEntries(past.map((day) => [day, `${day}T12:00:00.000Z`]));
  writeFileSync(join(home, 'records.json'), JSON.stringify({ version: 1, totals: {}, standings }));
  writeFileSync(join(home, 'progress.json'), JSON.stringify({ version: 1, trophies: {}, collected: {}, challenges }));
  return home;
}

/** The thread's busy time, which is spread over several turns, so the longest that a step can wait is less. */
export async function years() {
  for (const days of [0, 3650]) {
    const [home, start] = [homeAfter(days), performance.now()];
    const { phone, saves } = copy(home, { at: 'daily' }, { date: new Date().toISOString() });
    report(`reading the saves of ${days} Dailies`, `${(performance.now() - start).toFixed(0)} ms`);
    const times = [];
    for (tap(phone, 'menu'); times.length < 21;) {
      tap(phone, 'steer-up');
      wait(phone, 300);
      const before = performance.eventLoopUtilization();
      tap(phone, 'restart');
      await saves.flush();
      times.push(performance.eventLoopUtilization(before).active);
    }
    report('  a save after "r"', `${median(times).toFixed(1)} ms`);
    rmSync(home, { recursive: true });
  }
}
