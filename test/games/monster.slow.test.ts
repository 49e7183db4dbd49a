import { dodger, glutton, playOut } from '../support/bots';
import { newGame, runToEnd, tap } from '../support/phone';

const SEEDS = Array.from({ length: 20 }, (_, i) => 97 * (i + 1));

describe('the tuning', () => {
  const winsOf = (player) =>
    SEEDS.filter((seed) => {
      const phone = newGame({ game: 'monster', seed });
      player(phone);
      expect(phone.board.outcome).not.toBe('unfinished');
      return phone.board.outcome === 'won';
    }).length;

  test('a bot that dodges wins most games', () => {
    expect(winsOf((phone) => playOut(phone, dodger))).toBeGreaterThanOrEqual(14);
  }, 180_000);

  test('a bot that ignores the monster loses most', () => {
    expect(winsOf((phone) => playOut(phone, glutton))).toBeLessThanOrEqual(4);
  });

  test('a still snake always loses', () => {
    const standStill = (phone) => {
      tap(phone, 'steer-right', 'action');
      runToEnd(phone);
    };
    expect(winsOf(standStill)).toBe(0);
  });
});
