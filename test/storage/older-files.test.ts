// Paused games move from maze-games.json and duels.json into phone.json.
import { cpSync, mkdirSync, promises, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Saves } from '../../src/storage/saves';
import { contentsOf, jsonIn, scratch } from '../support/homes';
import { copy } from '../support/saves';

afterEach(() => jest.restoreAllMocks());

function olderHome(change = (duels) => duels) {
  const home = scratch();
  for (const name of ['phone.json', 'maze-games.json', 'duels.json'])
    cpSync(join(__dirname, 'release-b4aef26/home', name), join(home, name));
  const duels = change(jsonIn(home, 'duels.json'));
  writeFileSync(join(home, 'duels.json'), JSON.stringify(duels));
  return { home, duels };
}

/** A run that changes something. */
const start = async (home) => {
  const game = copy(home);
  game.saves.setMuted(!game.saves.muted);
  await game.saves.flush();
  return game;
};

test('the first save leaves one file, of version 3', async () => {
  const { home, duels } = olderHome();
  await start(home);
  expect(readdirSync(home)).toEqual(['phone.json']);
  expect(jsonIn(home, 'phone.json')).toMatchObject({ version: 3, paused: duels.paused, choices: duels.choices });
});

test('a copy that only watches sees the games, and moves nothing', async () => {
  const { home } = olderHome();
  const before = contentsOf(home);
  const saves = new Saves(home, () => undefined);
  saves.save();
  await saves.flush();
  expect([saves.memory.games.has('duel'), contentsOf(home)]).toEqual([true, before]);
});

test('an older file stays until its games are safe in phone.json', async () => {
  const { home } = olderHome();
  const before = contentsOf(home);
  jest.spyOn(promises, 'rename').mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
  const { warnings } = await start(home);
  expect(warnings).toContain('Cannot save phone.json: the disk is full.');
  expect(contentsOf(home)).toEqual(before);
});

test('a move that failed is made by the next save', async () => {
  const { home, duels } = olderHome();
  const rename = jest.spyOn(promises, 'rename').mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
  const { saves } = await start(home);
  rename.mockRestore();
  saves.save();
  await saves.flush();
  expect(readdirSync(home)).toEqual(['phone.json']);
  expect(jsonIn(home, 'phone.json')).toMatchObject({ muted: saves.muted, paused: duels.paused });
});

test('after a move that was killed before it removed the older file, no game is doubled', async () => {
  const { home, duels } = olderHome();
  await start(home);
  const moved = jsonIn(home, 'phone.json');
  writeFileSync(join(home, 'duels.json'), JSON.stringify(duels));
  await (await start(home)).exit();
  expect(jsonIn(home, 'phone.json')).toEqual({ ...moved, muted: !moved.muted });
});

test('an older file that could not be read at the first start moves at the next', async () => {
  const { home, duels } = olderHome();
  rmSync(join(home, 'duels.json'));
  mkdirSync(join(home, 'duels.json'));
  await start(home);
  expect(jsonIn(home, 'phone.json').paused).not.toHaveProperty('duel');
  rmdirSync(join(home, 'duels.json'));
  writeFileSync(join(home, 'duels.json'), JSON.stringify(duels));
  await start(home);
  expect(readdirSync(home)).toEqual(['phone.json']);
  expect(jsonIn(home, 'phone.json')).toMatchObject({ paused: duels.paused, choices: duels.choices });
});

test('two copies that start at once move each game once', async () => {
  const [{ home }, { home: alone }] = [olderHome(), olderHome()];
  await Promise.all([start(home), start(home), start(alone)]);
  expect(contentsOf(home)).toEqual(contentsOf(alone));
});

test('an entry that cannot be used moves too', async () => {
  const { home } = olderHome((duels) => ({ ...duels, paused: { snake2: 'odd', tron: { setup: {} } } }));
  await start(home);
  expect(jsonIn(home, 'phone.json').paused).toMatchObject({
    snake2: { keys: [] },
    'snake2+': 'odd',
    tron: { setup: {} },
  });
});

test.each([
  ['a damaged one is set aside', '{"vers', 'duels.json.damaged-1'],
  ['one from a newer release is left alone', '{"version":9}', 'duels.json'],
])('%s', async (_, text, name) => {
  const home = scratch({ 'duels.json': text });
  await start(home);
  expect(contentsOf(home)[name]).toBe(text);
});
