import { Grid } from '../../src/core/grid';
import { ArcadeRound } from '../../src/games/arcade/rules';
import { lines, play, printBoard, readBoard, roundContext } from '../support/boards';
import { newGame, steps, tap, wait } from '../support/phone';

const roundOn = (board, pace = 'full', grid = new Grid(20, 20)) =>
  new ArcadeRound(roundContext({ pace }), readBoard(grid, board));

function eat(round, powerUp = false) {
  const before = round.tally.score;
  round.food = round.grid.neighbour(round.body.head, round.steering.intended);
  round.foodIsPowerUp = powerUp;
  round.step();
  round.food = round.grid.size - 1;
  return round.tally.score - before;
}

const circle = (round, count) => {
  for (let i = 0; i < count; i++) play(round, `${['down', 'left', 'up', 'right'][i % 4]} .`);
};

test('one cell waits at (10,10) for a steering key that is no reversal, with food at (5,5)', () => {
  const phone = newGame({ game: 'arcade' });
  tap(phone, '5', 'steer-left');
  wait(phone, 5000);
  expect(phone.board).toMatchObject({
    width: 20,
    height: 20,
    snake: [{ x: 10, y: 10 }],
    foods: [{ x: 5, y: 5, points: 10 }],
    ms: 0,
  });
  phone.press('steer-right');
  steps(phone);
  expect(phone.board.snake).toEqual([{ x: 11, y: 10 }]);
});

test.each([
  { name: 'food adds a cell at once', from: '>H*', script: '.', to: '>>H', outcome: 'unfinished' },
  { name: 'the wall kills', from: 'H<', script: '.', to: 'H<', outcome: 'lost' },
  { name: 'the body kills', from: '>>v \n .H<', script: 'up .', to: '>>v \n .H<', outcome: 'lost' },
  { name: "the tail's cell is free", from: '>v \n H<', script: 'up .', to: 'Hv \n ^<', outcome: 'unfinished' },
])('$name', ({ from, script, to, outcome }) => {
  const round = play(roundOn(from), script);
  expect([printBoard(round, to), round.outcome]).toEqual([lines(to), outcome]);
});

test('a full board wins', () => {
  expect(play(roundOn('>v \n *H', 'full', new Grid(2, 2)), 'left .').outcome).toBe('won');
});

test('foods score 10 and the streak, doubled for a power-up', () => {
  const round = roundOn('H');
  expect([eat(round), eat(round), eat(round), eat(round, true), eat(round)]).toEqual([10, 11, 12, 26, 14]);
});

test('a food reached on the 40th step keeps the streak; after that it is missed but stays', () => {
  const round = roundOn('H');
  eat(round);
  circle(round, 39);
  round.steer('right');
  expect(eat(round)).toBe(11);
  circle(round, 40);
  expect([round.tally.streak, round.food]).toEqual([0, 399]);
  expect(eat(round)).toBe(10);
});

test.each([
  ['full', 10.5],
  ['half', 5.25],
])('at %s pace, 10,000 steps do not drift', (pace, cellsPerSecond) => {
  const round = roundOn('.H', pace);
  circle(round, 9999);
  expect(round.dueAt).toBe(Math.round(10_000_000 / cellsPerSecond));
});

test('a boost is 25% until the next food, and does not stack', () => {
  const round = roundOn('H');
  const cellsPerSecondAfter = (powerUp) => {
    const before = round.dueAt;
    eat(round, powerUp);
    return 1000 / (round.dueAt - before);
  };
  expect(cellsPerSecondAfter(true)).toBeCloseTo(11 * 1.25, 0);
  expect(cellsPerSecondAfter(true)).toBeCloseTo(11.5 * 1.25, 0);
  expect(cellsPerSecondAfter(false)).toBeCloseTo(12, 0);
});

test('about one food in ten is a power-up', () => {
  const seeds = Array.from({ length: 2000 }, (_, i) => i + 1);
  const powerUps = seeds.filter(
    (seed) => play(new ArcadeRound(roundContext({}, { seed }), readBoard(new Grid(20, 20), 'H*')), '.').foodIsPowerUp,
  );
  expect(powerUps.length / seeds.length).toBeCloseTo(0.1, 1);
});
