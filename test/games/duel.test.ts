import fc from 'fast-check';
import { DIRECTIONS } from '../../src/core/direction';
import { wideBelow } from '../../src/core/wide-random';
import { fitsIn } from '../../src/games/catalogue';
import { describeRoundEnd } from '../../src/games/duel/captions';
import { GRID } from '../../src/games/numbered-mazes';
import { createBot, createMatch, createPhone } from '../../src/index';
import { TINTS } from '../../src/lcd/lcd';
import { boardOf } from '../../src/match/board';
import { Match } from '../../src/match/match';
import { readRecording } from '../../src/match/recording-format';
import { verify } from '../../src/match/verify';
import { fieldOf } from '../../src/mazes/plan';
import { SHIPPED_MAZES, shippedPlan } from '../../src/mazes/shipped';
import { tap, wholePhone } from '../support/phone';

const start = (choices = {}, more = {}) =>
  Match.start({
    game: 'duel',
    choices: { level: 6, maze: 0, rounds: 3, ...choices },
    seed: 1,
    turnQueue: false,
    ...more,
  });

/** A letter of "urdl" for each seat, or "." for no key. */
function step(match, keys = '..') {
  [...keys].forEach((key, seat) => key !== '.' && match.steer(DIRECTIONS['urdl'.indexOf(key)], seat));
  match.advance(match.nextMoveAt);
}

/** Seat 0 is 1 (its head), 2, 3 and so on, and seat 1 is a, b, c. "#" is a wall and "*" the food. */
function position(art, growth = [0, 0]) {
  const rows = art.split('/');
  const cellsOf = (mark) =>
    rows.flatMap((row, y) => [...row].flatMap((at, x) => (at === mark ? GRID.cell(x + 5, y + 2) : [])));
  const match = start();
  Object.assign(match.world, { walls: cellsOf('#'), food: cellsOf('*')[0] ?? 0, countdown: 0 });
  match.world.snakes.forEach((snake, seat) => {
    snake.body.splice(0, Infinity, ...[...['123456789', 'abcdefghi'][seat]].flatMap(cellsOf));
    snake.facing = snake.steering.heading = GRID.directionTo(snake.body[1], snake.body[0]);
    snake.growth = growth[seat];
  });
  return match;
}

const blocked = (match) => match.world.snakes.map(({ blockedBy }) => blockedBy);

test.each([
  ['a wall', '321#/cba.', '..', ['wall', null]],
  ['its own body', '543/.12/cba', 'u.', ['itself', null]],
  ['nothing, behind its own tail', '43./12./cba', 'u.', [null, null]],
  ['the other body', '...c/321b/...a', '..', ['rival', null]],
  ['nothing, behind the other tail', '321cba', '..', [null, null]],
  ['the tail of a snake that waits', '321cba#', '..', ['rival', 'wall']],
  ['the cell that the other head leaves', '...c/...b/321a', '..', ['rival', null]],
  ['the cell that both heads want', '321.abc', '..', ['head', 'head']],
  ['the other head, face to face', '321abc', '..', ['head', 'head']],
  ['nothing, where each follows the other tail', '321/abc', 'du', [null, null]],
])('a snake is blocked by %s', (_, art, keys, expected) => {
  const match = position(art);
  const heads = match.world.snakes.map(({ body }) => body[0]);
  step(match, keys);
  expect(blocked(match)).toEqual(expected);
  expect(match.world.snakes.map(({ body }, seat) => body[0] === heads[seat])).toEqual(expected.map(Boolean));
  expect(match.world.ending).toBeNull();
});

test('the tail of a growing snake blocks', () => {
  const match = position('321cba', [0, 1]);
  step(match);
  expect([blocked(match), match.world.snakes[1].body.length]).toEqual([['rival', null], 4]);
});

test.each([
  ['blocked twice', '321#/cba..', ['..', '..'], 1, ['You hit a wall', 'Round to Kim']],
  ['turning from one block into another', '..#./321#/cba..', ['..', 'u.'], 1, ['You hit a wall', 'Round to Kim']],
  ['running into the other', '...6/...5/...4/...3/cba2/...1', ['..', '..'], 0, ['Kim crashed', 'Round to You']],
  ['a head-on with a shorter snake', '4321.abc', ['..', '..'], 0, ['Head-on!', 'You are longer']],
  ['a head-on with an equal', '321.abc', ['..', '..'], null, ['Head-on!', 'Same length: draw']],
  ['two crashes at once', '.321#/dcba#', ['..', '..'], 1, ['Both crashed', 'Kim is longer']],
])('a round ends by %s', (_, art, steps, winner, words) => {
  const match = position(art);
  for (const keys of steps) step(match, keys);
  expect([match.world.ending.winner, describeRoundEnd(match.world.ending, ['You', 'Kim'])]).toEqual([winner, words]);
});

test.each([
  ['turns away', '321#/..../..../cba', ['..', 'u.']],
  ['takes the other turn, after turning into a wall', '..#/321/.../.../cba', ['u.', 'd.']],
  ['finds that the other has moved on', '...c/321b/...a', ['..', '..']],
])('a blocked snake that %s plays on', (_, art, steps) => {
  const match = position(art);
  const events = [];
  match.watch((event) => events.push(event));
  for (const keys of steps) step(match, keys);
  expect([blocked(match), events]).toEqual([[null, null], [{ type: 'second-try', seat: 0 }]]);
});

test('food adds one cell, and the next falls on a free one', () => {
  const match = position('321./cba*');
  for (let i = 0; i < 2; i++) step(match);
  const { snakes, food } = match.world;
  expect(snakes.map(({ body }) => body.length)).toEqual([3, 4]);
  expect(snakes.flatMap(({ body }) => body)).not.toContain(food);
});

test('after 500 steps the longer wins, and three drawn rounds in a row end the match as a draw', () => {
  const longer = position('4321/cba.');
  const drawn = createMatch({ game: 'duel', maze: 4 });
  for (let i = 0; i < 499; i++) step(longer);
  expect(longer.world.ending).toBeNull();
  step(longer);
  expect(longer.world.ending).toEqual({ winner: 0, hits: [null, null] });
  const rounds = [];
  while (drawn.outcome === 'unfinished') rounds.push(...drawn.step().filter(({ type }) => type === 'round'));
  expect(rounds.map(({ winner }) => winner)).toEqual([null, null, null]);
  expect([drawn.outcome, drawn.winner, drawn.board.winner]).toEqual(['drawn', null, null]);
  expect(verify(readRecording(drawn.recording())).falseClaims).toEqual([]);
});

test('three drawn rounds end the match only if they come in a row', () => {
  const match = start();
  const endRound = (lead) => {
    if (match.world.ending) match.advance(match.world.dueAt);
    Object.assign(match.world, { stepsLeft: 1, food: 0 });
    match.world.snakes[0].growth = lead;
    step(match);
    return match.world.ending.winner;
  };
  expect([0, 0, 1, 0, 0].map(endRound)).toEqual([null, null, 0, null, null]);
  expect(match.outcome).toBe('unfinished');
  endRound(0);
  expect(match.outcome).toBe('drawn');
});

test.each([1, 3, 5])('the first to %i wins, from places that are swapped each round', (rounds) => {
  const match = createMatch({ game: 'duel', maze: 1, rounds });
  const starts = [];
  const bot = createBot('hard');
  while (match.outcome === 'unfinished') {
    const { board } = match;
    if (board.stepsLeft === 500) starts.push(board.snakes.map(({ cells }) => cells));
    expect(match.winner).toBeUndefined();
    match.steer(bot(board, 1), 1);
    match.step();
  }
  expect([match.outcome, match.winner, match.board.snakes.map(({ roundsWon }) => roundsWon)]).toEqual([
    'lost',
    1,
    [0, rounds],
  ]);
  expect(starts).toEqual(Array.from({ length: rounds }, (_, i) => (i % 2 ? starts[0].toReversed() : starts[0])));
});

test('a clone goes its own way, and its recording verifies at any moment', () => {
  const match = createMatch({ game: 'duel', maze: 1 });
  const twin = match.clone();
  const before = match.board;
  for (let i = 0; i < 40; i++) {
    twin.steer(createBot('normal')(twin.board, 1), 1);
    twin.step();
    expect(verify(readRecording(twin.recording())).falseClaims).toEqual([]);
  }
  expect([match.board, twin.board.round > 1]).toEqual([before, true]);
});

test('step() passes over the countdown, and a turn made during it counts', () => {
  const match = createMatch({ game: 'duel' });
  const [first, second] = match.board.snakes.map(({ cells }) => cells[0]);
  match.steer('up', 0);
  match.steer('down', 1);
  match.step();
  expect(match.board.snakes.map(({ cells }) => cells[0])).toEqual([
    { ...first, y: first.y - 1 },
    { ...second, y: second.y + 1 },
  ]);
  expect([match.board.ms, [...new Set(match.frame())].sort()]).toEqual([2100 + 176, [0, 1]]);
  expect(() => createMatch({ game: 'duel', against: 'hard' })).toThrow('give "bots": [null, "hard"]');
});

test('swapping the seats swaps the result, at every step', () => {
  const players = fc.array(
    fc.oneof(fc.constantFrom('easy', 'normal'), fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 1 })),
    { minLength: 2, maxLength: 2 },
  );
  const winners = new Set();
  fc.assert(
    fc.property(fc.nat(40_000), fc.nat(5), fc.boolean(), players, (seed, maze, turnQueue, [a, b]) => {
      const [match, twin] = [0, 1].map(() => start({ maze, rounds: 2 }, { seed, turnQueue }));
      Object.assign(twin.world, { snakes: twin.world.snakes.toReversed(), places: twin.world.places.toReversed() });
      for (let i = 0; !match.isOver; i++) {
        for (const [each, seated] of [
          [match, [a, b]],
          [twin, [b, a]],
        ]) {
          const board = boardOf(each);
          seated.forEach((player, seat) =>
            each.steer(Array.isArray(player) ? player[i % player.length] : createBot(player)(board, seat), seat),
          );
          each.advance(each.dueAt);
        }
        if (
          JSON.stringify([twin.world.snakes.toReversed(), twin.world.food]) !==
          JSON.stringify([match.world.snakes, match.world.food])
        )
          return false;
      }
      winners.add(match.winner);
      return twin.winner === (match.winner === null ? null : 1 - match.winner);
    }),
    { numRuns: 60 },
  );
  expect([...winners]).toEqual(expect.arrayContaining([0, 1]));
});

describe('the starting places', () => {
  const setups = [
    ...[0, 1, 2, 3, 4, 5].map((maze) => [`maze ${maze}`, { maze }, {}]),
    ...SHIPPED_MAZES.filter((name) => fieldOf(shippedPlan(name)).game === 'snake2').map((name) => [
      name,
      {},
      { plan: shippedPlan(name) },
    ]),
  ];

  test.each(setups)('in %s are five free cells each, with room to react', (_, choices, more) => {
    const match = start(choices, more);
    const { snakes, walls, food } = match.world;
    expect(snakes.map(({ body }) => body.length)).toEqual([5, 5]);
    expect(new Set([...snakes.flatMap(({ body }) => body), ...walls, food]).size).toBe(11 + walls.length);
    for (let i = 0; i < 3; i++) step(match);
    expect(match.world.snakes.map(({ tally }) => tally.steps)).toEqual([3, 3]);
  });

  test.each([
    [
      0,
      [
        [6, 2],
        [13, 6],
      ],
    ],
    [
      1,
      [
        [6, 2],
        [13, 6],
      ],
    ],
    [
      2,
      [
        [12, 2],
        [12, 6],
      ],
    ],
    [
      3,
      [
        [4, 7],
        [15, 1],
      ],
    ],
    [
      4,
      [
        [13, 1],
        [13, 7],
      ],
    ],
    [
      5,
      [
        [6, 7],
        [11, 4],
      ],
    ],
  ])('in maze %i are fixed, and either seat may have either', (maze, heads) => {
    const firsts = Array.from({ length: 12 }, (_, seed) => createMatch({ game: 'duel', maze, seed }).board.snake[0]);
    expect([...new Set(firsts.map(({ x, y }) => `${x},${y}`))].sort()).toEqual(heads.map(String).sort());
  });

  test('need room for two', () => {
    const corridor = (cells) => [`#${'.'.repeat(cells)}`.padEnd(20, '#'), ...Array(8).fill('#'.repeat(20))];
    expect([9, 12].map((cells) => fitsIn('duel', corridor(cells)))).toEqual([false, true]);
    const recording = { ...createMatch({ game: 'duel' }).recording() };
    expect(() => readRecording({ ...recording, setup: { ...recording.setup, plan: corridor(9) } })).toThrow(
      /Duel can be played in/,
    );
  });
});

test("its generator does not come round within many of the phone's cycles", () => {
  const random = { state: 1 };
  const [states, counts] = [new Set(), Array(180).fill(0)];
  for (let i = 0; i < 180_000; i++) {
    counts[wideBelow(random, 180)]++;
    states.add(random.state);
  }
  expect([states.size, counts.filter((count) => Math.abs(count - 1000) > 150)]).toEqual([180_000, []]);
});

test("the snakes have a shade each, and the player's has half as much ink again", () => {
  const match = start();
  step(match);
  const [beaded, thin] = TINTS.slice(0, 2).map(
    (shade) =>
      match
        .frame()
        .slice(10 * 84)
        .filter((pixel) => pixel === shade).length,
  );
  expect([thin > 25, beaded / thin > 1.5]).toEqual([true, true]);
});

describe('under rules 2', () => {
  const foodsOf = (options, steps) => {
    const match = createMatch({ game: 'duel', seed: 2, ...options });
    return Array.from({ length: steps }, () => {
      const { foods, snakes } = match.board;
      const [{ x, y }] = foods;
      const isShown = match.frame()[(10 + 4 * y) * 84 + 3 + 4 * x] === 1;
      match.step();
      return { ...foods[0], isShown, length: snakes[0].cells.length + snakes[1].cells.length };
    });
  };

  test('food that is not eaten blinks for its last ten steps, and then moves', () => {
    const seen = foodsOf({ rules: 2 }, 45);
    const [{ x, y, stepsLeft }] = seen;
    expect(seen.findIndex((food) => food.x !== x || food.y !== y)).toBe(stepsLeft);
    expect(seen.slice(0, stepsLeft).flatMap((food) => (food.isShown ? [] : food.stepsLeft))).toEqual([9, 6, 3]);
  });

  test('the API gives rules 2 unless it is asked for 1, as the phone does outside a released challenge', () => {
    expect(createMatch({ game: 'duel' }).board.rules).toBe(2);
    expect(new Set(foodsOf({ rules: 1 }, 45).map(({ x, y, stepsLeft }) => [x, y, stepsLeft].join())).size).toBe(1);
    const rulesOf = (phone) => (tap(phone, 'menu'), 'stepsLeft' in phone.board.foods[0] ? 2 : 1);
    const phones = [
      createPhone({ game: 'duel', rules: 1 }),
      createPhone({ game: 'duel' }),
      wholePhone({ at: 'menu', game: 'duel' }),
      wholePhone({ at: 'challenge', index: 9 }),
    ];
    expect(phones.map(rulesOf)).toEqual([1, 2, 2, 1]);
    expect(() => createMatch({ rules: 2 })).toThrow('rules must be 1, not 2');
  });
});
