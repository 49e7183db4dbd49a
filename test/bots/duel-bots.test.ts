import { createBot, createMatch } from '../../src/index';

function playRound(names, seed, each = (board, bots) => bots) {
  const match = createMatch({ game: 'duel', seed });
  const bots = names.map(createBot);
  for (;;) {
    const { board } = match;
    each(board, bots);
    bots.forEach((bot, seat) => match.steer(bot(board, seat), seat));
    const end = match.step().find(({ type }) => type === 'round');
    if (end) return end.winner;
  }
}

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('%s beats %s in three decided rounds of four', (better, worse) => {
  const winners = Array.from({ length: 12 }, (_, seed) => playRound([better, worse], seed)).filter(
    (seat) => seat !== null,
  );
  expect(winners.filter((seat) => seat === 0).length / winners.length).toBeGreaterThanOrEqual(0.75);
});

test.each(['easy', 'normal', 'hard'])('%s is a function of the board alone, and leaves it as it was', (name) => {
  const differences = [];
  playRound([name, 'easy'], 3, (board, [bot]) => {
    const before = JSON.stringify(board);
    if (bot(board, 0) !== createBot(name)(JSON.parse(before), 0) || JSON.stringify(board) !== before)
      differences.push(before);
  });
  expect(differences).toEqual([]);
});

test('easy loses most matches to a player who misses every third step', () => {
  const winners = Array.from({ length: 10 }, (_, seed) => {
    const match = createMatch({ game: 'duel', seed });
    for (let step = 0; match.outcome === 'unfinished'; step++) {
      const { board } = match;
      if (step % 3 > 0) match.steer(createBot('normal')(board, 0), 0);
      match.steer(createBot('easy')(board, 1), 1);
      match.step();
    }
    return match.winner;
  });
  expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(8);
});

test('two of a kind do not mirror each other into a draw', () => {
  const winners = Array.from({ length: 10 }, (_, seed) => playRound(['normal', 'normal'], seed));
  expect(winners.filter((winner) => winner === null).length).toBeLessThanOrEqual(2);
});

test('a wrong name or board is refused', () => {
  expect(() => createBot('constructor')).toThrow('the bot must be easy, normal or hard, not "constructor"');
  expect(() => createBot('easy')(createMatch().board, 0)).toThrow(
    'the board must be of duel or arena, not of "snake2"',
  );
  expect(() => createBot('hard')(createMatch({ game: 'duel' }).board, 2)).toThrow('seat 0 or 1');
});
