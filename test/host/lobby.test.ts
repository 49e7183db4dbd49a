import fc from 'fast-check';
import { COLOUR_NAMES } from '../../src/games/opponents';
import { Lobby } from '../../src/host/rooms/lobby';
import { verify } from '../../src/match/verify';
import { noteFor, roundTripsIn, statusOf } from '../../src/phone/apps/online/duel-view';
import { describePresence } from '../../src/phone/apps/online/wording';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const BOXED = { level: 9, maze: 1, rounds: 1 };

function hall(...names) {
  /** The results that may be rated: those with a player in each seat, and nothing in their way. */
  const rated = [];
  const rounds = new Map();
  const lobby = new Lobby({
    returnMs: 10_000,
    roomReturnMs: 120_000,
    async onResult({ match, seats, wasInterrupted }) {
      if (!wasInterrupted && seats.every(({ playerId }) => playerId))
        rated.push([...seats.map(({ playerId }) => playerId), match.outcome]);
    },
    onRound(match, seats) {
      expect(rounds.has(match)).toBe(false);
      rounds.set(
        match,
        seats.map(({ playerId }) => playerId),
      );
    },
    onError: (error) => {
      throw error;
    },
  });
  const arrive = (name) => {
    const member = {
      name,
      playerId: name.startsWith('guest') ? undefined : name,
      owner: name,
      turnQueue: true,
      lostForMs: 0,
      lagMs: 0,
      place: undefined,
      wake: jest.fn(),
      notify: jest.fn(),
    };
    lobby.arrive(member);
    return member;
  };
  const members = names.map(arrive);
  const duel = (choices = { level: 6, maze: 0, rounds: 5 }) => {
    lobby.openRoom(members[0], { game: 'duel', choices });
    const { code } = members[0].place;
    lobby.join(members[1], code);
    return { code, match: members[0].place.match() };
  };
  return { lobby, rated, rounds, arrive, members, duel };
}

test('a quick match pairs two, and the third waits', () => {
  const { lobby, members } = hall('kim', 'bob', 'cat');
  for (const member of members) lobby.quickMatch(member);
  expect(members.map(({ place }) => [place.kind, place.seat])).toEqual([
    ['room', 0],
    ['room', 1],
    ['waiting', undefined],
  ]);
  expect(
    lobby.presences().map((each) => ({ name: each.name, doing: describePresence(each), code: each.code })),
  ).toEqual([
    { name: 'kim', doing: 'Duel with bob', code: expect.stringMatching(/^\w{6}$/) },
    { name: 'bob', doing: 'Duel with kim', code: expect.any(String) },
    { name: 'cat', doing: 'Waiting for a duel' },
  ]);
});

test('one who has quit is not paired, and their room is closed', () => {
  const {
    lobby,
    members: [kim, bob, cat],
  } = hall('kim', 'bob', 'cat');
  lobby.quickMatch(kim);
  lobby.openRoom(bob, { game: 'duel', choices: BOXED });
  const { code } = bob.place;
  for (const member of [kim, bob]) lobby.depart(member, true);
  expect(lobby.join(cat, code)).toBe(false);
  lobby.quickMatch(cat);
  expect(cat.place).toEqual({ kind: 'waiting' });
});

test('a game against the bot is played, is not rated, and gives way to a player', () => {
  const {
    lobby,
    rated,
    members: [kim, bob],
  } = hall('kim', 'bob');
  lobby.quickMatch(kim);
  lobby.playBot(kim, 'normal');
  jest.advanceTimersByTime(10_000);
  expect(kim.place.match().world.snakes[1].tally.foods).toBeGreaterThan(0);
  lobby.quickMatch(bob);
  expect([kim.place.seats().map(({ name }) => name), rated, jest.getTimerCount()]).toEqual([['kim', 'bob'], [], 1]);
});

test('only a seat steers, and only its own snake', () => {
  const {
    lobby,
    duel,
    members: [, bob, cat],
  } = hall('kim', 'bob', 'cat');
  const { code, match } = duel();
  lobby.join(cat, code);
  cat.place.steer('down');
  bob.place.steer('up');
  expect([cat.place.seat, match.recording.keys.slice(2)]).toEqual([undefined, [[0, 'up', 1]]]);
});

test.each([
  [9900, 'unfinished', []],
  [10_100, 'won', [['kim', 'bob', 'won']]],
])('the clock runs on for a player who drops, and after %i ms the match is %s', (ms, outcome, ratings) => {
  const {
    lobby,
    rated,
    arrive,
    duel,
    members: [kim, bob],
  } = hall('kim', 'bob');
  const { match } = duel();
  lobby.depart(bob);
  expect(statusOf(kim.place)).toBe('bob dropped: 10 s to return');
  jest.advanceTimersByTime(ms);
  const [stranger, back] = ['cat', 'bob'].map(arrive);
  jest.advanceTimersByTime(1000);
  expect([match.outcome, rated, match.time > 9500, stranger.place]).toEqual([outcome, ratings, true, undefined]);
  expect(back.place?.seat).toBe(outcome === 'unfinished' ? 1 : undefined);
});

test('a second visit with the same key takes the seat, unless it has come to watch', () => {
  const {
    lobby,
    arrive,
    duel,
    members: [kim],
  } = hall('kim', 'bob');
  duel();
  lobby.arrive({ ...kim, place: undefined }, true);
  expect(kim.place.seat).toBe(0);
  expect([arrive('kim').place.seat, kim.place]).toEqual([0, undefined]);
});

test.each([
  ['in play', 5000],
  ['before the match', -1000],
])('a link that dies %s without closing has ten seconds too', (_, diedAt) => {
  const {
    rated,
    duel,
    members: [kim, bob],
  } = hall('kim', 'bob');
  const { match } = duel();
  const since = () => match.time - diedAt;
  Object.defineProperty(bob, 'lostForMs', { get: () => (since() > 3500 ? since() : 0) });
  jest.advanceTimersByTime(diedAt + 6500);
  expect([match.outcome, statusOf(kim.place)]).toEqual(['unfinished', 'bob dropped: 4 s to return']);
  jest.advanceTimersByTime(4000);
  expect([match.outcome, rated]).toEqual(['won', [['kim', 'bob', 'won']]]);
});

test('nobody is paired with a dead link, and one who returns to the bot is paired with whoever waits', () => {
  const {
    lobby,
    arrive,
    members: [kim, bob, cat],
  } = hall('kim', 'bob', 'cat');
  lobby.quickMatch(cat);
  cat.lostForMs = 4000;
  lobby.quickMatch(kim);
  expect([kim.place, cat.place]).toEqual([{ kind: 'waiting' }, undefined]);
  lobby.playBot(kim, 'normal');
  lobby.depart(kim);
  lobby.quickMatch(bob);
  expect(
    arrive('kim')
      .place.seats()
      .map(({ name }) => name),
  ).toEqual(['bob', 'kim']);
});

test('a rematch takes both, carries the watchers along, and leaves no timer when all have gone', () => {
  const { lobby, rated, duel, members } = hall('kim', 'bob', 'cat');
  const [kim, bob, cat] = members;
  const { code, match } = duel(BOXED);
  lobby.watch(cat, code);
  jest.advanceTimersByTime(60_000);
  expect(lobby.presences().filter(({ code }) => code)).toEqual([]);
  kim.place.rematch();
  expect([match.isOver, kim.place.match() === match, noteFor(bob.place)]).toEqual([true, true, 'They want a rematch']);
  bob.place.rematch();
  expect([cat.place.match().isOver, rated.length]).toEqual([false, 1]);
  for (const member of [kim, bob]) lobby.leave(member);
  expect([rated.at(-1), lobby.hasRoom(code), cat.place, jest.getTimerCount()]).toEqual([
    ['kim', 'bob', 'lost'],
    false,
    undefined,
    0,
  ]);
});

test('a key that comes after a step was due is too late for it, even if the timer has not fired', () => {
  const {
    duel,
    members: [kim],
  } = hall('kim', 'bob');
  const { match } = duel();
  jest.advanceTimersByTime(2200);
  const [{ body, steering }] = match.world.snakes;
  const straightOn = match.game.grid.neighbour(body[0], steering.heading);
  jest.spyOn(performance, 'now').mockReturnValueOnce(performance.now() + 100);
  kim.place.steer('up');
  jest.advanceTimersByTime(260);
  expect([body[1], steering.heading]).toEqual([straightOn, 'up']);
  expect(match.recording.keys.at(-1)).toEqual([2300, 'up']);
});

describe('a duel with a far player', () => {
  const FIRST_MOVE_MS = 3 * 700 + 88;
  const stepsOf = (match) => match.world.snakes[0].tally.steps;

  function farDuel(lagMs) {
    const { members, duel } = hall('kim', 'bob');
    members[0].lagMs = lagMs;
    const { match } = duel({ level: 9, maze: 0, rounds: 5 });
    jest.advanceTimersByTime(FIRST_MOVE_MS + 4 * 88 + 10);
    return { match, far: members[0].place, near: members[1].place };
  }

  test('shows both the present, and takes each key at the time that its player saw', () => {
    const { match, far, near } = farDuel(200);
    expect([stepsOf(match), stepsOf(near.runner().shown)]).toEqual([2, 5]);
    near.steer('up');
    far.steer('down', 200);
    expect(near.runner().shown.world.snakes[0].steering.heading).toBe('down');
    jest.advanceTimersByTime(400);
    const now = FIRST_MOVE_MS + 4 * 88 + 10;
    expect(match.recording.keys.slice(2)).toEqual([
      [now - 200, 'down'],
      [now, 'up', 1],
    ]);
  });

  test('wakes the near player at once for a key that changes a step which was shown', () => {
    const { members, duel } = hall('kim', 'bob');
    members[0].lagMs = 200;
    duel({ level: 9, maze: 0, rounds: 5 });
    jest.advanceTimersByTime(FIRST_MOVE_MS + 4 * 88 + 10);
    members[1].wake.mockClear();
    members[0].place.steer('down', 200);
    expect(members[1].wake).toHaveBeenCalled();
  });

  test('one who holds answers back gains 300 ms, and delays the other by no more', () => {
    const { match, far } = farDuel(5000);
    const now = FIRST_MOVE_MS + 4 * 88 + 10;
    expect(stepsOf(match)).toBe(1);
    far.steer('down', 5000);
    jest.advanceTimersByTime(400);
    expect(match.recording.keys.at(-1)).toEqual([now - 300, 'down']);
  });

  test('shows each round trip, once one of them is over 30 ms', () => {
    const { members, duel } = hall('kim', 'bob');
    duel();
    const withTrips = (...times) => {
      times.forEach((ms, i) => (members[i].roundTripMs = ms));
      return roundTripsIn(members[1].place);
    };
    expect([withTrips(30, 0), withTrips(120, 0), withTrips(120, undefined)]).toEqual([
      undefined,
      'kim 120 ms   You 0 ms',
      'kim 120 ms   You',
    ]);
  });
});

describe('nobody loses', () => {
  test.each([
    ['in play', (match) => match.time > 2200],
    ['between rounds', (match) => match.isInInterval],
  ])('when the host stalls for 11 s %s', (_, isTime) => {
    const { rated, duel, members } = hall('kim', 'bob');
    const { match } = duel({ ...BOXED, rounds: 5 });
    while (!isTime(match)) jest.advanceTimersByTime(50);
    const steady = performance.now.bind(performance);
    const clock = jest.spyOn(performance, 'now').mockImplementation(() => steady() + 11_000);
    for (const member of members) member.lostForMs = 11_000;
    jest.advanceTimersToNextTimer();
    for (const member of members) member.lostForMs = 0;
    expect(match.isOver).toBe(false);
    jest.advanceTimersByTime(120_000);
    clock.mockRestore();
    expect([match.isOver, match.resignedSeat, rated]).toEqual([true, undefined, []]);
  });

  test.each([0, 3000])('when both drop, %i ms apart', (gap) => {
    const { lobby, rated, duel, members } = hall('kim', 'bob');
    const { code } = duel();
    lobby.depart(members[0]);
    jest.advanceTimersByTime(gap);
    lobby.depart(members[1]);
    jest.advanceTimersByTime(20_000);
    expect([rated, lobby.hasRoom(code), jest.getTimerCount()]).toEqual([[], false, 0]);
  });
});

test('of two who drop, the one who comes back wins', () => {
  const { lobby, rated, arrive, duel, members } = hall('kim', 'bob');
  duel();
  for (const member of members) lobby.depart(member);
  jest.advanceTimersByTime(5000);
  arrive('kim');
  jest.advanceTimersByTime(6000);
  expect(rated).toEqual([['kim', 'bob', 'won']]);
});

test('a quick match does not pair a player with themselves', () => {
  const { lobby, members } = hall('kim', 'kim', 'bob');
  for (const member of members) lobby.quickMatch(member);
  expect(members.map(({ place }) => place?.seat)).toEqual([undefined, 0, 1]);
});

describe("a guest's seat", () => {
  test('waits for them alone, though their rival has dropped too', () => {
    const { lobby, arrive, duel, members } = hall('guest a', 'guest b');
    const { code } = duel();
    for (const member of members) lobby.depart(member);
    const stranger = arrive('guest c');
    lobby.join(stranger, code);
    expect([stranger, arrive('guest b'), arrive('guest a')].map(({ place }) => place.seat)).toEqual([undefined, 1, 0]);
  });

  test('is theirs again once their old link proves dead', () => {
    const { lobby, arrive, duel, members } = hall('guest a', 'guest b');
    const { code } = duel();
    const back = arrive('guest b');
    lobby.join(back, code);
    jest.advanceTimersByTime(1000);
    expect(back.place.seat).toBeUndefined();
    members[1].lagMs = 1100;
    jest.advanceTimersByTime(1000);
    expect([back.place.seat, members[1].place]).toEqual([1, undefined]);
  });
});

describe('a room whose opener drops', () => {
  function dropped() {
    const { lobby, arrive, members } = hall('kim', 'bob');
    lobby.openRoom(members[0], { game: 'duel', choices: BOXED });
    const { code } = members[0].place;
    lobby.depart(members[0]);
    lobby.join(members[1], code);
    return { lobby, arrive, code, bob: members[1] };
  }

  test('keeps their friend waiting, and starts when they are back', () => {
    const { arrive, code, bob } = dropped();
    jest.advanceTimersByTime(119_000);
    expect([bob.place, arrive('cat').place]).toEqual([{ kind: 'waiting', code, awaited: 'kim' }, undefined]);
    expect([arrive('kim').place.seat, bob.place.seat, bob.place.code]).toEqual([0, 1, code]);
  });

  test('closes after two minutes', () => {
    const { lobby, code, bob } = dropped();
    jest.advanceTimersByTime(120_500);
    expect([bob.place, lobby.hasRoom(code), jest.getTimerCount()]).toEqual([undefined, false, 0]);
  });
});

test('a lobby that is closing finishes its duels, and starts no other', () => {
  const { lobby, rated, duel, members } = hall('kim', 'bob', 'cat', 'dan');
  const [kim, bob, cat, dan] = members;
  const { match } = duel(BOXED);
  lobby.quickMatch(cat);
  lobby.stopStarting();
  lobby.quickMatch(dan);
  lobby.openRoom(cat, { game: 'duel', choices: BOXED });
  expect([cat.place, dan.place, lobby.matchesUnderWay]).toEqual([undefined, undefined, 1]);
  jest.advanceTimersByTime(60_000);
  for (const member of [kim, bob]) member.place.rematch();
  expect([kim.place.match() === match, lobby.matchesUnderWay, rated.length]).toEqual([true, 0, 1]);
});

test.each([true, false])(
  'in the arena, a turn queue of %s is theirs in the first round, on dropping in and in the next',
  (turnQueue) => {
    const { lobby, members } = hall('kim', 'bob');
    const queues = () => members.map(({ place }) => place.match().world.snakes[place.seat].steering.queueOn);
    for (const member of members) {
      lobby.dropIn(Object.assign(member, { turnQueue }));
      jest.advanceTimersByTime(1000);
    }
    const [first, inFirst] = [members[0].place.match(), queues()];
    jest.advanceTimersByTime(130_000);
    expect([members[0].place.match() === first, ...inFirst, ...queues()]).toEqual([false, ...Array(4).fill(turnQueue)]);
  },
);

describe('the arena', () => {
  const namesIn = ({ place }) =>
    place
      .seats()
      .map(({ name }) => name)
      .filter(Boolean);
  const onField = ({ place }) => place.match().world.snakes.filter(({ phase }) => phase !== 'out').length;
  const crowd = (count) => {
    const { lobby, members, arrive } = hall(...Array.from({ length: count }, (_, i) => `p${i}`));
    for (const member of members) {
      lobby.dropIn(member);
      jest.advanceTimersByTime(1000);
    }
    return { lobby, members, arrive };
  };

  test.each([
    [1, 3],
    [3, 1],
    [4, 0],
    [8, 0],
  ])('gives %i people %i bots', (people, bots) => {
    const [first] = crowd(people).members;
    expect([namesIn(first).filter((name) => COLOUR_NAMES.includes(name)).length, onField(first)]).toEqual([
      bots,
      people + bots,
    ]);
  });

  test('opens another field for the ninth, brings bots back as people leave, and costs nothing once it is empty', () => {
    const { lobby, members } = crowd(9);
    expect(new Set(members.map(({ place }) => place.code)).size).toBe(2);
    for (const member of members.slice(2)) lobby.depart(member, true);
    jest.advanceTimersByTime(1000);
    expect([namesIn(members[0]), onField(members[0])]).toEqual([['p0', 'p1', 'Moss', 'Grey'], 4]);
    for (const member of members.slice(0, 2)) lobby.depart(member);
    // Their seats wait for them first.
    jest.advanceTimersByTime(9000);
    expect(lobby.matchesUnderWay).toBe(1);
    jest.advanceTimersByTime(1200);
    expect([jest.getTimerCount(), lobby.matchesUnderWay]).toEqual([0, 0]);
  });

  test("a newcomer starts from nothing in a bot's seat, and the round's recording verifies", () => {
    const { lobby, members, arrive } = crowd(1);
    const match = members[0].place.match();
    jest.advanceTimersByTime(60_000);
    const late = arrive('late');
    lobby.dropIn(late);
    expect(match.world.snakes[late.place.seat]).toMatchObject({ phase: 'waiting', tally: { score: 0 } });
    late.place.steer('up');
    jest.advanceTimersByTime(60_000);
    expect([match.isOver, verify(match.recording).falseClaims]).toEqual([true, []]);
    expect(verify(match.recording).match.world).toEqual(match.world);
  });

  test('rounds follow each other, and one who comes at the very end is given no score of a bot', () => {
    const { lobby, members, arrive } = crowd(1);
    const first = members[0].place.match();
    jest.advanceTimersByTime(118_000);
    const late = arrive('late');
    lobby.dropIn(late);
    jest.advanceTimersByTime(3000);
    expect([first.isOver, late.place.seat, late.place.match() === first]).toEqual([true, undefined, true]);
    jest.advanceTimersByTime(7000);
    expect([late.place.seat, late.place.match().isOver, namesIn(late), onField(late)]).toEqual([
      1,
      false,
      ['p0', 'late', 'Plum', 'Gold'],
      4,
    ]);
  });

  test("friends meet by its code, a full one is watched, and one player's two visits never share a field", () => {
    const { lobby, members, arrive } = crowd(9);
    const [friend, stranger, again] = ['friend', 'stranger', 'p8'].map(arrive);
    lobby.join(friend, members[8].place.code.toLowerCase());
    lobby.join(stranger, members[0].place.code);
    lobby.dropIn(again);
    expect([namesIn(friend).includes('p8'), stranger.place.seat, namesIn(again).includes('friend')]).toEqual([
      true,
      undefined,
      false,
    ]);
    expect(describePresence(lobby.presenceOf(friend))).toBe('In the arena');
  });

  test('friends who found it full get seats in turn as they come free, and a mere watcher gets none', () => {
    const { lobby, members, arrive } = crowd(8);
    const { code } = members[0].place;
    const [watcher, first, second] = ['watcher', 'first', 'second'].map(arrive);
    const seats = () => [watcher, first, second].map(({ place }) => place.seat);
    // Who has which seat depends on the bots' scores as people came.
    const [firstSeat, secondSeat] = [members[3], members[5]].map(({ place }) => place.seat);
    lobby.watch(watcher, code);
    for (const friend of [first, second]) lobby.join(friend, code);
    jest.advanceTimersByTime(130_000);
    expect(seats()).toEqual([undefined, undefined, undefined]);
    lobby.depart(members[3], true);
    jest.advanceTimersByTime(1000);
    expect([seats(), onField(first)]).toEqual([[undefined, firstSeat, undefined], 8]);
    const match = first.place.match();
    while (!match.isOver) jest.advanceTimersByTime(1000);
    lobby.depart(members[5]);
    jest.advanceTimersByTime(8000);
    expect([seats(), verify(match.recording).falseClaims]).toEqual([[undefined, firstSeat, secondSeat], []]);
  });

  test('one who comes back by its code plays again once their dead link has gone', () => {
    const { lobby, members, arrive } = crowd(1);
    const back = arrive('p0');
    lobby.join(back, members[0].place.code);
    expect(back.place.seat).toBeUndefined();
    lobby.depart(members[0]);
    expect([namesIn(back)[back.place.seat], namesIn(back).length]).toEqual(['p0', 4]);
  });

  test("a far player's turn lands where they saw it", () => {
    const [far] = crowd(1).members;
    jest.advanceTimersByTime(500);
    far.lagMs = 200;
    jest.advanceTimersByTime(500);
    const { body, steering } = far.place.runner().shown.world.snakes[0];
    const [seenAt, turn] = [body[0], ['up', 'down'].includes(steering.heading) ? 'left' : 'up'];
    jest.advanceTimersByTime(200);
    far.place.steer(turn, 200);
    const after = far.place.runner().shown.world.snakes[0].body;
    expect(far.place.match().game.grid.directionTo(seenAt, after[after.indexOf(seenAt) - 1])).toBe(turn);
  });

  test('a newcomer joins at the present, and not at the time that a far player has seen', () => {
    const { lobby, members, arrive } = crowd(1);
    members[0].lagMs = 200;
    jest.advanceTimersByTime(1000);
    lobby.dropIn(arrive('late'));
    jest.advanceTimersByTime(1000);
    const { keys } = members[0].place.match().recording;
    expect(keys.find(([, input]) => input === 'join')[0]).toBe(2000);
  });

  test('a newcomer takes the seat of the weakest bot, and has their turn queue', () => {
    const { lobby, members, arrive } = crowd(1);
    const { snakes } = members[0].place.match().world;
    [30, 10, 20].forEach((score, i) => (snakes[1 + i].tally.score = score));
    const late = arrive('late');
    lobby.dropIn(late);
    expect(late.place.seat).toBe(2);
    expect(snakes[2].steering.queueOn).toBe(true);
  });

  test('a host that is stopping lets the round finish, and starts no other', () => {
    const { lobby, members } = crowd(1);
    lobby.stopStarting();
    expect(lobby.matchesUnderWay).toBe(1);
    jest.advanceTimersByTime(130_000);
    expect([members[0].place, jest.getTimerCount()]).toEqual([undefined, 0]);
  });
});

test('a duel with a bot does not wait for one who has quit', () => {
  const { lobby, members } = hall('kim');
  lobby.quickMatch(members[0]);
  lobby.playBot(members[0], 'normal');
  lobby.depart(members[0], true);
  expect(lobby.awaits(members[0])).toBe(false);
});

test('a visit whose seat has been taken by a later one cannot steer it', () => {
  const { arrive, duel, members } = hall('kim', 'bob');
  const { match } = duel();
  const { place } = members[0];
  arrive('kim');
  place.steer('up');
  expect(match.recording.keys.map(([, input]) => input)).not.toContain('up');
});

test('a rematch cannot be asked for during a match', () => {
  const { duel, members } = hall('kim', 'bob');
  const { match } = duel();
  for (const { place } of members) place.rematch();
  expect(members[0].place.match()).toBe(match);
});

test("a room does not start while its opener's link is silent", () => {
  const { lobby, members } = hall('kim', 'bob');
  const [kim, bob] = members;
  lobby.openRoom(kim, { game: 'duel', choices: BOXED });
  kim.lostForMs = 4000;
  lobby.join(bob, kim.place.code);
  expect(bob.place.kind).toBe('waiting');
  kim.lostForMs = 0;
  jest.advanceTimersByTime(500);
  expect(bob.place.kind).toBe('room');
});

test('a stall spoils the rating of its own match, and not of the rematch', () => {
  const { rated, duel, members } = hall('kim', 'bob');
  duel(BOXED);
  const steady = performance.now.bind(performance);
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => steady() + 11_000);
  jest.advanceTimersByTime(60_000);
  expect(rated).toHaveLength(0);
  for (const { place } of members) place.rematch();
  jest.advanceTimersByTime(60_000);
  clock.mockRestore();
  expect(rated).toHaveLength(1);
});

test('after any joins, drops and rounds, each seat has its own settings, and each finished round has its players', () => {
  const move = fc.record({
    who: fc.nat(9),
    does: fc.constantFrom('dropIn', 'dropIn', 'dropIn', 'quickMatch', 'leave', 'drop', 'drop', 'whistle'),
    turnQueue: fc.boolean(),
    ms: fc.constantFrom(0, 300, 3000, 8000),
  });
  const property = fc.property(fc.array(move, { minLength: 20, maxLength: 40 }), (moves) => {
    const { lobby, rounds, arrive } = hall();
    const here = new Map();
    /** By match and seat: who sits there, or has dropped out of it, and until when it is theirs. */
    const held = new Map();
    const seated = () => [...here.values()].filter(({ place }) => place?.seat !== undefined && !place.match().isOver);
    const pass = (ms) => {
      for (let left = ms; left > 0; left -= 100) {
        const open = seated()
          .filter(({ place }) => place.seating === 'drop-in')
          .map(({ place, playerId }) => ({ match: place.match(), seat: place.seat, playerId }));
        const away = [...held.values()].filter(({ match, until }) => !match.isOver && until > performance.now() + 100);
        jest.advanceTimersByTime(100);
        for (const { match, seat, playerId } of [...open, ...away])
          if (match.isOver) expect(rounds.get(match)[seat]).toBe(playerId);
      }
    };
    for (const { who, does, turnQueue, ms } of moves) {
      const playerId = `p${who}`;
      if (!here.has(who)) here.set(who, Object.assign(arrive(playerId), { turnQueue }));
      const member = here.get(who);
      const place = seated().includes(member) && member.place.seating === 'drop-in' && member.place;
      held.delete(who);
      if (does === 'whistle') Object.assign(place ? place.match().world : {}, { stepsLeft: 25 });
      else if (does !== 'drop') lobby[does](member);
      else {
        if (place)
          held.set(who, { match: place.match(), seat: place.seat, playerId, until: performance.now() + 10_000 });
        lobby.depart(member);
        here.delete(who);
      }
      pass(ms + 200);
      for (const { place, turnQueue } of seated())
        expect(place.runner().shown.world.snakes[place.seat].steering.queueOn).toBe(turnQueue);
    }
    lobby.close();
  });
  fc.assert(property, { numRuns: 12 });
});
