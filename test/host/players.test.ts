import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils } from 'ssh2';
import { hostScores } from '../../src/cli/host-scores';
import { dayOf } from '../../src/core/days';
import { declareWinner } from '../../src/games/world';
import { Boards } from '../../src/host/boards/boards';
import { Ratings } from '../../src/host/boards/ratings';
import { LIMITS } from '../../src/host/limits';
import { Disk } from '../../src/host/players/disk';
import { HostFile } from '../../src/host/players/host-file';
import { KeyLinks } from '../../src/host/players/key-links';
import { nameFor } from '../../src/host/players/names';
import { Players } from '../../src/host/players/players';
import { keyIdOf, readAllowList } from '../../src/host/ssh/keys';
import { networkOf } from '../../src/host/visitors/allowance';
import { Match } from '../../src/match/match';
import { readSnapshot } from '../../src/phone/memory-format';
import { newRecordingId } from '../../src/storage/recordings';
import { playOut } from '../support/bots';
import { readIn, scratch } from '../support/homes';
import { runToEnd, tap, wholePhone } from '../support/phone';
import { pausedIn } from '../support/saves';
import { newKey } from '../support/ssh-client';

const [KIM, BOB] = ['a', 'b'].map((letter) => letter.repeat(32));

async function open(data = scratch(), limits = LIMITS) {
  const warnings = [];
  const players = await Players.open(data, new Disk(limits), new HostFile(data, () => {}), (message) =>
    warnings.push(message),
  );
  return { data, players, boards: new Boards(players), warnings };
}

async function withTwo() {
  const host = await open();
  await Promise.all([KIM, BOB].map((id) => host.players.admit({ id, fingerprint: id }, 'kim')));
  return host;
}

function recorded(foods, opening = { at: 'menu', game: 'snake2' }, date = new Date().toISOString(), level = 1) {
  const phone = wholePhone(opening, { recordingId: newRecordingId, date });
  if (opening.at === 'menu') phone.inner.player.choose('snake2', { maze: 1, level });
  tap(phone, 'menu');
  playOut(phone, undefined, (board) => board.score >= foods);
  runToEnd(phone);
  return phone.events.find(({ type }) => type === 'recorded');
}

/** What a duel that ends so does to each seat's rating. */
async function rate(players, winner, seats = [{ playerId: KIM }, { playerId: BOB }], more = {}) {
  const { ms = 10_000, steering = [0, 1], wasInterrupted = false } = more;
  const { game = 'duel', choices = { level: 1, maze: 0, rounds: 5 } } = more;
  const match = Match.start({ game, choices, seed: 1, turnQueue: false });
  const ratings = new Ratings(players, (error) => expect(error).toBeUndefined());
  for (const seat of steering) match.input('up', seat);
  match.advance(ms);
  declareWinner(match.world, winner);
  match.isOver = true;
  await ratings.rate({ match, seats, wasInterrupted });
  return seats.map((_, seat) => ratings.after(match, seat));
}

async function newcomer(players, number) {
  const id = String(number).padStart(32, '0');
  await players.admit({ id, fingerprint: id }, 'new');
  return { playerId: id };
}

const ladderOf = (players, id) => players.find(id).entries.ladder?.result;

test.each([
  ['kim', 'kim3'],
  ['Ann.B_2-x', 'Ann.B_2-x'],
  ['José', 'Jose'],
  ['\x1b[31mred\x07', '31mred'],
  ['a'.repeat(5000), 'a'.repeat(16)],
  ['../../etc', 'etc'],
  ['Даша', 'Dasha'],
  ['Søren', 'Soren'],
  ['🐍', 'player'],
  ['10.0.0.7', 'player'],
  ['', 'player'],
  ['guest-1', 'player'],
  ['You', 'You2'],
  ['hard', 'hard2'],
])('the name %#, where kim and kim2 are taken', (wanted, name) => {
  expect(nameFor(wanted, (other) => ['kim', 'kim2'].includes(other))).toBe(name);
});

test("a board has each player's best alone, with just its recording, and the same after a restart", async () => {
  const { data, boards } = await withTwo();
  const ranks = [];
  for (const [id, foods] of [
    [KIM, 2],
    [BOB, 3],
    [KIM, 1],
    [KIM, 4],
  ])
    ranks.push((await boards.offer(id, recorded(foods)))?.rank);
  const again = await open(data);
  expect(ranks).toEqual([1, 1, undefined, 1]);
  expect(again.boards.rows({ board: 'snake2' })).toMatchObject([
    { rank: 1, name: 'kim', figure: '4' },
    { rank: 2, name: 'kim2', figure: '3' },
  ]);
  expect([readdirSync(join(data, 'players', KIM, 'board')).length, again.warnings]).toEqual([1, []]);
});

test("the Daily has today's board, which practice does not enter", async () => {
  const { boards, players } = await withTwo();
  const date = '2026-03-14T12:00:00.000Z';
  jest.useFakeTimers({ now: new Date(date), doNotFake: ['setTimeout', 'nextTick', 'setImmediate', 'performance'] });
  try {
    await boards.offer(KIM, recorded(Infinity, { at: 'daily' }, date));
    await boards.offer(BOB, recorded(Infinity, { at: 'daily', day: '2026-03-13' }, date));
    expect([boards.rows({ board: 'daily' }).map(({ name }) => name), players.find(BOB).entries]).toEqual([['kim'], {}]);
    jest.setSystemTime(new Date('2026-03-21T23:00:00Z'));
    const board = (day) => hostScores(boards, 'daily', { date: day });
    expect([board('2026-03-14'), board('2026-03-15')]).toEqual([
      expect.stringMatching(/^Daily, 2026-03-14\n.*\n1 +kim /),
      'Daily, 2026-03-15\nNobody yet.\n',
    ]);
    for (const day of ['2026-03-13', '2026-03-22']) expect(() => board(day)).toThrow('the 7 days before');
    jest.setSystemTime(new Date('2026-03-25T00:00:00Z'));
    await boards.offer(KIM, recorded(1));
    expect([boards.top({ board: 'daily' }), dayOf(date) in players.find(KIM).entries]).toEqual([[], false]);
  } finally {
    jest.useRealTimers();
  }
});

test("a try that made no progress stays off the Daily's board", async () => {
  const { boards } = await withTwo();
  const game = recorded(1);
  const attempt = { ...game.played.attempt, progress: 0 };
  await boards.offer(KIM, { ...game, entry: undefined, played: { key: dayOf(new Date().toISOString()), attempt } });
  expect(boards.rows({ board: 'daily' })).toEqual([]);
});

test("an Arena round against bots of one's own choosing stays off the board", async () => {
  const { boards, players } = await withTwo();
  const phone = wholePhone(
    { at: 'menu', game: 'arena' },
    { recordingId: newRecordingId, date: new Date().toISOString() },
  );
  tap(phone, 'menu', 'steer-up');
  runToEnd(phone);
  const game = phone.events.find(({ type }) => type === 'recorded');
  await boards.offer(KIM, { ...game, entry: { ...game.entry, score: 50 } });
  expect(players.find(KIM).entries).toEqual({});
});

test('a run of wins over one rival is forgotten after a week', async () => {
  const { players } = await withTwo();
  await rate(players, 0);
  jest.useFakeTimers({
    now: Date.now() + 8 * 86_400_000,
    doNotFake: ['setTimeout', 'nextTick', 'setImmediate', 'performance'],
  });
  try {
    expect((await rate(players, 0))[0].change).toBe(15);
  } finally {
    jest.useRealTimers();
  }
});

test("one player's files can use up the host's disk for another", async () => {
  const disk = new Disk({ playerDiskBytes: 1e6, diskBytes: 8192 });
  await disk.measure(scratch({ 'big.json': 'x'.repeat(9000) }));
  await expect(disk.within(scratch(), async () => undefined)).rejects.toThrow("the host's");
});

test('the ladder rates no game but Duel', async () => {
  const { players } = await withTwo();
  const arena = { game: 'arena', choices: { level: 7, seats: 2 } };
  expect(await rate(players, 0, undefined, arena)).toEqual(['other game', 'other game']);
});

test('a win over the stronger is worth more, a second in a row half, and a draw between equals nothing', async () => {
  const { boards, players } = await withTwo();
  const changes = [];
  for (const winner of [null, 0, 0, 1]) changes.push((await rate(players, winner)).map(({ change }) => change || 0));
  expect(changes).toEqual([
    [0, 0],
    [16, -16],
    [7, -7],
    [-18, 18],
  ]);
  expect(boards.top({ board: 'ladder' }).map(({ entry }) => entry.result)).toMatchObject([
    { rating: 1005, wins: 2, losses: 1, draws: 1 },
    { rating: 995, wins: 1, losses: 2, draws: 1 },
  ]);
});

test.each([
  ['against a guest', {}, {}, 'a guest'],
  ['against a bot', { ask() {} }, {}, 'a bot'],
  ['against the same key', { playerId: KIM }, {}, 'same key'],
  ['against a player who has been removed', { playerId: 'c'.repeat(32) }, {}, 'a guest'],
  ['that is given up within ten seconds', { playerId: BOB }, { ms: 9999 }, 'too short'],
  ['whose loser never steered', { playerId: BOB }, { steering: [0] }, 'no turns'],
  ['that was interrupted', { playerId: BOB }, { wasInterrupted: true }, 'cut off'],
])('a duel %s is not rated', async (_, rival, more, why) => {
  const { boards, players } = await withTwo();
  expect(await rate(players, 0, [{ playerId: KIM }, rival], more)).toEqual([why, why]);
  expect(boards.top({ board: 'ladder' })).toEqual([]);
});

test('a rating is provisional until the fifth duel, and removing rivals takes back what was won', async () => {
  const { data, boards, players } = await withTwo();
  const figures = [];
  for (let i = 0; i < 7; i++) {
    await rate(players, 0, [{ playerId: KIM }, await newcomer(players, i)]);
    figures.push(boards.rows({ board: 'ladder' })[0].figure);
  }
  expect(figures).toEqual(['1016?', '1031?', '1046?', '1060?', '1073', '1086', '1098']);
  const again = (await open(data)).players;
  for (const { id } of again.all.filter(({ name }) => name.startsWith('new')))
    await new Ratings(again).removePlayer(id);
  expect([ladderOf(again, KIM), again.find(KIM).rivals]).toEqual([
    expect.objectContaining({ rating: 1000, wins: 0 }),
    {},
  ]);
});

test('beating one rival over and over is worth 29 in all', async () => {
  const { players } = await withTwo();
  for (let i = 0; i < 9; i++) await rate(players, 0);
  expect(ladderOf(players, KIM)).toMatchObject({ rating: 1029, wins: 9 });
});

test('removing a player gives back what was lost to them, and leaves the other their recording', async () => {
  const { boards, players } = await withTwo();
  await rate(players, 1);
  await new Ratings(players).removePlayer(BOB);
  const [row, ...others] = boards.rows({ board: 'ladder' });
  expect([row.figure, others, boards.recordings.find(row.recordingId).setup.game]).toEqual(['1000?', [], 'duel']);
});

test('each level and each week has a board, and a recording stays while any board needs it', async () => {
  const { data, boards } = await withTwo();
  const play = (date, foods, level) => {
    jest.setSystemTime(new Date(date));
    return boards.offer(KIM, recorded(foods, undefined, new Date(date).toISOString(), level));
  };
  const best = (query) => boards.top({ board: 'snake2', ...query }).at(0)?.entry.result.score;
  jest.useFakeTimers({ doNotFake: ['setTimeout', 'nextTick', 'setImmediate', 'performance'] });
  try {
    await play('2026-03-15T23:00Z', 9, 3);
    await play('2026-03-15T23:10Z', 2, 1);
    expect(await play('2026-03-16T00:10Z', 3, 3)).toMatchObject({
      entry: { week: '2026-03-16', level: undefined },
      rank: 1,
    });
    const queries = [{}, { level: 1 }, { level: 3 }, { isThisWeek: true }, { level: 1, isThisWeek: true }];
    expect(queries.map(best)).toEqual([9, 2, 9, 3, undefined]);
    await play('2026-03-16T00:20Z', 12, 3);
    expect(readdirSync(join(data, 'players', KIM, 'board'))).toHaveLength(2);
  } finally {
    jest.useRealTimers();
  }
});

describe('a chosen seed', () => {
  const lastGame = (phone) => (runToEnd(phone), phone.events.findLast(({ type }) => type === 'recorded'));

  test('does not rank, even when its game is continued in a later visit, and is not saved', async () => {
    const { boards } = await withTwo();
    const first = wholePhone({ at: 'menu', game: 'snake2' });
    first.inner.player.memory.generator.setByVisitor(13);
    first.inner.player.choose('snake2', { maze: 1 });
    tap(first, 'menu', 'pause');
    const stored = { ...first.inner.player.memory.snapshot(), paused: pausedIn(first.inner.player) };
    const memory = readSnapshot(JSON.parse(JSON.stringify(stored)));
    const later = wholePhone({ at: 'menu', game: 'snake2' }, { memory });
    tap(later, 'pause');
    const game = lastGame(later);
    expect([game.entry.score, await boards.offer(KIM, game), later.inner.player.memory.snapshot().seed]).toEqual([
      1,
      undefined,
      1,
    ]);
    tap(later, 'restart');
    expect(lastGame(later).unranked).toBeUndefined();
  });

  test('is what a race has', () => {
    const phone = wholePhone({ at: 'race', recording: recorded(1).recording });
    tap(phone, 'menu');
    expect(lastGame(phone).unranked).toBe('seed-chosen');
  });
});

describe('linking a key', () => {
  async function linked() {
    const host = await withTwo();
    const ended = [];
    const links = new KeyLinks(host.players, { linkCodeMs: 1000, maxKeys: 2 }, (key) => ended.push(key));
    const code = await links.offer(KIM, KIM);
    const result = await links.link(code.toLowerCase(), BOB);
    return { ...host, links, code, result, ended };
  }
  const nameOf = async (players, id) => (await players.admit({ id, fingerprint: id }, 'new')).name;

  test('makes it that player, after a restart too, and ends the visits of who it was', async () => {
    const { data, result, ended } = await linked();
    expect([result.player.name, result.former.name, ended]).toEqual(['kim', 'kim2', [BOB]]);
    expect(await nameOf((await open(data)).players, BOB)).toBe('kim');
  });

  test('takes a code that is fresh and unused, and room for another key', async () => {
    const { links, code } = await linked();
    const results = [await links.link(code, 'other'), await links.link(await links.offer(KIM, KIM), 'other')];
    const old = await links.offer(KIM, KIM);
    const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 1001);
    results.push(await links.link(old, 'other'));
    clock.mockRestore();
    expect(results).toEqual(['no-such-code', 'too-many-keys', 'no-such-code']);
  });

  test("takes the owner's code after a restart and the lost key's own offer, and only once", async () => {
    const { data, players } = await withTwo();
    const code = await new KeyLinks(players, LIMITS).offer(KIM, undefined);
    await new KeyLinks(players, LIMITS).offer(KIM, KIM);
    const links = new KeyLinks((await open(data)).players, LIMITS);
    expect(await Promise.all(['one', 'two'].map((key) => links.link(code, key)))).toMatchObject([
      { player: { name: 'kim' }, wasByOwner: true },
      'no-such-code',
    ]);
  });

  test('is undone by unlinking, which never takes the last key', async () => {
    const { players, links } = await linked();
    const code = await links.offer(KIM, BOB);
    expect([await links.unlink(KIM, BOB), await links.unlink(KIM, KIM)]).toEqual([true, false]);
    expect([await links.link(code, BOB), await nameOf(players, BOB)]).toEqual(['no-such-code', 'kim2']);
  });

  test("lets the first key go, which is then a stranger to the player's folder", async () => {
    const { players, links } = await linked();
    await links.unlink(KIM, KIM);
    expect([await nameOf(players, KIM), await nameOf(players, BOB), players.find(KIM).name]).toEqual([
      'new',
      'kim',
      'kim',
    ]);
  });
});

test('a new name shows on the boards and the old one is held, unless it is taken', async () => {
  const { boards, players } = await withTwo();
  await boards.offer(KIM, recorded(1));
  expect([await players.rename(KIM, 'KIM2'), await players.rename(KIM, 'Kay')]).toEqual([false, true]);
  expect([boards.rows({ board: 'snake2' })[0].name, await players.rename(BOB, 'kim')]).toEqual(['Kay', false]);
});

test('a name is taken in any letter case', async () => {
  const { players } = await open();
  await players.admit({ id: KIM, fingerprint: KIM }, 'kim');
  expect((await players.admit({ id: BOB, fingerprint: BOB }, 'Kim')).name).toBe('Kim2');
});

test('a new player whose file cannot be written is refused with the cause', async () => {
  const { players } = await open(scratch({ players: 'in the way' }));
  await expect(players.admit({ id: KIM, fingerprint: KIM }, 'kim')).rejects.toThrow(
    'a part of the path is not a directory',
  );
});

describe('on a board of 103 equal scores', () => {
  const entry = (i) => ({ id: `id${i}`, score: 9, level: 9, maze: 0, date: new Date(1e12 + 1000 * i).toISOString() });
  const all = Array.from({ length: 103 }, (_, i) => ({
    id: `p${i}`,
    name: `p${i}`,
    entries: { snake2: { kind: 'game', game: 'snake2', result: entry(i) } },
  })).reverse();
  const players = { all, find: (id) => all.find((each) => each.id === id), watch: () => undefined };
  const rows = new Boards(players).rows({ board: 'snake2' }, 'p101').map(({ rank, name }) => `${rank} ${name}`);

  test('the earlier ranks higher', () => expect(rows.slice(0, 2)).toEqual(['1 p0', '2 p1']));
  test("a visitor's own row follows the hundredth", () => expect(rows.slice(99)).toEqual(['100 p99', '102 p101']));
});

test('a full disk does not shield a rating', async () => {
  const { boards, players } = await open((await withTwo()).data, { ...LIMITS, playerDiskBytes: 1024 });
  await rate(players, 1);
  expect(boards.top({ board: 'ladder' }).map(({ entry }) => [entry.result.seat, entry.result.rating])).toEqual([
    [1, 1016],
    [0, 984],
  ]);
});

test("a player's damaged file is named and kept, and costs no other", async () => {
  const { data } = await withTwo();
  writeFileSync(join(data, 'players', KIM, 'player.json'), '{"version": 1, "na');
  const { players, warnings } = await open(data);
  expect([players.all.map(({ name }) => name), warnings]).toEqual([
    ['kim2'],
    [expect.stringContaining('it is truncated')],
  ]);
  await players.admit({ id: KIM, fingerprint: KIM }, 'kim');
  expect(readIn(data, `players/${KIM}/player.json.damaged-1`)).toBe('{"version": 1, "na');
});

test.each([
  ['as it is', (line) => line, 1, []],
  ['with a mark, CRLF, a comment and blank lines', (line) => `\ufeff# us\r\n\r\n  ${line} kim's laptop\r\n`, 1, []],
  ['in UTF-16', (line) => Buffer.from(`\ufeff${line}\r\n`, 'utf16le'), 1, []],
  ['with options', (line) => `restrict,command="echo from=ssh-rsa \\"x\\"" ${line}`, 1, []],
  [
    'limited to an address',
    (line) => `no-pty,from="127.0.0.1" ${line}`,
    0,
    ['line 1 has the option from, which is not supported'],
  ],
  ...[' ', ''].map((gap) => [
    `with a second one after its comment and ${gap.length} spaces`,
    (line) => `${line} kim@laptop${gap}${line} bob@desk`,
    1,
    ['a second key on line 1 needs a line of its own'],
  ]),
  ['commented out', (line) => `#${line}`, 0, []],
  [
    'after a broken line',
    (line) => `${line.slice(0, 30)}\n${line}`,
    1,
    ['line 1 is not an ed25519, ECDSA or RSA public key'],
  ],
])('a listed key %s', (_, write, count, problems) => {
  const key = utils.parseKey(newKey());
  const list = readAllowList(
    join(scratch({ list: write(`ssh-ed25519 ${key.getPublicSSH().toString('base64')}`) }), 'list'),
  );
  expect([[...list.ids], list.problems]).toEqual([count ? [keyIdOf(key)] : [], problems]);
});

test('an IPv6 network counts as one address', () => {
  expect(['127.0.0.1', '::1', '2001:db8::5', '2001:db8:0:0:1:2:3:4', '2001:db8:0:1::'].map(networkOf)).toEqual([
    '127.0.0.1',
    '::',
    '2001:db8::',
    '2001:db8::',
    '2001:db8:0:1::',
  ]);
});

describe('a name that is chosen', () => {
  const admitted = async (players, wanted, id = 'c'.repeat(32)) =>
    (await players.admit({ id, fingerprint: id }, wanted)).name;

  test.each([
    ['klm', 'klm3'],
    ['k.i.m', 'k.i.m3'],
    ['kirn', 'kirn3'],
    ['admin', 'player'],
    ['Adm1n_2', 'player'],
    ['Tea1', 'Tea12'],
    ['E4sy', 'E4sy'],
    ['Ea5y', 'Ea5y2'],
  ])('as %s becomes %s beside kim and kim2', async (wanted, name) => {
    expect(await admitted((await withTwo()).players, wanted)).toBe(name);
  });

  test('is held for its player for 30 days after a change or a removal', async () => {
    const { players } = await withTwo();
    await players.rename(KIM, 'kay');
    expect([await players.rename(BOB, 'kim'), await players.rename(KIM, 'kim')]).toEqual([false, true]);
    await players.remove(KIM);
    expect([players.isTaken('kim', BOB), players.isTaken('kim', KIM)]).toEqual([true, false]);
    const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 86_400_000);
    expect(players.isTaken('kim', BOB)).toBe(false);
    now.mockRestore();
  });

  test('is not judged again when it is stored', async () => {
    const { data } = await withTwo();
    for (const [id, name] of [
      [KIM, 'admin'],
      [BOB, 'admln'],
    ]) {
      const path = `players/${id}/player.json`;
      writeFileSync(join(data, path), JSON.stringify({ ...JSON.parse(readIn(data, path)), name }));
    }
    const { players, warnings } = await open(data);
    expect([players.all.map(({ name }) => name), warnings]).toEqual([['admin', 'admln'], []]);
  });
});

test('the ladder is sorted by rating alone, whatever an earlier release marked as established', async () => {
  const { data, players } = await withTwo();
  await rate(players, 0);
  const path = `players/${BOB}/player.json`;
  const stored = JSON.parse(readIn(data, path));
  Object.assign(stored.entries.ladder, { losses: 6, isEstablished: true });
  writeFileSync(join(data, path), JSON.stringify(stored));
  const again = await open(data);
  expect(hostScores(again.boards, 'ladder', {})).toMatch(
    /\n1 +kim +1016\? .*\n2 +kim2 +984 .*\n\? means fewer than 5 duels.\n$/,
  );
  expect((await rate(again.players, 0)).map(({ change }) => change)).toEqual([7, -7]);
});

test("a game that is struck gives its place to its player's next best", async () => {
  const { boards } = await withTwo();
  const [low, high] = [recorded(1), recorded(10, undefined, undefined, 5)];
  for (const game of [low, high]) await boards.offer(KIM, game);
  await boards.strike(high.id);
  expect(
    [undefined, 1, 5].map((level) => boards.top({ board: 'snake2', level }).map(({ entry }) => entry.result.id)),
  ).toEqual([[low.id], [low.id], []]);
});

test("Arena's rounds under the first rules keep a board of their own, with their recordings", async () => {
  const { data, boards } = await withTwo();
  for (const [rules, score] of [
    [undefined, 300],
    [2, 50],
  ]) {
    const match = Match.start({
      game: 'arena',
      rules,
      choices: { level: 7, seats: 8 },
      seed: 1,
      turnQueue: false,
    });
    match.world.snakes[0].tally.score = score;
    await boards.offerRound(KIM, match, 0);
  }
  const again = (await open(data)).boards;
  const results = [undefined, 1].flatMap((rules) =>
    again.top({ board: 'arena', rules }).map(({ entry }) => entry.result),
  );
  expect(results.map(({ id, score }) => [score, again.recordings.find(id).setup.rules])).toEqual([
    [50, 2],
    [300, undefined],
  ]);
});

test("a new best leaves the player's other entries of the week as they were", async () => {
  const { boards } = await withTwo();
  for (const [foods, level] of [
    [2, 1],
    [6, 3],
    [12, 3],
  ])
    await boards.offer(KIM, recorded(foods, undefined, undefined, level));
  const scores = [undefined, 1, 3].map(
    (level) => boards.top({ board: 'snake2', level, isThisWeek: true }).at(0)?.entry.result.score,
  );
  expect(scores).toEqual([12, 2, 12]);
});
