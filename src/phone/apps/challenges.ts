// Challenges on the LCD.
import { capitalise, formatClock, padded } from '../../core/format';
import { challengeSlot } from '../../progress/challenge-table';
import type { ChallengeState, Medal } from '../../progress/challenges';
import { describeAttempt } from '../../progress/comparison';
import { describeRewardBriefly } from '../../progress/rewards';
import type { Context } from '../context';
import type { GameFlow } from '../game-flow';
import type { Screen } from '../handset/screen';
import { type List, type ListPlace, listScreen, placeAt } from '../screens/list';
import { type Briefing, fixedGameScreen, type FixedMode, fixedMode } from './fixed-game';

const PLACES: Readonly<Record<Medal, number>> = { gold: 1, silver: 2, bronze: 3 };

/** The next that has not been won, or else simply the next. */
function nextAfter(all: readonly ChallengeState[], index: number): number {
  const others = all.map((_, i) => (index + 1 + i) % all.length);
  return others.find((other) => !all[other].isCompleted) ?? others[0];
}

function challengeMode(flow: GameFlow, index: number): FixedMode {
  const { context } = flow;
  const { all } = context.player.challenges;
  const challenge = all[index];
  const { id, name, description, key } = challenge;
  const { setup, reward, goldMs = 0, silverMs = 0 } = challenge.config;
  const best = (): string => (challenge.standing ? describeAttempt(challenge.standing.best, setup.goal) : '-');
  const briefing = (): Briefing => {
    const medals = `Gold ${formatClock(goldMs)}\tSilver ${formatClock(silverMs)}`;
    const last = reward && !challenge.isCompleted ? `Wins ${describeRewardBriefly(reward)}` : `Best ${best()}`;
    return { title: name, isSmall: true, summary: description, text: [description, medals, last].join('\n') };
  };
  return {
    ...fixedMode(flow, challengeSlot(id), setup, briefing),
    counting: () => ({ key }),
    status: ({ time }) =>
      padded(
        time <= goldMs
          ? `Gold ${formatClock(goldMs)}`
          : time <= silverMs
            ? `Silver ${formatClock(silverMs)}`
            : 'Bronze',
        11,
      ),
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
        verdict: { headline: `${capitalise(medal)}!`, medal: PLACES[medal], note },
        next: { label: 'Next', note: all[next].name, choose },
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
      choose: () => fixedGameScreen(context, (flow) => challengeMode(flow, i)),
    })),
  });
  return listScreen(context.handset, list, place);
}

/** As if it had been chosen from the list. */
export function openChallenge(context: Context, index: number): Screen {
  context.handset.stack.push(() => challengesScreen(context, placeAt(index)));
  return fixedGameScreen(context, (flow) => challengeMode(flow, index));
}
