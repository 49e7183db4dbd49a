import { GAME_IDS, initialChoices } from '../../src/games/catalogue';
import { Match } from '../../src/match/match';

const start = (game, more = {}) =>
  Match.start({ game, choices: initialChoices(game), seed: 9, turnQueue: true, ...more });

test.each(GAME_IDS)('the world of %s is plain data at every step, with its generator', (game) => {
  const match = start(game);
  for (let i = 0; i < 60 && !match.isOver; i++) {
    match.input(['up', 'up', 'halt', 'left', 'down', 'down', 'right'][i % 7]);
    match.advance(match.dueAt);
    expect(JSON.parse(JSON.stringify(match.world))).toStrictEqual(match.world);
  }
  expect(match.world.random).toEqual({ state: expect.any(Number) });
});

test.each([
  [0, 'lost', 1],
  [1, 'unfinished', 1],
])('with maxContacts %i, the first contact leaves the game %s', (maxContacts, outcome, contacts) => {
  const match = start('monster', { goal: { measure: 'foods', target: 9, maxContacts } });
  match.input('right');
  match.input('halt');
  match.world.monster = match.world.snakes[0].body[2] - 1;
  while (match.result.contacts === 0) match.advance(match.dueAt);
  expect([match.result.outcome, match.result.contacts, match.world.snakes[0].outcome]).toEqual([
    outcome,
    contacts,
    'unfinished',
  ]);
});
