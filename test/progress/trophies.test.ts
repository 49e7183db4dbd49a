import { join } from 'node:path';
import { Playback } from '../../src/match/playback';
import { createPhone } from '../../src/index';
import { CHALLENGES, challengeSlot } from '../../src/progress/challenge-table';
import { emptyProfile, mergeAchievements } from '../../src/progress/profile';
import { Trophies } from '../../src/progress/trophies';
import { trophyIcon } from '../../src/progress/trophy-icons';
import { TROPHIES } from '../../src/progress/trophy-table';
import { readRecordingFile } from '../../src/storage/recordings';
import { playOut } from '../support/bots';
import { wholePhone, runToEnd, wait } from '../support/phone';

const date = () => '2026-01-01T00:00:00.000Z';
const unlockedIn = (profile) => new Trophies(profile).unlocked.map(({ name }) => name);

function start(game, choices = {}, profile = emptyProfile()) {
  const phone = wholePhone({ at: 'menu', game }, { profile });
  phone.inner.player.choose(game, choices);
  phone.press('menu');
  wait(phone, 50);
  return phone;
}

function endOf(name) {
  const playback = new Playback(readRecordingFile(join(__dirname, '../../recordings', `${name}.json`)));
  playback.seek(Infinity);
  return { type: 'over', match: playback.match, slot: 'monster', ranked: true } as const;
}

test('ids are unique, and an unknown one is an error', () => {
  expect(new Set(TROPHIES.map(({ id }) => id)).size).toBe(TROPHIES.length);
  const { trophy } = new Trophies(emptyProfile());
  expect([trophy(101).isUnlocked, trophy.index.length]).toEqual([false, TROPHIES.length]);
  expect(() => trophy(999)).toThrow(/999/);
});

test('a game lost at once wins nothing', () => {
  const phone = start('snake2', { maze: 1, level: 9 });
  runToEnd(phone);
  expect(unlockedIn(phone.inner.player.profile)).toEqual([]);
});

test.each([
  ['snake2', { level: 9 }, ['Hatchling', 'Zoologist', 'Pounce', 'Four digits', 'Half board', 'Full board']],
  ['arcade', {}, ['On a roll', 'Relentless', 'Sugar rush', 'Full tilt']],
  ['micro', { level: 9 }, ['Orchard', 'Centipede', 'Fine thread']],
])('a fine game of %s wins its trophies, each announced once', (game, choices, names) => {
  const phone = start(game, choices);
  playOut(phone);
  expect(unlockedIn(phone.inner.player.profile)).toEqual(names);
  expect(phone.events.flatMap((event) => event.news ?? []).sort()).toEqual(
    names.map((name) => `Trophy: ${name}. ${TROPHIES.find((each) => each.name === name).description}`).sort(),
  );
});

test.each([
  ['monster-won', ['Survivor']],
  ['monster-untouched', ['Survivor', 'Untouched', 'Fast food']],
  ['monster-in-order', ['Survivor', 'In order']],
  ['monster-caught', []],
])('the recording %s wins %j', (name, names) => {
  const profile = emptyProfile();
  new Trophies(profile).observe(endOf(name), date);
  expect(unlockedIn(profile)).toEqual(names);
});

test.each([
  [9, ['Close shave']],
  [8, []],
])('a save on the second try at level %i wins %j', (level, names) => {
  const phone = start('snake2', { maze: 1, level });
  while (phone.board.snake[0].x < 18) phone.advance(phone.nextChangeAt);
  phone.advance(phone.nextChangeAt);
  phone.press('steer-up');
  wait(phone, 100);
  expect(unlockedIn(phone.inner.player.profile)).toEqual(names);
});

test('mazes and games are gathered over many games', () => {
  const profile = emptyProfile();
  const { trophy } = new Trophies(profile);
  const score = (game, choices) => playOut(start(game, choices, profile), undefined, (board) => board.score > 0);
  for (const maze of [0, 1, 2, 2, 3, 4]) score('snake2', { maze });
  expect([trophy(104).isUnlocked, trophy(104).progress]).toEqual([false, { have: 4, need: 5 }]);
  score('snake2', { maze: 5 });
  for (const game of ['arcade', 'micro', 'monster']) score(game, {});
  expect(unlockedIn(profile)).toEqual(['Explorer', 'All-rounder']);
});

test('challenges win theirs', () => {
  const trophies = new Trophies(emptyProfile());
  const won = endOf('monster-won');
  for (const { id } of CHALLENGES.slice(0, 9)) {
    expect(trophies.trophy(503).isUnlocked).toBe(false);
    trophies.observe({ ...won, slot: challengeSlot(id) }, date);
  }
  expect([trophies.trophy(503).isUnlocked, trophies.trophy(502).isUnlocked]).toEqual([true, false]);
  trophies.observe({ ...won, slot: 'daily' }, date);
  expect(trophies.trophy(502).isUnlocked).toBe(true);
});

test('an unlock changes no frame', () => {
  const fresh = start('snake2', { level: 9 });
  const decorated = start('snake2', { level: 9 }, { ...emptyProfile(), trophies: { 101: date() } });
  for (const phone of [fresh, decorated]) playOut(phone, undefined, (board) => board.snake.length === 20);
  expect(fresh.events).toContainEqual({ type: 'achieved', news: 'Trophy: Hatchling. Grow to length 20 in Snake II.' });
  expect(fresh.frame()).toEqual(decorated.frame());
  expect(fresh.frame()).not.toEqual(createPhone().frame());
});

test("two copies' achievements merge", () => {
  const first = { trophies: { 101: 'early' }, collected: { 102: ['1', '2'] }, challenges: {} };
  const second = { trophies: { 101: 'late', 201: 'late' }, collected: { 102: ['2', '3'] }, challenges: { 1: 'late' } };
  expect(mergeAchievements(first, second)).toEqual({
    trophies: { 101: 'early', 201: 'late' },
    collected: { 102: ['1', '2', '3'] },
    challenges: { 1: 'late' },
  });
});

test('every trophy has an icon of its own', () => {
  const icons = TROPHIES.map(({ id }) => trophyIcon(id).rows.join());
  expect(new Set(icons).size).toBe(TROPHIES.length);
  expect(icons.filter((icon) => !/^([.#]{7},){6}[.#]{7}$/.test(icon))).toEqual([]);
});
