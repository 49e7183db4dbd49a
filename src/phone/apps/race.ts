// A race: a new game from a recording's set-up, against the recorded snake.
import { formatStopwatch } from '../../core/format';
import { GAMES } from '../../games/catalogue';
import { describeSetup } from '../../games/picks';
import { describeGoal } from '../../match/goal';
import type { Attempt, Recording } from '../../match/recording';
import { describeRace, figureOf } from '../../progress/comparison';
import { attemptOf, compareAttempts, mazeKey } from '../../progress/records';
import type { Context } from '../context';
import type { GameFlow } from '../game-flow';
import { targetOf } from '../ghost';
import type { Screen } from '../handset/screen';
import { RACE_SLOT } from '../paused-game';
import { fixedGameScreen, type FixedMode, fixedMode } from './fixed-game';
import { keepButton } from './shared-maze';

function raceMode(flow: GameFlow, rival: Recording): FixedMode {
  const { setup } = rival;
  // A paused race keeps the rival that it had.
  const target = (): Attempt => targetOf(flow.rival ?? rival);
  const figure = (attempt: Attempt): string => figureOf(setup, attempt);
  const { ms } = targetOf(rival);
  const goal = setup.goal ? `Goal: ${describeGoal(setup.goal)}` : `Its time\t${formatStopwatch(ms)}`;
  const summary = `${describeSetup(setup)}, with ${figure(targetOf(rival))} to beat`;
  const text = `${GAMES[setup.game].name}\nTo beat\t${figure(targetOf(rival))}\n${goal}`;
  return {
    ...fixedMode(flow, setup.plan ? 'maze/race' : RACE_SLOT, setup, () => ({
      title: 'Race',
      isSmall: true,
      summary,
      text,
    })),
    rival,
    title: () => `To beat ${figure(target())}`,
    newGame: () => ({ setup, unranked: 'seed-chosen' }),
    counting: () => ({ isInTable: true, key: setup.plan && !setup.goal ? mazeKey(setup.plan) : undefined }),
    finale(match) {
      const attempt = attemptOf(match);
      const order = compareAttempts(setup, attempt, target());
      const headline = order === 0 ? 'Dead heat!' : order < 0 ? 'Race won!' : 'Race lost';
      const [distance, note] = [describeRace(setup, attempt, target()), `Rival: ${figure(target())}`];
      const next = setup.plan && keepButton(flow.context, setup.plan);
      return { celebrates: order < 0, verdict: { headline, medal: undefined, distance, note }, next };
    },
  };
}

export const raceScreen = (context: Context, rival: Recording): Screen =>
  fixedGameScreen(context, (flow) => raceMode(flow, rival));
