// A race: a new game from a recording's set-up, against the recorded snake.
import { formatStopwatch } from '../../core/format';
import { GAMES } from '../../games/catalogue';
import { describeGoal } from '../../match/goal';
import type { Match } from '../../match/match';
import { playThrough } from '../../match/playback';
import type { Recording } from '../../match/recording';
import { describeRace, figureOf } from '../../progress/comparison';
import { type Attempt, attemptOf, compareAttempts } from '../../progress/records';
import type { FixedGame } from './fixed-game';

/** A host gives out one copy of a recording, so a long one is played through once, however often it is raced. */
const targets = new WeakMap<Recording, Attempt>();

export function raceAgainst(rival: Recording): FixedGame {
  const { setup } = rival;
  const { name } = GAMES[setup.game];
  const target = targets.get(rival) ?? attemptOf(playThrough(rival));
  targets.set(rival, target);
  const figure = (attempt: Attempt): string => figureOf(setup, attempt);
  const orderOf = (match: Match): number => compareAttempts(setup, attemptOf(match), target);
  const goal = setup.goal ? `Goal: ${describeGoal(setup.goal)}` : `Its time\t${formatStopwatch(target.ms)}`;
  return {
    slot: setup.plan ? 'maze/race' : 'race',
    setup,
    title: `To beat ${figure(target)}`,
    isRanked: true,
    isSeedChosen: true,
    rival,
    briefing: () => ({
      title: 'Race',
      isSmall: true,
      text: `${name}, against the dotted snake.\nTo beat\t${figure(target)}\n${goal}`,
    }),
    celebrates: (match) => orderOf(match) < 0,
    comparison: (match) => ({ distance: describeRace(setup, attemptOf(match), target) }),
    summary(match) {
      const order = orderOf(match);
      return [
        order === 0 ? 'Dead heat!' : order < 0 ? 'Race won!' : 'Race lost',
        `You: ${figure(attemptOf(match))}`,
        `Rival: ${figure(target)}`,
      ];
    },
  };
}
