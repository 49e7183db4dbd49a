// What a program that learns or searches needs of a match.
import { Engine } from '../../src/api/engine';
import { createBot, createMatch } from '../../src/index';

const ask = (engine, type, ...matches) => [...engine.answer({ type, matches })];

describe('a built-in bot in a seat', () => {
  test.each(['duel', 'arena'])('plays %s as it does when it is steered by hand', (game) => {
    const [seated, byHand] = [createMatch({ game, seed: 4, bots: ['normal'] }), createMatch({ game, seed: 4 })];
    const [normal, easy] = [createBot('normal'), createBot('easy')];
    while (byHand.outcome === 'unfinished') {
      const { board } = byHand;
      if (board.snake.length > 0) byHand.steer(normal(board, 0), 0);
      for (const match of [seated, byHand]) match.steer(easy(board, 1), 1);
      expect(seated.step()).toEqual(byHand.step());
    }
    expect(seated.recording()).toEqual(byHand.recording());
  });

  test('cannot be steered, except in a clone that frees the seat', () => {
    const engine = new Engine();
    ask(engine, 'create', { game: 'duel', bots: [null, 'hard'] });
    ask(engine, 'clone', { id: 1 }, { id: 1, bots: [] });
    expect(() => ask(engine, 'step', { id: 2, steer: ['up', 'up'] })).toThrow('seat 1 cannot be steered');
    expect(ask(engine, 'step', { id: 3, steer: ['up', 'up'] })[0].board.snakes[1].heading).toBe('up');
  });

  test.each([
    [{ game: 'duel', against: 'hard' }, '"bots": [null, "hard"]'],
    [{ game: 'duel', bots: 'hard' }, 'bots must be a list'],
    [{ game: 'duel', bots: ['best'] }, 'a bot must be easy, normal, hard or null'],
    [{ game: 'duel', bots: [null, null, 'easy'] }, 'the match has 2 seats'],
    [{ bots: ['easy'] }, 'bots does not apply to Snake II'],
  ])('is refused for %j', (options, message) => {
    expect(() => createMatch(options)).toThrow(message);
  });
});

test('a clone with a new seed has the same board, other food to come, and no recording', () => {
  const match = createMatch({ game: 'duel' });
  while (match.board.foods[0].stepsLeft > 1) match.step();
  const [same, reseeded] = [match.clone(), match.clone({ seed: 77 })];
  expect(reseeded.board).toEqual(match.board);
  for (const each of [match, same, reseeded]) each.step();
  expect(same.board.foods).toEqual(match.board.foods);
  expect(reseeded.board.foods).not.toEqual(match.board.foods);
  expect(() => reseeded.clone().recording()).toThrow('a match that was given a new seed has no recording');
  expect(() => match.clone({ seed: -1 })).toThrow('seed must be');
});

test("Snake II's board shows the second try", () => {
  const match = createMatch({ maze: 1 });
  expect(match.board).toMatchObject({ blocked: false, foodsToCreature: 5 });
  while (!match.board.blocked) match.step();
  expect(match.outcome).toBe('unfinished');
  match.step();
  expect(match.outcome).toBe('lost');
});

test("Arcade's board shows the streak and its timer", () => {
  const match = createMatch({ game: 'arcade' });
  const go = (direction, steps) => Array.from({ length: steps }, () => (match.steer(direction), match.step()));
  go('up', 5);
  expect(match.board).toMatchObject({ streak: 0, streakStepsLeft: 35, foodIsPowerUp: false, boosted: false });
  go('left', 5);
  expect(match.board).toMatchObject({ streak: 1, streakStepsLeft: 40 });
});

test("Duel's round event says what was hit", () => {
  const match = createMatch({ game: 'duel', maze: 1, bots: [null, 'hard'] });
  let round;
  while (!round) round = match.step().find(({ type }) => type === 'round');
  expect(round).toMatchObject({ winner: 1, hits: ['wall', null] });
});
