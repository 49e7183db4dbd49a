import { appendFileSync, cpSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playThrough } from '../../src/games/playback';
import { configDirectory } from '../../src/storage/home';
import { SETTINGS } from '../../src/storage/settings-file';
import { newRecordingId } from '../../src/storage/shelf';
import { Store } from '../../src/storage/store';
import { StoredFile } from '../../src/storage/stored-file';
import { playOut } from '../support/bots';
import { contentsOf, jsonIn, readIn, scratch } from '../support/homes';
import { createDevice, runToEnd, steps, tap, wait } from '../support/phone';

/** One copy of the program, at Snake II's menu. */
function copy(home, opening = { at: 'menu', game: 'snake2' }) {
  const warnings = [];
  const store = new Store(home, (message) => warnings.push(message));
  const listen = (event, device) => store.note(event, device);
  const phone = createDevice(opening, { ...store.load(), listen, recordingId: newRecordingId });
  return { phone, store, warnings, exit: () => store.save(phone.device) };
}

function loseAGame({ phone }, foods = 0) {
  phone.device.choose('snake2', { level: 9, maze: 1 });
  phone.press(phone.device.handset.app.match?.isOver ? 'restart' : 'menu');
  wait(phone, 50);
  playOut(phone, undefined, (board) => board.score >= 9 * foods);
  runToEnd(phone);
}

function pauseAGame({ phone }, count) {
  tap(phone, 'menu', '5');
  steps(phone, count);
  tap(phone, 'pause');
}

test.each([
  [{ SNAKE3310_HOME: '/own', XDG_CONFIG_HOME: '/xdg', HOME: '/home/a' }, 'linux', '/own'],
  [{ XDG_CONFIG_HOME: '/xdg', HOME: '/home/a' }, 'linux', '/xdg/snake3310'],
  [{ XDG_CONFIG_HOME: 'relative', HOME: '/home/a' }, 'darwin', '/home/a/.config/snake3310'],
  [{ APPDATA: '/roaming' }, 'win32', '/roaming/snake3310'],
])('%j on %s keeps its files in %s', (env, platform, expected) => {
  expect(configDirectory(env, platform)).toBe(expected);
});

test('a score is on disk as soon as the snake has crashed, and is the top score next time', () => {
  const home = scratch();
  loseAGame(copy(home), 2);
  expect(jsonIn(home, 'scores.json')).toMatchObject({
    version: 1,
    games: { snake2: [{ score: 18, length: 9, level: 9, maze: 1, date: expect.any(String) }] },
  });
  expect(copy(home).phone.device.memory.best.snake2.score).toBe(18);
});

describe('two copies', () => {
  test('an idle one writes nothing', () => {
    const home = scratch();
    const idle = copy(home);
    pauseAGame(copy(home), 2);
    const before = contentsOf(home);
    idle.exit();
    expect(contentsOf(home)).toEqual(before);
  });

  test("one that mutes, or finishes a game, leaves the other's paused game", () => {
    const home = scratch();
    pauseAGame(copy(home), 1);
    const [first, second] = [copy(home), copy(home)];
    pauseAGame(first, 3);
    const { paused } = jsonIn(home, 'phone.json');
    second.store.muted = true;
    second.phone.device.choose('snake2', { level: 9 });
    second.phone.device.open({ at: 'menu', game: 'snake2' });
    loseAGame(second);
    expect(jsonIn(home, 'phone.json')).toMatchObject({ muted: true, paused, choices: { snake2: { level: 9 } } });
  });

  test("a game that was never started leaves the other's, and one that takes its place keeps it as a recording", () => {
    const home = scratch();
    const [first, second] = [1, 2].map(() => copy(home, { at: 'menu', game: 'micro' }));
    tap(first.phone, 'menu', 'steer-up', 'pause');
    const { micro } = jsonIn(home, 'phone.json').paused;
    tap(second.phone, 'menu', 'pause');
    expect(jsonIn(home, 'phone.json').paused.micro).toEqual(micro);
    tap(second.phone, 'menu', 'steer-left', 'pause');
    expect(jsonIn(home, 'phone.json').paused.micro.keys).toEqual([[0, 'left']]);
    expect(Object.values(contentsOf(join(home, 'recordings'))).map((text) => JSON.parse(text))).toMatchObject([micro]);
  });

  test("each adds to the other's scores and trophies", () => {
    const home = scratch();
    const [first, second] = [copy(home), copy(home)];
    loseAGame(first, 1);
    second.phone.device.choose('snake2', { maze: 3 });
    tap(second.phone, 'menu');
    playOut(second.phone);
    expect(jsonIn(home, 'scores.json').games.snake2).toHaveLength(2);
    expect(jsonIn(home, 'progress.json').collected[104]).toEqual(['1', '3']);
  });
});

describe.each(['scores.json', 'phone.json', 'progress.json'])('%s', (name) => {
  test.each([
    ['cut short', '{"version":1,"ga', /truncated/],
    ['empty', '', /empty/],
    [
      'of the wrong shape',
      '{"version":1,"games":3,"paused":{"snake2":{"setup":3}},"trophies":[1]}',
      /cannot be|must be/,
    ],
    ['too large', ' '.repeat(17 * 1024 * 1024), /too large \(the limit is \d+ MiB\)/],
  ])('%s is kept under another name and reported', (_, content, reason) => {
    const home = scratch({ [name]: content, [`${name}.damaged-1`]: 'earlier' });
    const game = copy(home);
    loseAGame(game, 1);
    expect(game.warnings).toEqual([expect.stringMatching(reason)]);
    expect(game.warnings[0]).toContain(`kept as ${name}.damaged-2`);
    expect([
      readIn(home, `${name}.damaged-1`),
      readIn(home, `${name}.damaged-2`) === content,
      jsonIn(home, name).version,
    ]).toEqual(['earlier', true, 1]);
  });

  test('from a newer version is left untouched', () => {
    const home = scratch({ [name]: '{"version":2}' });
    const game = copy(home);
    loseAGame(game, 1);
    game.exit();
    expect(readIn(home, name)).toBe('{"version":2}');
    expect(game.warnings.join()).toMatch(/left untouched.*newer snake3310.*Cannot save/);
  });
});

test('what cannot be saved is reported, and saved once it can be', () => {
  const home = join(scratch({ blocked: '' }), 'blocked', 'home');
  const game = copy(home);
  loseAGame(game, 1);
  expect(game.warnings).toContain('Cannot save scores.json: a part of the path is not a directory.');
  rmSync(join(home, '..'));
  game.exit();
  expect(jsonIn(home, 'scores.json').games.snake2).toHaveLength(1);
  expect(readdirSync(join(home, 'recordings'))).toHaveLength(1);
});

test('a challenge that is paused and then finished is no longer saved', () => {
  const home = scratch();
  const game = copy(home, { at: 'daily' });
  tap(game.phone, 'menu', 'pause');
  expect(Object.keys(jsonIn(home, 'phone.json').paused)).toEqual(['daily']);
  tap(game.phone, 'menu');
  playOut(game.phone);
  expect(jsonIn(home, 'phone.json').paused).toEqual({});
});

test('the recordings of a damaged table outlast it, in case it is mended', () => {
  const home = scratch();
  const game = copy(home);
  loseAGame(game, 3);
  const [{ id }] = jsonIn(home, 'scores.json').games.snake2;
  appendFileSync(join(home, 'scores.json'), '}');
  for (let i = 0; i < 22; i++) loseAGame(game);
  expect(readIn(home, 'scores.json')).not.toContain(id);
  expect(readdirSync(join(home, 'recordings'))).toContain(`${id}.json`);
});

test.each([
  ['long ago', 0],
  ['in the future', Date.now() / 1000 + 3600],
])('a lock left by a killed copy, dated %s, is taken over', (_, seconds) => {
  const home = scratch();
  mkdirSync(join(home, 'scores.json.lock'));
  utimesSync(join(home, 'scores.json.lock'), seconds, seconds);
  loseAGame(copy(home));
  expect(jsonIn(home, 'scores.json').games.snake2).toHaveLength(1);
});

test("the latest twenty recordings are kept, with every table entry's and files that are not ours", () => {
  const home = scratch();
  const game = copy(home);
  loseAGame(game, 3);
  writeFileSync(join(home, 'recordings', '0-mine.json'), '{}');
  for (let i = 0; i < 34; i++) loseAGame(game);
  const kept = readdirSync(join(home, 'recordings')).sort();
  const inTable = jsonIn(home, 'scores.json').games.snake2.map(({ id }) => `${id}.json`);
  const latest = [...game.phone.recordings.keys()].slice(-20).map((id) => `${id}.json`);
  expect(kept).toEqual([...new Set(['0-mine.json', ...inTable, ...latest])].sort());
  expect(kept.length).toBeLessThan(36);
});

test('a game that is given up for a new one is recorded, but does not score', () => {
  const home = scratch();
  const game = copy(home);
  pauseAGame(game, 2);
  tap(game.phone, 'down', 'menu');
  expect([...game.phone.recordings.values()]).toMatchObject([{ result: { outcome: 'unfinished' } }]);
  expect(readdirSync(home).sort()).toEqual(['phone.json', 'recordings']);
});

test('files of format version 1 open whole', () => {
  const home = scratch();
  cpSync(join(__dirname, 'version-1'), home, { recursive: true });
  const { phone, store, warnings } = copy(home);
  const { memory, profile } = phone.device;
  const { paused, choices } = memory.snapshot();
  expect(warnings).toEqual([]);
  expect([store.muted, choices.snake2]).toEqual([true, { level: 9, maze: 1 }]);
  expect(Object.keys(paused).sort()).toEqual(['arcade', 'challenge-1', 'micro', 'monster', 'snake2']);
  for (const run of Object.values(paused)) expect(playThrough(run).result).toEqual(run.result);
  expect(playThrough(store.findRecording(profile.scores.snake2[0].id)).result.score).toBe(memory.best.snake2.score);
  expect(profile.trophies).toHaveProperty('101');
  expect(new StoredFile(home, SETTINGS, warnings.push).peek()).toMatchObject({
    settings: { theme: 'amber', keys: { up: ['z'] } },
    problems: [],
  });
});
