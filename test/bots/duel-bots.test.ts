import { steady } from '../../src/games/duel/bots/normal';
import { createBot, createMatch } from '../../src/index';
import { duelSeries, nonEater, person } from '../support/duel-players';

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
      if (step % 3 > 0) match.steer(steady(board, 0), 0);
      match.steer(createBot('easy')(board, 1), 1);
      match.step();
    }
    return match.winner;
  });
  expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(8);
});

describe('normal', () => {
  const normal = createBot('normal');
  const cellsOf = (text) =>
    text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
  const row = (length, y) => Array.from({ length }, (_, x) => ({ x: length - x, y }));

  /** Both snakes head right. */
  function boardWith(own, rival, food, walls = []) {
    const { board } = createMatch({ game: 'duel', seed: 1 });
    const snakes = [own, rival].map((cells, seat) => ({ ...board.snakes[seat], cells, heading: 'right' }));
    return { ...board, snakes, walls, foods: [{ ...food, points: 1 }] };
  }

  test('leaves food in a dead end, even one that is longer than itself', () => {
    const walls = [6, 7, 8, 9, 10, 11, 12, 13].flatMap((x) => cellsOf(`${x},1 ${x},3`));
    const [open, closed] = [walls, [...walls, { x: 13, y: 2 }]].map((each) =>
      normal(boardWith(row(5, 2), row(5, 7), { x: 8, y: 2 }, each), 0),
    );
    expect([open, closed === 'right']).toEqual(['right', false]);
  });

  test('stops eating once it leads by six cells', () => {
    const eats = (length) => normal(boardWith(row(length, 2), row(5, 7), { x: length + 1, y: 2 }), 0) === 'right';
    expect([eats(10), eats(11)]).toEqual([true, false]);
  });

  test('misses no turn beside a short rival, and more of them as the rival grows', () => {
    const [short, longer, longest] = [7, 9, 14].map((length) => {
      const board = boardWith(row(5, 2), row(length, 7), { x: 5, y: 1 });
      return Array.from({ length: 200 }, (_, i) => normal({ ...board, stepsLeft: 1 + i }, 0)).filter(
        (way) => way !== 'up',
      ).length;
    });
    expect([short, longer > 0, longest > 2 * longer]).toEqual([0, true, true]);
  });

  test('beats a player who never eats', () => {
    expect(duelSeries([nonEater, () => normal], 1, 6).lost).toBeGreaterThanOrEqual(5);
  });

  test('loses about a third of its rounds to a player who reacts in 250 ms', () => {
    const { won } = duelSeries([person(250), () => normal], 1, 100);
    expect(won).toBeGreaterThanOrEqual(20);
    expect(won).toBeLessThanOrEqual(45);
  });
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
