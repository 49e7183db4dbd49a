// Version 3 of phone.json, version 2 of player.json and version 1 of host.json, as first written. Never regenerate them.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Boards } from '../../src/host/boards/boards';
import { LIMITS } from '../../src/host/limits';
import { Disk } from '../../src/host/players/disk';
import { HostFile } from '../../src/host/players/host-file';
import { Players } from '../../src/host/players/players';
import { readPlay } from '../../src/match/recording-format';
import { verify } from '../../src/match/verify';
import { jsonIn, scratch } from '../support/homes';
import { copy, pausedIn } from '../support/saves';

function copyOf(folder) {
  const home = scratch();
  cpSync(join(__dirname, folder), home, { recursive: true });
  return home;
}

test('version 3 of phone.json gives every paused game with its marks, beside a score of Arena and a skin', async () => {
  const home = copyOf('version-3');
  const stored = jsonIn(home, 'phone.json');
  await copy(home).exit();
  const { saves, warnings } = copy(home);
  const paused = pausedIn(saves);
  expect([stored.version, warnings, paused]).toEqual([3, [], stored.paused]);
  expect(paused).toMatchObject({
    snake2: { isSeedChosen: true },
    duel: { setup: { rules: 2 } },
    arena: { setup: { choices: { seats: 6 } } },
    'challenge-1': { isRace: true },
  });
  expect(Object.values(paused).flatMap((game) => verify(readPlay(game)).falseClaims)).toEqual([]);
  const [entry] = saves.profile.scores.arena;
  expect([verify(saves.findRecording(entry.id)).result.score, saves.settings.skin]).toEqual([entry.score, 'adder']);
});

test("version 3 of phone.json gives a paused game's rival, and a duel under its bot's id", () => {
  const home = copyOf('version-3-rivals');
  const { saves, warnings } = copy(home);
  expect([warnings, pausedIn(saves)]).toEqual([[], jsonIn(home, 'phone.json').paused]);
  expect(verify(saves.memory.games.get('daily').rival)).toMatchObject({ falseClaims: [], result: { ms: 1048 } });
  expect(saves.memory.pausedIn(saves.memory.slotOfBot('duel', 'di43xu')).play.result.ms).toBe(1160);
});

test("version 2 of a host's players gives their keys, rivals and boards, and host.json its welcome and bans", async () => {
  const [data, warnings] = [copyOf('version-2-host'), []];
  const warn = (warning) => warnings.push(warning);
  const players = await Players.open(data, new Disk(LIMITS), new HostFile(data, () => {}), warn);
  const [boards, hostFile] = [new Boards(players), new HostFile(data, warn)];
  const [kim, bob] = ['kim', 'bob'].map((name) => players.named(name));
  expect([players.withKey('SHA256:laptop'), kim.rivals[bob.id]]).toMatchObject([
    { name: 'kim' },
    { wins: 1, points: 16 },
  ]);
  const tops = [{ board: 'ladder' }, { board: 'arena', rules: 1 }, { board: 'snake2', level: 9 }].map(
    (query) => boards.top(query, 1)[0],
  );
  expect(tops.map(({ name, entry }) => [name, verify(boards.recordings.find(entry.result.id)).falseClaims])).toEqual([
    ['kim', []],
    ['bob', []],
    ['kim', []],
  ]);
  expect(verify(boards.recordings.find(tops[1].entry.result.id)).match.resultOf(4).score).toBe(
    tops[1].entry.result.score,
  );
  expect([hostFile.welcome, hostFile.isBanned('192.0.2.7'), warnings]).toEqual(['Play nicely', true, []]);
});
