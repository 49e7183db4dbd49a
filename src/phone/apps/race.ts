// A race: a new game from a recording's set-up, against the recorded snake.
import { formatStopwatch } from '../../core/format';
import { GAMES } from '../../games/catalogue';
import { describeGoal } from '../../match/goal';
import { playThrough } from '../../match/playback';
import type { Recording } from '../../match/recording';
import { describeRace, figureOf } from '../../progress/comparison';
import { type Attempt, attemptOf, compareAttempts } from '../../progress/records';
import { RACE_SLOT } from '../paused-game';
import type { FixedGame } from './fixed-game';

/** A host gives out one copy of a recording, so a long one is played through once, however often it is raced. */
const targets = new WeakMap<Recording, Attempt>();

export function targetOf(rival: Recording): Attempt {
  const target = targets.get(rival) ?? attemptOf(playThrough(rival));
  targets.set(rival, target);
  return target;
}

export function raceAgainst(rival: Recording): FixedGame {
  const { setup } = rival;
  const { name } = GAMES[setup.game];
  const target = targetOf(rival);
  const figure = (attempt: Attempt): string => figureOf(setup, attempt);
  const goal = setup.goal ? `Goal: ${describeGoal(setup.goal)}` : `Its time\t${formatStopwatch(target.ms)}`;
  return {
    slot: setup.plan ? 'maze/race' : RACE_SLOT,
    setup,
    title: `To beat ${figure(target)}`,
    isRanked: true,
    unranked: 'seed-chosen',
    rival,
    briefing: () => ({
      title: 'Race',
      isSmall: true,
      text: `${name}\nTo beat\t${figure(target)}\n${goal}`,
    }),
    finale(match) {
      const attempt = attemptOf(match);
      const order = compareAttempts(setup, attempt, target);
      const headline = order === 0 ? 'Dead heat!' : order < 0 ? 'Race won!' : 'Race lost';
      const [distance, note] = [describeRace(setup, attempt, target), `Rival: ${figure(target)}`];
      return { celebrates: order < 0, verdict: { headline, medal: undefined, distance, note } };
    },
  };
}
