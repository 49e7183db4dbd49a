// Challenges on the LCD.
import { capitalise, formatClock, formatStopwatch } from '../../core/format';
import { challengeSlot } from '../../progress/challenge-table';
import type { ChallengeState } from '../../progress/challenges';
import { describeReward } from '../../progress/rewards';
import { describeAttempt } from '../../progress/share';
import type { Context, Parent } from '../context';
import type { Screen } from '../handset/screen';
import { type List, listScreen, placeAt } from '../screens/list';
import { type FixedGame, fixedGameScreen } from './fixed-game';

function gameOf(challenge: ChallengeState): FixedGame {
  const { id, name, description, key } = challenge;
  const { setup, reward, goldMs = 0, silverMs = 0 } = challenge.config;
  const best = (): string => (challenge.standing ? describeAttempt(challenge.standing.best, setup.goal) : '-');
  return {
    slot: challengeSlot(id),
    setup,
    keyOf: () => key,
    briefing() {
      const medals = `Gold ${formatClock(goldMs)}\tSilver ${formatClock(silverMs)}`;
      const last = reward && !challenge.isCompleted ? `Wins ${describeReward(reward)}` : `Best ${best()}`;
      return { title: name, isSmall: true, text: [description, medals, last].join('\n') };
    },
    summary({ result }) {
      const medal = challenge.medalFor(result);
      return medal && [`${capitalise(medal)}!`, formatStopwatch(result.ms), `Best ${best()}`];
    },
  };
}

/** The list, or with an index that challenge. */
export function challengesScreen(context: Context, parent: Parent, index?: number): Screen {
  const { handset } = context;
  const { all } = context.player.challenges;
  const list = (): List => ({
    ...parent,
    caption: `${all.filter(({ isCompleted }) => isCompleted).length}/${all.length} done`,
    items: all.map((challenge) => ({
      label: challenge.name,
      aside: challenge.medal,
      choose: (back) => fixedGameScreen(context, gameOf(challenge), back),
    })),
  });
  if (index === undefined) return listScreen(handset, list);
  return fixedGameScreen(context, gameOf(all[index]), () => {
    handset.owner = undefined;
    handset.answer(listScreen(handset, list, placeAt(index)));
  });
}
