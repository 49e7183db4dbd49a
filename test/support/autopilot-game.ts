// A game of Snake II at level 9, played to its end by the autopilot's planner.
import { Planner } from '../../src/bots/planner';
import { createMatch } from '../../src/index';

/** `longestUnfed` is the most steps from one food to the next, or to the end. */
export function autopilotGame(options) {
  const match = createMatch({ level: 9, ...options });
  const planner = new Planner(match.board);
  let [creatures, unfed, longestUnfed] = [0, 0, 0];
  while (match.outcome === 'unfinished') {
    const { board } = match;
    match.steer(planner.next(board) ?? board.heading);
    const events = match.step();
    creatures += events.filter(({ type }) => type === 'creature').length;
    longestUnfed = Math.max(longestUnfed, ++unfed);
    if (events.some(({ type }) => type === 'food')) unfed = 0;
  }
  return { board: match.board, creatures, longestUnfed };
}
