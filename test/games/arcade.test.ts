import { intended } from '../../src/core/steering';
import { arcade } from '../../src/games/arcade';
import { createMatch } from '../../src/index';
import { Match } from '../../src/match/match';
import { lines, position } from '../support/boards';
import { newGame, steps, tap, wait } from '../support/phone';

const on = (board, pace = 'full', seed = 1) => position(arcade, board, { choices: { pace }, seed });

function eat(game, powerUp = false) {
  const before = game.snake.tally.score;
  game.world.food = arcade.grid.neighbour(game.snake.body[0], intended(game.snake.steering));
  game.world.foodIsPowerUp = powerUp;
  game.step();
  game.world.food = arcade.grid.size - 1;
  return game.snake.tally.score - before;
}

const circle = (game, count) => {
  for (let i = 0; i < count; i++) game.play(`${['down', 'left', 'up', 'right'][i % 4]} .`);
};

test('one cell waits at (10,10) for a steering key, with food at (5,5)', () => {
  const phone = newGame({ game: 'arcade' });
  tap(phone, '5');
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
  const game = on(from).play(script);
  expect([game.print(to), game.world.snakes[0].outcome]).toEqual([lines(to), outcome]);
});

test('a full board wins', () => {
  const game = on('*H');
  game.snake.body.push(...arcade.grid.cellsWhere((cell) => cell > 1));
  game.snake.steering.heading = 'left';
  expect(game.play('.').world.snakes[0].outcome).toBe('won');
});

test('foods score 10 and the streak, doubled for a power-up', () => {
  const game = on('H');
  expect([eat(game), eat(game), eat(game), eat(game, true), eat(game)]).toEqual([10, 11, 12, 26, 14]);
});

test('a food reached on the 40th step keeps the streak; after that it is missed but stays', () => {
  const game = on('H');
  eat(game);
  circle(game, 39);
  game.steer('right');
  expect(eat(game)).toBe(11);
  circle(game, 40);
  expect([game.snake.tally.streak, game.world.food]).toEqual([0, 399]);
  expect(eat(game)).toBe(10);
});

test.each([
  ['full', 10.5],
  ['half', 5.25],
])('at %s pace, 10,000 steps do not drift', (pace, cellsPerSecond) => {
  const game = on('.H', pace);
  circle(game, 9999);
  expect(game.world.dueAt).toBe(Math.round(10_000_000 / cellsPerSecond));
});

test('a boost is 25% until the next food, and does not stack', () => {
  const game = on('H');
  const cellsPerSecondAfter = (powerUp) => {
    const before = game.world.dueAt;
    eat(game, powerUp);
    return 1000 / (game.world.dueAt - before);
  };
  expect(cellsPerSecondAfter(true)).toBeCloseTo(11 * 1.25, 0);
  expect(cellsPerSecondAfter(true)).toBeCloseTo(11.5 * 1.25, 0);
  expect(cellsPerSecondAfter(false)).toBeCloseTo(12, 0);
});

test('about one food in ten is a power-up', () => {
  const seeds = Array.from({ length: 2000 }, (_, i) => i + 1);
  const powerUps = seeds.filter((seed) => on('H*', 'full', seed).play('.').world.foodIsPowerUp);
  expect(powerUps.length / seeds.length).toBeCloseTo(0.1, 1);
});

test.each([
  ['up', { x: 10, y: 9 }],
  ['right', { x: 11, y: 10 }],
  ['down', { x: 10, y: 11 }],
  ['left', { x: 9, y: 10 }],
] as const)('the snake may set off %s', (direction, head) => {
  const [phone, match] = [newGame({ game: 'arcade' }), createMatch({ game: 'arcade' })];
  phone.press(`steer-${direction}`);
  steps(phone);
  match.steer(direction);
  match.step();
  expect([phone.board.snake, match.board.snake]).toEqual([[head], [head]]);
});

test('a recorded "left" at the start is ignored, as it always was, and a moving snake cannot reverse', () => {
  const match = Match.start({ game: 'arcade', choices: { pace: 'full' }, seed: 1, turnQueue: false });
  match.input('left');
  expect(match.waiting).toBe(true);
  match.steer('right');
  match.steer('left');
  match.input('reverse');
  expect(match.recording.keys).toEqual([[0, 'right']]);
});
