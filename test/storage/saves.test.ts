import { appendFileSync, chmodSync, cpSync, mkdirSync, promises, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { Match } from '../../src/match/match';
import { playThrough } from '../../src/match/playback';
import { configDirectory } from '../../src/cli/home';
import { statisticsOf } from '../../src/progress/statistics';
import { newRecordingId, Recordings } from '../../src/storage/recordings';
import { playOut } from '../support/bots';
import { contentsOf, jsonIn, readIn, scratch } from '../support/homes';
import { runToEnd, tap } from '../support/phone';
import { copy, loseAGame, pauseAGame } from '../support/saves';

const recordingsIn = (home) => Object.values(contentsOf(join(home, 'recordings'))).map((text) => JSON.parse(text));

test.each([
  [{ SNAKE3310_HOME: '/own', XDG_CONFIG_HOME: '/xdg', HOME: '/home/a' }, 'linux', '/own'],
  [{ XDG_CONFIG_HOME: '/xdg', HOME: '/home/a' }, 'linux', '/xdg/snake3310'],
  [{ XDG_CONFIG_HOME: 'relative', HOME: '/home/a' }, 'darwin', '/home/a/.config/snake3310'],
  [{ APPDATA: '/roaming' }, 'win32', '/roaming/snake3310'],
])('%j on %s keeps its files in %s', (env, platform, expected) => {
  expect(resolve(configDirectory(env, platform))).toBe(resolve(expected));
});

test('a score is on disk as soon as the snake has crashed, and is the top score next time', async () => {
  const home = scratch();
  await loseAGame(copy(home), 2);
  expect(jsonIn(home, 'scores.json')).toMatchObject({
    version: 1,
    games: { snake2: [{ score: 18, length: 9, level: 9, maze: 1, date: expect.any(String) }] },
  });
  expect(copy(home).phone.inner.player.memory.best.snake2.score).toBe(18);
});

describe('two copies', () => {
  test('an idle one writes nothing', async () => {
    const home = scratch();
    const idle = copy(home);
    await pauseAGame(copy(home), 2);
    const before = contentsOf(home);
    await idle.exit();
    expect(contentsOf(home)).toEqual(before);
  });

  test("one that mutes, or finishes a game, leaves the other's paused game", async () => {
    const home = scratch();
    await pauseAGame(copy(home), 1);
    const [first, second] = [copy(home), copy(home)];
    await pauseAGame(first, 3);
    const { paused } = jsonIn(home, 'phone.json');
    second.saves.setMuted(true);
    second.phone.inner.player.choose('snake2', { level: 9 });
    second.phone.inner.open({ at: 'menu', game: 'snake2' });
    await loseAGame(second);
    expect(jsonIn(home, 'phone.json')).toMatchObject({ muted: true, paused, choices: { snake2: { level: 9 } } });
  });

  test("a game that was never started leaves the other's, and one that takes its place keeps it as a recording", async () => {
    const home = scratch();
    const [first, second] = [1, 2].map(() => copy(home, { at: 'menu', game: 'micro' }));
    await first.press('menu', 'steer-up', 'pause');
    const { micro } = jsonIn(home, 'phone.json').paused;
    await second.press('menu', 'pause');
    expect(jsonIn(home, 'phone.json').paused.micro).toEqual(micro);
    await second.press('menu', 'steer-left', 'pause');
    expect(jsonIn(home, 'phone.json').paused.micro.keys).toEqual([[0, 'left']]);
    expect(recordingsIn(home)).toMatchObject([micro]);
  });

  test("each adds to the other's scores and trophies", async () => {
    const home = scratch();
    const [first, second] = [copy(home), copy(home)];
    await loseAGame(first, 1);
    second.phone.inner.player.choose('snake2', { maze: 3 });
    await second.press('menu');
    playOut(second.phone);
    await second.saves.flush();
    expect(jsonIn(home, 'scores.json').games.snake2).toHaveLength(2);
    expect(jsonIn(home, 'progress.json').collected[104]).toEqual(['1', '3']);
  });
});

describe.each(['scores.json', 'phone.json', 'progress.json'])('%s', (name) => {
  test.each([
    ['cut short', '{"version":1,"ga', /truncated/],
    ['empty', '', /empty/],
    ['of the wrong shape', '{"version":1,"games":3,"paused":3,"trophies":[1]}', /cannot be|must be/],
    ['too large', ' '.repeat(17 * 1024 * 1024), /too large \(the limit is \d+ MiB\)/],
  ])('%s is kept under another name and reported', async (_, content, reason) => {
    const home = scratch({ [name]: content, [`${name}.damaged-1`]: 'earlier' });
    const game = copy(home);
    await loseAGame(game, 1);
    expect(game.warnings).toEqual([expect.stringMatching(reason)]);
    expect(game.warnings[0]).toContain(`kept as ${name}.damaged-2`);
    expect([
      readIn(home, `${name}.damaged-1`),
      readIn(home, `${name}.damaged-2`) === content,
      jsonIn(home, name).version,
    ]).toEqual(['earlier', true, name === 'phone.json' ? 3 : 1]);
  });

  test('from a newer version is left untouched', async () => {
    const home = scratch({ [name]: '{"version":9}' });
    const game = copy(home);
    await loseAGame(game, 1);
    await game.exit();
    expect(readIn(home, name)).toBe('{"version":9}');
    expect(game.warnings.join()).toMatch(/left untouched.*newer snake3310.*Cannot save/);
  });
});

test('what cannot be saved is reported, and saved once it can be', async () => {
  const home = join(scratch({ blocked: '' }), 'blocked', 'home');
  const game = copy(home);
  await loseAGame(game, 1);
  expect(game.warnings).toContain('Cannot save scores.json: a part of the path is not a directory.');
  rmSync(join(home, '..'));
  await game.exit();
  expect(jsonIn(home, 'scores.json').games.snake2).toHaveLength(1);
  expect(readdirSync(join(home, 'recordings'))).toHaveLength(1);
});

test('a challenge that is paused and then finished is no longer saved', async () => {
  const home = scratch();
  const game = copy(home, { at: 'challenge', index: 0 });
  await game.press('menu', '5', 'pause');
  expect(Object.keys(jsonIn(home, 'phone.json').paused)).toEqual(['challenge-1']);
  await game.press('menu');
  tap(game.phone, '5');
  playOut(game.phone);
  await game.saves.flush();
  expect(jsonIn(home, 'phone.json').paused).toEqual({});
});

test.each([['}'], [' '.repeat(2 ** 20)]])(
  'the recordings of damaged table %# outlast it, in case it is mended',
  async (damage) => {
    const home = scratch();
    const game = copy(home);
    await loseAGame(game, 3);
    const [{ id }] = jsonIn(home, 'scores.json').games.snake2;
    appendFileSync(join(home, 'scores.json'), damage);
    for (let i = 0; i < 22; i++) await loseAGame(game);
    expect(readIn(home, 'scores.json')).not.toContain(id);
    expect(readdirSync(join(home, 'recordings'))).toContain(`${id}.json`);
  },
);

test("the latest twenty recordings are kept, with every table entry's and files that are not ours", async () => {
  const home = scratch();
  const game = copy(home);
  await loseAGame(game, 3);
  writeFileSync(join(home, 'recordings', '0-mine.json'), '{}');
  for (let i = 0; i < 34; i++) await loseAGame(game);
  const kept = readdirSync(join(home, 'recordings')).sort();
  const inTable = jsonIn(home, 'scores.json').games.snake2.map(({ id }) => `${id}.json`);
  const latest = [...game.phone.recordings.keys()].slice(-20).map((id) => `${id}.json`);
  expect(kept).toEqual([...new Set(['0-mine.json', ...inTable, ...latest])].sort());
  expect(kept.length).toBeLessThan(36);
});

test('a game that is given up for a new one is recorded, but does not score', async () => {
  const home = scratch();
  const game = copy(home);
  await pauseAGame(game, 2);
  await game.press('down', 'menu');
  expect([...game.phone.recordings.values()]).toMatchObject([{ result: { outcome: 'unfinished' } }]);
  expect(readdirSync(home).sort()).toEqual(['phone.json', 'recordings', 'records.json']);
});

test('files of format version 1 open whole', () => {
  const home = scratch();
  cpSync(join(__dirname, 'version-1'), home, { recursive: true });
  const { phone, saves, warnings } = copy(home);
  const { memory, profile } = phone.inner.player;
  const { paused, choices } = memory.snapshot();
  expect(warnings).toEqual([]);
  expect([saves.muted, choices.snake2]).toEqual([true, { level: 9, maze: 1 }]);
  expect(Object.keys(paused).sort()).toEqual(['arcade', 'challenge-1', 'micro', 'monster', 'snake2']);
  for (const { play } of Object.values(paused)) expect(playThrough(play).result).toEqual(play.result);
  expect(playThrough(saves.findRecording(profile.scores.snake2[0].id)).result.score).toBe(memory.best.snake2.score);
  expect(profile.trophies).toHaveProperty('101');
  expect(saves.settings).toMatchObject({ theme: 'amber', keys: { up: ['z'] } });
});

test("the generator's state is saved, and the next copy carries on from it", async () => {
  const home = scratch();
  const first = copy(home);
  await loseAGame(first, 2);
  const { state } = first.phone.inner.game.match.world.random;
  expect([jsonIn(home, 'phone.json').seed, state === 1]).toEqual([state, false]);
  const second = copy(home);
  await loseAGame(second);
  expect([...second.phone.recordings.values()][0].setup.seed).toBe(state);
});

describe('recordings are not pushed out', () => {
  test('by two copies that pause in turn', async () => {
    const home = scratch();
    const real = copy(home, { at: 'menu', game: 'arcade' });
    tap(real.phone, 'menu', 'steer-up');
    runToEnd(real.phone);
    await real.exit();
    const copies = [copy(home), copy(home)];
    for (let turn = 0; turn < 30; turn++) await pauseAGame(copies[turn % 2], 1 + (turn % 2));
    // The copy that paused last has Continue, and the other's game is there once, whole.
    expect(recordingsIn(home).map(({ setup, result }) => [setup.game, result.ms])).toEqual([
      ['arcade', real.phone.board.ms],
      ['snake2', copies[0].phone.board.ms],
    ]);
  });

  test('by files that are dated in the future', async () => {
    const home = scratch();
    const game = copy(home, { at: 'menu', game: 'arcade' });
    mkdirSync(join(home, 'recordings'));
    const text = readIn(join(__dirname, '../../recordings'), 'micro-short.json');
    for (let i = 10; i < 35; i++) writeFileSync(join(home, `recordings/299901${i}-000000000-micro-abcd.json`), text);
    await game.press('menu', 'steer-up', 'pause', 'down', 'menu');
    const [id] = game.phone.recordings.keys();
    const ids = new Recordings(home).ids();
    expect([ids[0], ids.length]).toEqual([id, 26]);
  });
});

test.each(['snake2', 'arcade'])(
  'a saved game of %s that two copies finish scores once, with its better ending',
  async (game) => {
    const home = scratch();
    const open = () => copy(home, { at: 'menu', game });
    await open().press('menu', 'steer-up', 'pause');
    const scores = [];
    for (const [foods, each] of [open(), open(), open()].entries()) {
      each.phone.press('pause');
      each.phone.advance(50);
      playOut(each.phone, undefined, ({ snake }) => snake.length > [9, 12, 8][foods]);
      while (each.phone.board.outcome === 'unfinished') tap(each.phone, ...(game === 'snake2' ? ['#'] : ['5']));
      await each.exit();
      scores.push(each.phone.board.score);
    }
    expect(new Set(scores).size).toBe(3);
    expect(jsonIn(home, 'scores.json').games[game]).toMatchObject([{ score: Math.max(...scores) }]);
  },
);

test('a score is never on disk before its recording, nor a paused game gone before its score', async () => {
  const home = scratch();
  const game = copy(home);
  game.phone.inner.player.choose('snake2', { level: 9, maze: 1 });
  game.saves.memory.generator.set(13);
  await pauseAGame(game, 1);
  const rename = jest.spyOn(promises, 'rename');
  tap(game.phone, 'menu', '5');
  runToEnd(game.phone);
  await game.exit();
  const order = rename.mock.calls.map(([, to]) => relative(home, to).split(sep)[0]);
  rename.mockRestore();
  expect(order.filter((name) => name !== 'records.json' && name !== 'progress.json')).toEqual([
    'recordings',
    'scores.json',
    'phone.json',
  ]);
});

test('a finished game stays paused on disk until its recording can be saved', async () => {
  const home = scratch({ recordings: 'in the way' });
  const game = copy(home);
  game.phone.inner.player.choose('snake2', { level: 9, maze: 1 });
  await pauseAGame(game, 1);
  await game.press('menu', '5', '5', '5', '5', '5', '5');
  expect([game.phone.board.outcome, Object.keys(jsonIn(home, 'phone.json').paused)]).toEqual(['lost', ['snake2']]);
  rmSync(join(home, 'recordings'));
  await game.exit();
  expect([jsonIn(home, 'phone.json').paused, recordingsIn(home).length]).toEqual([{}, 1]);
});

test.each(['scores.json', 'records.json'])('a finished game stays paused while %s is read-only', async (name) => {
  const home = scratch();
  await loseAGame(copy(home));
  const game = copy(home);
  game.saves.memory.generator.set(13);
  await pauseAGame(game, 1);
  chmodSync(join(home, name), 0o444);
  tap(game.phone, 'menu', '5');
  runToEnd(game.phone);
  expect(await game.exit()).toBe(false);
  expect(jsonIn(home, 'phone.json').paused).toHaveProperty('snake2');

  chmodSync(join(home, name), 0o644);
  const later = copy(home);
  tap(later.phone, 'menu', '5');
  runToEnd(later.phone);
  expect(await later.exit()).toBe(true);
  expect(jsonIn(home, 'phone.json').paused).toEqual({});
  expect(jsonIn(home, 'scores.json').games.snake2).toHaveLength(2);
  expect(jsonIn(home, 'records.json').totals.snake2.games).toBe(2);
});

test('the longest snake is kept when a shorter one follows', async () => {
  const game = copy(scratch());
  for (const foods of [4, 1]) await loseAGame(game, foods);
  const [first, second] = [...game.phone.recordings.values()].map(({ result }) => result.length);
  expect(second).toBeLessThan(first);
  expect(game.saves.profile.records.totals.snake2.longest).toBe(first);
});

describe('a paused game counts once', () => {
  async function finishWhile(isFailing) {
    const home = scratch();
    const first = copy(home);
    first.phone.inner.player.choose('snake2', { level: 9, maze: 1 });
    first.saves.memory.generator.set(13);
    await pauseAGame(first, 1);
    const finish = (game) => (tap(game.phone, 'menu', '5'), runToEnd(game.phone), game.exit());
    const { rename } = promises;
    const full = jest
      .spyOn(promises, 'rename')
      .mockImplementation((from, to) => (isFailing(to) ? Promise.reject({ code: 'EFBIG' }) : rename(from, to)));
    await finish(first);
    full.mockRestore();
    const meanwhile = readdirSync(home).sort();
    await finish(copy(home));
    const { totals } = jsonIn(home, 'records.json');
    const kept = jsonIn(home, 'scores.json').games.snake2.map(
      ({ id }) => copy(home).saves.findRecording(id).result.score,
    );
    expect([totals.snake2.games, totals.snake2.foods, kept]).toEqual([1, 1, [9]]);
    return meanwhile;
  }

  test('if its recording did not fit the first time, when no score was written either', async () => {
    const files = await finishWhile((path) => path.includes('recordings'));
    expect(files.filter((name) => /scores|records/.test(name))).toEqual([]);
  });

  test('if phone.json could not be written the first time', () => finishWhile((path) => path.endsWith('phone.json')));
});

test('muting saves no game that is running', async () => {
  const home = scratch();
  const game = copy(home);
  tap(game.phone, 'menu');
  game.saves.setMuted(true);
  await game.saves.flush();
  expect(jsonIn(home, 'phone.json')).toMatchObject({ muted: true });
  expect(jsonIn(home, 'phone.json').paused).toEqual({});
});

test("two copies add to each other's totals, and a game that is given up counts", async () => {
  const home = scratch();
  const [first, second] = [copy(home), copy(home)];
  await Promise.all([loseAGame(first, 2), loseAGame(second, 3)]);
  const third = copy(home);
  await pauseAGame(third, 1);
  await third.press('down', 'menu');
  const results = [first, second, third].flatMap(({ phone }) =>
    [...phone.recordings.values()].map(({ result }) => result),
  );
  expect(statisticsOf(copy(home).saves.profile, 'snake2', '2026-03-15')).toEqual({
    games: 3,
    ms: results.reduce((sum, { ms }) => sum + ms, 0),
    foods: results.reduce((sum, { score }) => sum + score / 9, 0),
    longest: Math.max(...results.map(({ length }) => length)),
    streak: 1,
    bestStreak: 1,
  });
});

test.each([
  ['a challenge', () => ({ at: 'challenge', index: 0 })],
  ['the Daily', () => ({ at: 'daily' })],
  ['a race', (recording) => ({ at: 'race', recording })],
])('quick tries at %s push out only each other', async (_, openingFor) => {
  const home = scratch();
  const first = copy(home);
  await pauseAGame(first, 2);
  await first.press('down', 'menu');
  const names = () => readdirSync(join(home, 'recordings')).sort();
  const [kept] = names();
  const game = copy(home, openingFor(first.phone.recordings.get(kept.replace('.json', ''))), {
    date: '2026-03-15T12:00:00Z',
  });
  tap(game.phone, 'menu');
  for (let i = 0; i < 23; i++) await game.press('steer-down', 'restart');
  const tries = [...game.phone.recordings.keys()].map((id) => `${id}.json`);
  expect([tries.length, names()]).toEqual([23, [kept, ...tries.slice(-20)]]);
  expect(jsonIn(home, 'records.json').totals[game.phone.board.game].games).toBeGreaterThanOrEqual(23);
});

test('each game keeps its own latest twenty', async () => {
  const recordings = new Recordings(scratch());
  const idAt = (game, second) => newRecordingId(game, new Date(1000 * second).toISOString());
  const ids = [idAt('micro', 0), ...Array.from({ length: 21 }, (_, i) => idAt('snake2', i + 1))];
  const { recording } = Match.start({ game: 'snake2', choices: { level: 1, maze: 0 }, seed: 1, turnQueue: false });
  for (const id of ids) await recordings.keep(id, recording);
  await recordings.prune(async () => '');
  expect(recordings.ids().reverse()).toEqual([ids[0], ...ids.slice(2)]);
});

describe.each([
  ['snake2', { level: 9, maze: 1 }, {}],
  ['duel', { level: 9, rounds: 1 }, { tries: 1 }],
])('a paused game of %s that one copy gives up and another finishes counts once', (game, picks, standing) => {
  test.each([['given up'], ['finished']])('if it is %s first', async (first) => {
    const [home, opening] = [scratch(), { at: 'menu', game }];
    const pausing = copy(home, opening);
    pausing.phone.inner.player.choose(game, picks);
    await pauseAGame(pausing, 1);
    const [one, other] = [copy(home, opening), copy(home, opening)];
    const giveUp = () => (one.phone.inner.game.dropPausedGame(), one.exit());
    const finish = () => (tap(other.phone, 'menu', '5'), runToEnd(other.phone), other.exit());
    for (const end of first === 'finished' ? [finish, giveUp] : [giveUp, finish]) await end();
    const { totals, standings } = jsonIn(home, 'records.json');
    expect([totals[game].games, Object.values(standings)[0] ?? {}]).toMatchObject([1, standing]);
  });
});

test('a failure is withdrawn once its change is saved, and not before', async () => {
  const home = scratch({ recordings: 'in the way' });
  const game = copy(home);
  await loseAGame(game);
  expect([await game.exit(), game.warnings]).toEqual([
    false,
    expect.arrayContaining([expect.stringMatching(/^Cannot save/)]),
  ]);
  rmSync(join(home, 'recordings'));
  expect([await game.exit(), game.warnings]).toEqual([true, []]);
});

test('a run that changes nothing moves nothing, not even a damaged file', async () => {
  const home = scratch({ 'scores.json': '{', 'settings.json': '{ "$schema": "settings.schema.json" }' });
  const [before, game] = [contentsOf(home), copy(home)];
  expect([await game.exit(), contentsOf(home)]).toEqual([true, before]);
  expect(game.warnings).toEqual([expect.stringMatching(/^scores.json is damaged and not used/)]);
});
