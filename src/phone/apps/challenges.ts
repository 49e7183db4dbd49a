// Challenges on the LCD.
import { capitalise, formatClock } from '../../core/format';
import { challengeSlot } from '../../progress/challenge-table';
import type { ChallengeState, Medal } from '../../progress/challenges';
import { describeRewardBriefly } from '../../progress/rewards';
import { describeAttempt } from '../../progress/share';
import type { Context } from '../context';
import type { Screen } from '../handset/screen';
import { type List, type ListPlace, listScreen, placeAt } from '../screens/list';
import { type FixedGame, fixedGameScreen } from './fixed-game';

const PLACES: Readonly<Record<Medal, number>> = { gold: 1, silver: 2, bronze: 3 };

/** The next that has not been won, or else simply the next. */
function nextAfter(all: readonly ChallengeState[], index: number): number {
  const others = all.map((_, i) => (index + 1 + i) % all.length);
  return others.find((other) => !all[other].isCompleted) ?? others[0];
}

function gameOf(context: Context, index: number): FixedGame {
  const { all } = context.player.challenges;
  const challenge = all[index];
  const { id, name, description, key } = challenge;
  const { setup, reward, goldMs = 0, silverMs = 0 } = challenge.config;
  const prize = reward && !challenge.isCompleted ? { distance: `Won ${reward.name} ${reward.kind}` } : {};
  const best = (): string => (challenge.standing ? describeAttempt(challenge.standing.best, setup.goal) : '-');
  return {
    slot: challengeSlot(id),
    setup,
    keyOf: () => key,
    briefing() {
      const medals = `Gold ${formatClock(goldMs)}\tSilver ${formatClock(silverMs)}`;
      const last = reward && !challenge.isCompleted ? `Wins ${describeRewardBriefly(reward)}` : `Best ${best()}`;
      return { title: name, isSmall: true, text: [description, medals, last].join('\n') };
    },
    pace: ({ time }) =>
      time <= goldMs ? `Gold ${formatClock(goldMs)}` : time <= silverMs ? `Silver ${formatClock(silverMs)}` : 'Bronze',
    finale({ result }) {
      const medal = challenge.medalFor(result);
      if (!medal) return {};
      const next = nextAfter(all, index);
      const choose = (): void => {
        const { handset } = context;
        handset.stack.unwind();
        handset.stack.pop();
        handset.answer(openChallenge(context, next));
      };
      const note = medal === 'gold' ? undefined : `Gold is ${formatClock(goldMs)}`;
      return {
        verdict: { headline: `${capitalise(medal)}!`, medal: PLACES[medal], note, ...prize },
        next: { label: 'Next', note: `Next: ${all[next].name}`, choose },
      };
    },
  };
}

export function challengesScreen(context: Context, place?: ListPlace): Screen {
  const { all } = context.player.challenges;
  const list = (): List => ({
    title: 'Challenges',
    aside: `${all.filter(({ isCompleted }) => isCompleted).length}/${all.length}`,
    items: all.map((challenge, i) => ({
      label: challenge.name,
      aside: challenge.medal,
      note: challenge.description,
      choose: () => fixedGameScreen(context, gameOf(context, i)),
    })),
  });
  return listScreen(context.handset, list, place);
}

/** As if it had been chosen from the list. */
export function openChallenge(context: Context, index: number): Screen {
  context.handset.stack.push(() => challengesScreen(context, placeAt(index)));
  return fixedGameScreen(context, gameOf(context, index));
}
