// Every kind of file that release b4aef26 wrote, made by that release. Never regenerate them.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { toJson } from '../../src/cli/commands/scores';
import { hostScores } from '../../src/cli/host-scores';
import { Boards } from '../../src/host/boards/boards';
import { LIMITS } from '../../src/host/limits';
import { Disk } from '../../src/host/players/disk';
import { HostFile } from '../../src/host/players/host-file';
import { Players } from '../../src/host/players/players';
import { keepHostKey } from '../../src/host/ssh/keys';
import { readPlay } from '../../src/match/recording-format';
import { verify } from '../../src/match/verify';
import { jsonIn, scratch } from '../support/homes';
import { copy, pausedIn } from '../support/saves';

const RELEASE = join(__dirname, 'release-b4aef26');
const stored = (name) => jsonIn(RELEASE, `home/${name}`);

function copyOf(folder) {
  const home = scratch();
  cpSync(join(RELEASE, folder), home, { recursive: true });
  return home;
}

describe.each(['at the first start', 'after a save'])("a player's files, %s,", (when) => {
  let home, saves, warnings;
  beforeAll(async () => {
    home = copyOf('home');
    if (when === 'after a save') await copy(home).exit();
    ({ saves, warnings } = copy(home));
    await saves.flush();
  });

  test('raise no warning', () => expect(warnings).toEqual([]));

  test('give the settings', () => {
    expect(saves.settings).toMatchObject({ theme: 'amber', name: 'José', keys: { up: ['z', 'Up'] } });
    expect(saves.muted).toBe(true);
  });

  test('give every paused game and choice', () => {
    const [paused, { choices, seed }] = [pausedIn(saves), saves.memory.snapshot()];
    const [phone, mazeGames, duels] = ['phone.json', 'maze-games.json', 'duels.json'].map(stored);
    expect(paused).toEqual({ ...phone.paused, ...mazeGames.paused, ...duels.paused });
    expect(Object.values(paused).map((game) => verify(readPlay(game)).falseClaims)).toEqual(Array(6).fill([]));
    expect(choices).toEqual({ ...phone.choices, ...duels.choices, arena: { against: 'easy', seats: 6, level: 7 } });
    expect(seed).toBe(phone.seed);
  });

  test('give the scores as that release printed them', () => {
    const { snake2 } = saves.profile.scores;
    expect(snake2.map((entry, i) => toJson('snake2', entry, i))).toEqual(jsonIn(RELEASE, 'printed-scores.json').snake2);
  });

  test('give the trophies, challenges and records', () => {
    expect({ version: 1, ...saves.profile }).toMatchObject(stored('progress.json'));
    expect({ version: 1, ...saves.profile.records }).toEqual(stored('records.json'));
  });

  test('give recordings that verify', () => {
    const ids = readdirSync(join(home, 'recordings')).map((name) => name.replace('.json', ''));
    expect(ids.map((id) => verify(saves.findRecording(id)).falseClaims)).toEqual(Array(4).fill([]));
  });

  test('give the mazes, and the draft', () => {
    expect(saves.mazes.names()).toEqual(['maze-draft', 'ring']);
    expect(saves.mazes.find('ring')[0]).toBe('####....####........');
  });
});

test('version 1 of maze-games.json and duels.json, which holds no game, opens', async () => {
  const game = copy(copyOf('emptied'));
  await game.exit();
  expect([game.warnings, game.saves.memory.snapshot().paused]).toEqual([[], {}]);
});

test("a host's data gives the same key, boards and recordings, and each player's own saves", async () => {
  const [data, warnings] = [copyOf('home/host'), []];
  const players = await Players.open(data, new Disk(LIMITS), new HostFile(data, () => {}), (warning) =>
    warnings.push(warning),
  );
  const opened = new Boards(players);
  const boards = JSON.parse(hostScores(opened, undefined, { json: true }));
  const entries = [...boards.snake2, ...boards.ladder];
  const kim = copy(players.homeOf(players.named('kim').id));
  await kim.exit();
  expect((await keepHostKey(join(data, 'host_key'))).fingerprint).toBe(
    'SHA256:3q4jOW1WTql10yC6ycjYaGujUlFWVGZMX8RuOPHTyQo',
  );
  expect(boards).toMatchObject(jsonIn(RELEASE, 'printed-host-scores.json'));
  expect(entries.map(({ id }) => verify(opened.recordings.find(id)).falseClaims)).toEqual([[], [], []]);
  expect([kim.saves.profile.scores.snake2.length, kim.saves.memory.picked.duel.against]).toEqual([1, 'hard']);
  const results = (query) => opened.top(query).map(({ name, entry }) => [name, entry.result]);
  expect(results({ board: 'snake2', level: 9 })).toEqual(results({ board: 'snake2' }));
  expect([...warnings, ...kim.warnings]).toEqual([]);
});
