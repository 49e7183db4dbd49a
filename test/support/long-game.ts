// A game of Snake II at level 9 that lasts for hours, with two keys every few steps.
import { Match } from '../../src/match/match';

/** It weaves along two rows, and the seed is the first that keeps the food off them. */
export function longGame(hours: number) {
  for (let seed = 1; ; seed++) {
    const match = Match.start({ game: 'snake2', choices: { level: 9, maze: 0 }, seed, turnQueue: true });
    for (let turn = 0; match.time < hours * 3_600_000 && !match.isOver; turn++) {
      match.input(turn % 2 ? 'down' : 'up');
      match.input('right');
      match.advance(Math.min(match.time + 5 * 88, hours * 3_600_000));
    }
    if (!match.isOver) return match.recording;
  }
}
