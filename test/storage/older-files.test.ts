// Paused games move from maze-games.json and duels.json into phone.json.
import { cpSync, promises, readdirSync, writeFileSync } from 'node:fs';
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

const start = async (home) => {
  const game = copy(home);
  await game.saves.flush();
  return game;
};

test('the first start leaves one file, of a version that older releases leave alone', async () => {
  const { home, duels } = olderHome();
  await start(home);
  expect(readdirSync(home)).toEqual(['phone.json']);
  expect(jsonIn(home, 'phone.json')).toMatchObject({ version: 3, paused: duels.paused, choices: duels.choices });
});

test('a copy that only watches sees the games, and moves nothing', async () => {
  const { home } = olderHome();
  const before = contentsOf(home);
  const saves = new Saves(home, () => undefined, true);
  await saves.flush();
  expect([saves.memory.games.has('duel'), contentsOf(home)]).toEqual([true, before]);
});

test('an older file stays until its games are safe in phone.json', async () => {
  const { home } = olderHome();
  const before = contentsOf(home);
  jest.spyOn(promises, 'rename').mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
  const { warnings } = await start(home);
  expect(warnings).toContain('Cannot move duels.json into phone.json: the disk is full.');
  expect(contentsOf(home)).toEqual(before);
});

test('a move that was killed before it removed the older file is finished, with no game doubled', async () => {
  const { home, duels } = olderHome();
  await start(home);
  const moved = contentsOf(home);
  writeFileSync(join(home, 'duels.json'), JSON.stringify(duels));
  await start(home);
  expect(contentsOf(home)).toEqual(moved);
});

test('a game that an older copy has paused since is the one to continue, and ours becomes a recording', async () => {
  const { home, duels } = olderHome();
  await start(home);
  const later = { ...duels.paused.duel, setup: { ...duels.paused.duel.setup, seed: 7 } };
  writeFileSync(join(home, 'duels.json'), JSON.stringify({ version: 2, paused: { duel: later } }));
  await start(home);
  const [recording] = readdirSync(join(home, 'recordings'));
  expect(jsonIn(home, 'phone.json')).toMatchObject({
    paused: { ...duels.paused, duel: later },
    choices: duels.choices,
  });
  expect(jsonIn(home, `recordings/${recording}`)).toMatchObject(duels.paused.duel);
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
