import { Engine } from '../../src/api/engine';
import { marginOf, tableOf } from '../../src/cli/versus/table';
import { GAME_IDS } from '../../src/games/catalogue';
import { createBot, createMatch } from '../../src/index';
import { boardOf } from '../../src/match/board';
import { Match } from '../../src/match/match';
import { shippedPlan } from '../../src/mazes/shipped';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const easy = createBot('easy');

describe('a match made from a board', () => {
  /** What depends on the generator is left out. */
  const knowable = ({ snakes, stepsLeft, ms, round, winner, drawsInARow }, isNewRound) => ({
    round,
    winner,
    drawsInARow,
    ...(!isNewRound && { stepsLeft }),
    snakes: snakes.map((snake) => (isNewRound || snake.phase === 'waiting' ? snake.score : snake)),
    hasTime: ms > 0,
  });

  test.each([
    { game: 'duel', seed: 1, maze: 3 },
    { game: 'duel', seed: 2, maze: 1, rules: 2, level: 9 },
    { game: 'arena', seed: 3, seats: 8 },
  ])('shows that board, and takes each step of %j as the real match does', (options) => {
    const real = createMatch(options);
    while (real.outcome === 'unfinished') {
      const { board } = real;
      const made = createMatch({ board: throughJson(board) });
      expect(made.board).toEqual(board);
      const copy = made.clone();
      for (const match of [real, copy]) board.snakes.forEach((_, seat) => match.steer(easy(board, seat), seat));
      const [happened, foreseen] = [real, copy].map((match) =>
        match.step().map(({ type, seat, winner }) => [type, seat, winner]),
      );
      const isNewRound = real.board.round !== board.round;
      expect([foreseen, knowable(copy.board, isNewRound)]).toEqual([happened, knowable(real.board, isNewRound)]);
    }
    expect(createMatch({ board: real.board }).winner).toBe(real.winner);
  });

  test('keeps a turn that an Arena snake was given while it waited', () => {
    const real = createMatch({ game: 'arena', seed: 5 });
    const turn = ['up', 'down'].includes(real.board.heading) ? 'left' : 'up';
    real.steer(turn, 0);
    while (real.board.snakes[0].phase === 'waiting') real.step();
    const made = createMatch({ board: throughJson(real.board) });
    expect(made.board.snakes[0].turn).toBe(turn);
    for (const match of [real, made]) match.step();
    expect([made.board.heading, made.board.snakes[0]]).toEqual([turn, real.board.snakes[0]]);
    expect(real.board.snakes[0]).not.toHaveProperty('turn');
  });

  test("has the walls of a player's maze", () => {
    const plan = shippedPlan('slalom');
    const board = boardOf(
      Match.start({ game: 'duel', choices: { level: 6, maze: 0, rounds: 1 }, seed: 1, turnQueue: false, plan }),
    );
    expect(createMatch({ board }).board).toEqual(board);
  });

  test('does not know where food will fall', () => {
    const guesses = Array.from({ length: 20 }, (_, seed) => {
      const real = createMatch({ game: 'duel', seed, rules: 2 });
      while (real.board.foods[0].stepsLeft > 1) real.step();
      const made = createMatch({ board: real.board });
      return [real, made].map((match) => (match.step(), JSON.stringify(match.board.foods)));
    });
    expect(guesses.filter(([fell, guessed]) => fell === guessed).length).toBeLessThan(3);
  });

  const { board } = createMatch({ game: 'duel' });
  test.each([
    [{ board: null }, 'board must be an object'],
    [{ board: createMatch().board }, 'board.game must be duel or arena'],
    [{ board: { ...board, stepsLeft: 0 } }, 'board.stepsLeft must be above 0'],
    [{ board, level: 3 }, 'level does not go with board'],
    [{ board: { ...board, snakes: board.snakes.slice(1) } }, 'board.snakes must have 2 snakes'],
    [{ board: { ...board, foods: [{ x: 20, y: 0, points: 1 }] } }, 'board.foods.0 must be the x and y of a cell'],
    [{ board: { ...board, snakes: board.snakes.map((snake) => ({ ...snake, cells: [] })) } }, 'at least two cells'],
  ])('is refused with the cause, number %#', (options, cause) => expect(() => createMatch(options)).toThrow(cause));

  test('steps on when there is no room for more food', () => {
    const arena = createMatch({ game: 'arena' }).board;
    const foods = Array.from({ length: 360 }, (_, i) => ({
      x: (2 * i) % 40,
      y: Math.floor(i / 20),
      points: 1,
      stepsLeft: 9,
      isRemains: true,
    }));
    const match = createMatch({ board: { ...arena, foods } });
    match.step();
    expect(match.board.foods.length).toBe(360);
  });

  test.each([
    ['"stepLeft" is not a field of board; the nearest is "stepsLeft"', (each) => (each.stepLeft = 1)],
    ['"levle" is not a field of board.choices; the nearest is "level"', (each) => (each.choices.levle = 1)],
    ['"grwth" is not a field of board.snakes.1; the nearest is "growth"', (each) => (each.snakes[1].grwth = 1)],
    ['"X" is not a field of board.snakes.0.cells.0; the nearest is "x"', (each) => (each.snakes[0].cells[0].X = 1)],
    ['"point" is not a field of board.foods.0; the nearest is "points"', (each) => (each.foods[0].point = 1)],
  ])('says that %s', (message, spoil) => {
    const spoilt = createMatch({ game: 'duel' }).board;
    spoil(spoilt);
    expect(() => createMatch({ board: spoilt })).toThrow(message);
  });

  test('has no recording', () => expect(() => createMatch({ board }).clone().recording()).toThrow('has no recording'));
});

test('in a field of three, a tie for first place is a loss for the third, in matches and in rounds', () => {
  const match = {
    bots: [0, 1, 2],
    outcomes: ['drawn', 'drawn', 'lost'],
    scores: [9, 9, 2],
    rounds: [{ winner: null }],
    conduct: Array(3).fill({ misses: 0, answers: 0, totalMs: 0, longestMs: 0 }),
  };
  const [first, , third] = tableOf(['a', 'b', 'c'], [match]);
  expect([first.draws, first.rounds.draws, third.losses, third.rounds.losses]).toEqual([1, 1, 1, 1]);
});

describe('the engine', () => {
  const ask = (engine, type, ...matches) => [...engine.answer({ type, matches })];

  test('plays every game at once, as createMatch does', () => {
    const engine = new Engine();
    const options = GAME_IDS.map((game) => ({ game, seed: 9 }));
    const ids = ask(engine, 'create', ...options).map(({ id }) => id);
    const direct = options.map((each) => createMatch(each));
    for (const steer of ['up', null, 'left']) {
      const expected = direct.map(
        (match, i) => (steer && match.steer(steer), { id: ids[i], events: match.step(), board: match.board }),
      );
      expect(ask(engine, 'step', ...ids.map((id) => ({ id, steer })))).toEqual(expected);
    }
    expect(ask(engine, 'recording', { id: 1 })[0].recording).toEqual(direct[0].recording());
    expect(ask(engine, 'frame', { id: 1 })[0].frame).toBe(direct[0].frame().join(''));
  });

  test('steers each seat, clones, makes a match from a board, and closes', () => {
    const engine = new Engine();
    const [{ board }] = ask(engine, 'create', { game: 'duel' });
    const ids = [...ask(engine, 'clone', { id: 1 }), ...ask(engine, 'create', { board })].map(({ id }) => id);
    const stepped = ask(engine, 'step', ...ids.map((id) => ({ id, steer: [null, 'up'] })));
    expect(stepped.map((each) => each.board.snakes[1].heading)).toEqual(['up', 'up']);
    ask(engine, 'close', { id: 1 });
    expect(() => ask(engine, 'step', { id: 1 })).toThrow('matches.0: id must be that of an open match, not 1');
  });

  test('bounds the snakes in open matches, and has room again when some are closed', () => {
    const engine = new Engine();
    const cloning = (count) => () => [...engine.answer({ type: 'clone', matches: Array(count).fill({ id: 1 }) })];
    ask(engine, 'create', { game: 'arena', seats: 8 });
    expect(cloning(6250)).toThrow('matches.6249: the limit is 50000 snakes');
    expect(cloning(6249)).not.toThrow();
    ask(engine, 'close', { id: 2 }, { id: 2 });
    expect(cloning(2)).toThrow('the limit is 50000 snakes');
    expect(cloning(1)).not.toThrow();
  });

  test('bounds the frames and the keys in one answer', () => {
    const engine = new Engine();
    ask(engine, 'create', {});
    for (let step = 0; step < 100; step++) ask(engine, 'step', { id: 1, steer: step % 2 ? 'right' : 'up' });
    const askOften = (type, count) => () => engine.answer({ type, matches: Array(count).fill({ id: 1 }) });
    expect(askOften('frame', 10_000)).not.toThrow();
    expect(askOften('frame', 10_001)).toThrow('the limit is 10000 frames');
    expect(askOften('recording', 10_001)).toThrow('the limit is 1000000 keys');
    expect(ask(engine, 'recording', { id: 1 })[0].recording.keys).toHaveLength(100);
  });

  test.each([
    [{ type: 'toString', matches: [] }, 'type must be create, clone, step, frame, recording or close'],
    [
      { type: 'step', matches: [{ id: 1, steer: 'up', seat: 1 }] },
      '"seat" is not a field here; the nearest is "steer"',
    ],
    [{ type: 'create', game: 'duel', matches: [{}] }, '"game" is not a field of a request; it goes inside "matches"'],
    [{ type: 'create', matchs: [{}] }, '"matchs" is not a field of a request; the nearest is "matches"'],
    [{ type: 'create', matches: [{ levle: 9 }] }, '"levle" is not an option of a match; the nearest is "level"'],
    [{ type: 'close', matches: [{ id: 1, ids: 2 }] }, '"ids" is not a field here; the nearest is "id"'],
    [{ type: 'step' }, 'matches must be a list'],
    [{ type: 'step', matches: [{ id: 1 }, { id: 1, steer: 'north' }] }, 'matches.1: steer must be up'],
    [{ type: 'step', matches: [{ id: 1, steer: ['up', 'up'] }] }, 'steer has 2 directions'],
    [{ type: 'create', matches: [{}, { level: 10 }] }, 'matches.1: level must be'],
  ])('carries out nothing of %j', (request, cause) => {
    const engine = new Engine();
    ask(engine, 'create', {});
    expect(() => engine.answer(request)).toThrow(cause);
    expect(ask(engine, 'clone', { id: 1 })).toMatchObject([{ id: 2, board: { steps: 0 } }]);
  });
});

test.each([
  [10, 10, 0.278],
  [50, 100, 0.096],
  [0, 1000, 0.004],
])("%i wins of %i have Wilson's margin of %f", (wins, matches, margin) =>
  expect(marginOf(wins, matches)).toBeCloseTo(margin, 3),
);
