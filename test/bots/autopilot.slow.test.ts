import { Autopilot } from '../../src/app/autopilot';
import { createPhone } from '../../src/index';
import { autopilotGame } from '../support/autopilot-game';

function firstGame(options) {
  const phone = createPhone({ game: 'snake2', level: 9, ...options });
  const autopilot = new Autopilot(phone);
  const events = [];
  while (!events.some(({ type }) => type === 'over')) events.push(...autopilot.advance(phone.now + 2000));
  return { phone, autopilot };
}

test('with no maze it fills the board on at least 99 of 100 seeds, by short cuts and with creatures', () => {
  const games = Array.from({ length: 100 }, (_, i) => autopilotGame({ seed: 1 + 601 * i }));
  const mean = (figure) => games.reduce((sum, game) => sum + figure(game), 0) / games.length;
  expect(games.filter(({ board }) => board.snake.length === 180).length).toBeGreaterThanOrEqual(99);
  // Circling one fixed loop takes about 7,500 steps.
  expect(mean(({ board }) => board.steps)).toBeLessThan(3500);
  expect(mean(({ creatures }) => creatures)).toBeGreaterThan(15);
}, 300_000);

test.each([1, 2, 3, 4, 5])('in maze %i it covers over half of the free cells, and the game ends', (maze) => {
  for (const seed of [1, 2, 3]) {
    const { snake, walls } = autopilotGame({ maze, seed }).board;
    expect(snake.length).toBeGreaterThan((180 - walls.length) / 2);
  }
});

test('it starts the next game by itself', () => {
  const { phone, autopilot } = firstGame({ maze: 1 });
  expect(phone.board.outcome).toBe('won');
  autopilot.advance(phone.now + 10_000);
  expect(phone.board.outcome).toBe('unfinished');
  expect(phone.board.score).toBeGreaterThan(0);
});

test('in maze 4, which it cannot fill, it eats or starts again within twelve seconds, game after game', () => {
  const phone = createPhone({ game: 'snake2', level: 9, maze: 4, seed: 1 });
  const autopilot = new Autopilot(phone);
  let [games, changedAt, longestWait] = [0, 0, 0];
  while (games < 5) {
    const { score } = phone.board ?? {};
    games += autopilot.advance(phone.now + 88).filter(({ type }) => type === 'over').length;
    longestWait = Math.max(longestWait, phone.now - changedAt);
    if (phone.board.score !== score) changedAt = phone.now;
  }
  expect(longestWait).toBeLessThan(12_000);
});
