// Formats can change, in either direction, without costing a player anything.
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { anyObject } from '../../src/core/schema';
import { verify } from '../../src/match/verify';
import { mazeKey } from '../../src/progress/records';
import { documentFormat } from '../../src/storage/document-format';
import { JsonFile } from '../../src/storage/json-file';
import { playOut } from '../support/bots';
import { contentsOf, jsonIn, scratch } from '../support/homes';
import { copy, loseAGame, pauseAGame } from '../support/saves';

function releasedHome(name, change) {
  const home = scratch();
  cpSync(join(__dirname, 'version-1'), home, { recursive: true });
  const document = jsonIn(home, name);
  change(document);
  writeFileSync(join(home, name), JSON.stringify(document));
  return { home, document };
}

test('a file of any earlier version goes through the rest of the chain, and is written in the latest', async () => {
  const migrations = [({ a, ...rest }) => ({ ...rest, b: a + 1 }), ({ b, ...rest }) => ({ ...rest, c: b * 10 })];
  const format = documentFormat({ name: 'f.json', maxBytes: 999, migrations, outline: anyObject, empty: {} });
  const warnings = [];
  for (const stored of [
    { version: 1, a: 1 },
    { version: 2, b: 2 },
    { version: 3, c: 20 },
  ]) {
    const home = scratch({ 'f.json': JSON.stringify(stored) });
    await new JsonFile(home, format, (warning) => warnings.push(warning)).update((document) => document);
    expect([jsonIn(home, 'f.json'), readdirSync(home)]).toEqual([{ version: 3, c: 20 }, ['f.json']]);
  }
  expect(warnings).toEqual([]);
});

describe('an entry that this release cannot use is kept, left out and named once', () => {
  const named = (cause) => [expect.stringMatching(new RegExp(`kept but not used: .*${cause}`))];

  test('a paused game of an unknown kind', async () => {
    const { home, document } = releasedHome('phone.json', ({ paused }) => (paused.tron = { setup: { game: 'tron' } }));
    const game = copy(home);
    expect([...game.saves.memory.games.keys()].sort()).toEqual(['arcade', 'challenge-1', 'micro', 'monster', 'snake2']);
    await pauseAGame(game, 1);
    await pauseAGame(game, 1);
    const { paused } = jsonIn(home, 'phone.json');
    expect([paused.tron, paused.snake2.result.ms > document.paused.snake2.result.ms]).toEqual([
      document.paused.tron,
      true,
    ]);
    expect(game.warnings).toEqual(named('paused.tron.setup.game must be'));
  });

  test('a paused game under newer rules, in the very slot that the player then uses', async () => {
    const { home, document } = releasedHome('phone.json', (phone) => {
      phone.version = 2;
      phone.paused.snake2.setup.rules = 2;
    });
    const first = copy(home);
    await pauseAGame(first, 2);
    const second = copy(home);
    await second.press('menu');
    expect(second.phone.board).toEqual(first.phone.board);
    await second.press('5', '5', '5', '5', '5');
    expect(second.phone.board.outcome).toBe('lost');
    const { version, paused } = jsonIn(home, 'phone.json');
    expect([version, paused]).toEqual([3, document.paused]);
    expect(first.warnings).toEqual(named('newer snake3310'));
  });

  test('a choice that is not offered', async () => {
    const { home } = releasedHome('phone.json', ({ choices }) =>
      Object.assign(choices.snake2, { maze: 6, skin: 'red' }),
    );
    const game = copy(home);
    game.phone.inner.player.choose('snake2', { level: 3 });
    await game.exit();
    expect(game.saves.memory.picked.snake2.choices).toEqual({ level: 3, maze: 0 });
    expect(jsonIn(home, 'phone.json').choices.snake2).toEqual({ level: 3, maze: 6, skin: 'red' });
    expect(game.warnings).toEqual(named('choices.snake2.maze must be'));
  });

  test.each([
    ['in maze 6', { maze: 6 }, 'maze must be'],
    ['whose id names a path', { id: '../../phone' }, 'id must be the name of a recording'],
  ])('a score %s, which also takes none of the ten places', async (_, fields, cause) => {
    const { home, document } = releasedHome('scores.json', ({ games }) =>
      games.snake2.unshift({ ...games.snake2[0], id: 'odd', score: 9999, ...fields }),
    );
    const game = copy(home);
    expect(game.saves.profile.scores.snake2).toEqual([document.games.snake2[1]]);
    game.phone.inner.player.endPausedGame('snake2');
    game.phone.inner.player.choose('snake2', { level: 1 });
    game.phone.inner.open({ at: 'menu', game: 'snake2' });
    for (let i = 0; i < 11; i++) await loseAGame(game);
    const table = jsonIn(home, 'scores.json').games.snake2;
    expect([table.length, table[10], game.saves.memory.best.snake2.score]).toEqual([11, document.games.snake2[0], 298]);
    expect(game.warnings).toEqual(named(cause));
  });

  test('a trophy with no date, which can still be won', async () => {
    const home = scratch({
      'progress.json': '{"version":1,"trophies":{"101":{"stars":3}},"collected":{},"challenges":{}}',
    });
    const game = copy(home);
    await game.press('menu');
    playOut(game.phone);
    await game.exit();
    expect(jsonIn(home, 'progress.json').trophies[101]).toEqual({ stars: 3 });
    expect(copy(home).phone.inner.player.trophies.trophy(101).isUnlocked).toBe(true);
    expect(game.warnings).toEqual(named('trophies.101 must be a date'));
  });
});

test.each(['phone.json', 'scores.json', 'progress.json'])(
  'a field of %s that nobody knows comes through',
  async (name) => {
    const { home } = releasedHome(name, (document) => (document.later = { a: [1] }));
    const before = contentsOf(home)[name];
    const game = copy(home);
    game.phone.inner.player.endPausedGame('snake2');
    game.phone.inner.player.choose('snake2', { maze: 3 });
    game.phone.inner.open({ at: 'menu', game: 'snake2' });
    await game.press('menu');
    playOut(game.phone);
    await game.exit();
    expect([contentsOf(home)[name] === before, jsonIn(home, name).later, game.warnings]).toEqual([
      false,
      { a: [1] },
      [],
    ]);
  },
);

test('records, mazes and games in them open whole, as they were released', () => {
  const home = scratch();
  cpSync(join(__dirname, 'version-2-mazes'), home, { recursive: true });
  const { saves, warnings } = copy(home);
  const { totals, standings } = saves.profile.records;
  const plan = saves.mazes.find('room');
  const games = [
    saves.memory.snapshot().paused['maze/own/room'].play,
    standings['2026-12-25'].recording,
    ...readdirSync(join(home, 'recordings')).map((name) => saves.findRecording(name.replace('.json', ''))),
  ];
  expect(games.map((game) => verify(game).falseClaims)).toEqual(Array(5).fill([]));
  expect([games[0].setup.plan, standings[mazeKey(plan)].tries, totals.snake2.games]).toEqual([plan, 1, 3]);
  expect([saves.profile.scores.snake2[0].name, warnings]).toEqual(['kim', []]);
});

test('files of format version 2 open whole', () => {
  const home = scratch();
  cpSync(join(__dirname, 'version-2'), home, { recursive: true });
  const { saves, warnings } = copy(home);
  const games = [saves.memory.snapshot().paused.arcade.play, saves.findRecording(saves.profile.scores.arcade[0].id)];
  expect(games.map((game) => [game.keys[0], verify(game).falseClaims])).toEqual(Array(2).fill([[0, 'reverse'], []]));
  expect(warnings).toEqual([]);
});
