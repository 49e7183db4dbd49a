// Challenges on the LCD.
import { capitalise, formatClock, formatStopwatch } from '../../core/format';
import { challengeSlot } from '../../progress/challenge-table';
import type { ChallengeState } from '../../progress/challenges';
import { describeReward } from '../../progress/rewards';
import { describeAttempt } from '../../progress/share';
import type { Context, Parent } from '../context';
import type { Screen } from '../handset/screen';
import { type ListPlace, listScreen } from '../screens/list';
import { type FixedGame, fixedGameScreen } from './fixed-game';

function gameOf(challenge: ChallengeState): FixedGame {
  const { id, name, description, key } = challenge;
  const { setup, reward, goldMs = 0, silverMs = 0 } = challenge.config;
  const best = (): string => (challenge.standing ? describeAttempt(challenge.standing.best, setup.goal) : '-');
  return {
    slot: challengeSlot(id),
    setup,
    key,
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

export function challengeScreen(context: Context, parent: Parent, place: ListPlace): Screen {
  const back = (): void => context.handset.answer(challengesScreen(context, parent, place));
  return fixedGameScreen(context, gameOf(context.player.challenges.all[place.selected]), back);
}

export function challengesScreen(context: Context, parent: Parent, from?: ListPlace): Screen {
  const { handset } = context;
  const { challenges } = context.player;
  const caption = `${challenges.all.filter(({ isCompleted }) => isCompleted).length}/${challenges.all.length} done`;
  const items = challenges.all.map(({ name, medal }) => ({
    label: name,
    aside: medal,
    choose: (place: ListPlace) => handset.answer(challengeScreen(context, parent, place)),
  }));
  handset.owner = undefined;
  return listScreen(handset, { ...parent, caption, softKey: 'Select', items }, from);
}
