import { Forager } from '../../src/bots/forager';
import { MAX_STUCK_STEPS } from '../../src/bots/give-up';
import { Planner } from '../../src/bots/planner';
import { createMatch } from '../../src/index';

test.each([Planner, Forager])('%p ends the game soon after its time to find a way to the food is up', (Bot) => {
  const match = createMatch({ level: 9, maze: 1, seed: 1 });
  const bot = new Bot(match.board);
  // A corner of the box, which has walls on every side.
  const foods = [{ x: 0, y: 0, points: 9 }];
  for (let step = 0; step < 500 && match.outcome === 'unfinished'; step++) {
    match.steer(bot.next({ ...match.board, foods, growth: 0 }) ?? match.board.heading);
    match.step();
  }
  expect(match.outcome).toBe('lost');
  expect(match.board.steps).toBeGreaterThanOrEqual(MAX_STUCK_STEPS);
  expect(match.board.steps).toBeLessThan(MAX_STUCK_STEPS + 20);
});
