import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils } from 'ssh2';
import { declareWinner } from '../../src/games/world';
import { Boards } from '../../src/host/boards';
import { Disk } from '../../src/host/disk';
import { networkOf } from '../../src/host/ssh/listener';
import { playerIdOf, readAllowList } from '../../src/host/ssh/keys';
import { LIMITS } from '../../src/host/limits';
import { nameFor } from '../../src/host/names';
import { Players } from '../../src/host/players';
import { Ratings } from '../../src/host/ratings';
import { Match } from '../../src/match/match';
import { dayOf } from '../../src/core/days';
import { newRecordingId } from '../../src/storage/recordings';
import { playOut } from '../support/bots';
import { readIn, scratch } from '../support/homes';
import { runToEnd, tap, wholePhone } from '../support/phone';
import { newKey } from '../support/ssh-client';

const [KIM, BOB] = ['a', 'b'].map((letter) => letter.repeat(32));

async function open(data = scratch(), limits = LIMITS) {
  const warnings = [];
  const players = await Players.open(data, new Disk(limits), (message) => warnings.push(message));
  return { data, players, boards: new Boards(players), warnings };
}

async function withTwo() {
  const host = await open();
  await Promise.all([KIM, BOB].map((id) => host.players.admit({ id, fingerprint: id }, 'kim')));
  return host;
}

function recorded(foods, opening = { at: 'menu', game: 'snake2' }, date = new Date().toISOString()) {
  const phone = wholePhone(opening, { recordingId: newRecordingId, date });
  if (opening.at === 'menu') phone.inner.choose('snake2', { maze: 1 });
  tap(phone, 'menu');
  playOut(phone, undefined, (board) => board.score >= foods);
  runToEnd(phone);
  return phone.events.find(({ type }) => type === 'recorded');
}

/** What a duel that ends so does to each seat's rating. */
async function rate(players, winner, seats = [{ playerId: KIM }, { playerId: BOB }]) {
  const match = Match.start({ game: 'duel', choices: { level: 6, maze: 0, rounds: 1 }, seed: 1, turnQueue: false });
  const ratings = new Ratings(players, (error) => expect(error).toBeUndefined());
  declareWinner(match.world, winner);
  await ratings.rate({ match, seats });
  return seats.map((_, seat) => ratings.after(match, seat));
}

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
    ranks.push(await boards.offer(id, recorded(foods)));
  const again = await open(data);
  expect(ranks).toEqual([1, 1, undefined, 1]);
  expect(again.boards.rows('snake2', '')).toMatchObject([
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
    expect([boards.rows('daily', '').map(({ name }) => name), players.find(BOB).entries]).toEqual([['kim'], {}]);
    jest.setSystemTime(new Date('2026-03-25T00:00:00Z'));
    await boards.offer(KIM, recorded(1));
    expect([boards.list('daily'), dayOf(date) in players.find(KIM).entries]).toEqual([[], false]);
  } finally {
    jest.useRealTimers();
  }
});

test('a win over the stronger is worth more, and a draw between equals nothing', async () => {
  const { boards, players } = await withTwo();
  const changes = [];
  for (const winner of [null, 0, 0, 1]) changes.push((await rate(players, winner)).map(({ change }) => change || 0));
  expect(changes).toEqual([
    [0, 0],
    [16, -16],
    [15, -15],
    [-19, 19],
  ]);
  expect(boards.list('ladder').map(({ entry }) => entry)).toMatchObject([
    { rating: 1012, wins: 2, losses: 1, draws: 1 },
    { rating: 988, wins: 1, losses: 2, draws: 1 },
  ]);
});

test.each([
  ['a guest', {}],
  ['the same key', { playerId: KIM }],
  ['a link that was dead from the start', { playerId: BOB, missedStart: true }],
])('a duel against %s is not rated', async (_, rival) => {
  const { boards, players } = await withTwo();
  expect(await rate(players, 0, [{ playerId: KIM }, rival])).toEqual(['unrated', 'unrated']);
  expect(boards.list('ladder')).toEqual([]);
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
  const all = Array.from({ length: 103 }, (_, i) => ({ name: `p${i}`, entries: { snake2: entry(i) } })).reverse();
  const rows = new Boards({ revision: 0, all }).rows('snake2', 'p101').map(({ rank, name }) => `${rank} ${name}`);

  test('the earlier ranks higher', () => expect(rows.slice(0, 2)).toEqual(['1 p0', '2 p1']));
  test("a visitor's own row follows the hundredth", () => expect(rows.slice(99)).toEqual(['100 p99', '102 p101']));
});

test('a full disk does not shield a rating', async () => {
  const { boards, players } = await open((await withTwo()).data, { ...LIMITS, playerDiskBytes: 1024 });
  await rate(players, 1);
  expect(boards.list('ladder').map(({ entry }) => [entry.seat, entry.rating])).toEqual([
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
  expect([[...list.ids], list.problems]).toEqual([count ? [playerIdOf(key)] : [], problems]);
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
