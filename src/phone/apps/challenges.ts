// Challenges on the LCD.
import { capitalise, formatClock, formatStopwatch } from '../../core/format';
import { challengeSlot } from '../../progress/challenge-table';
import type { ChallengeState } from '../../progress/challenges';
import { describeReward } from '../../progress/rewards';
import { describeAttempt } from '../../progress/share';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListPlace, listScreen } from '../screens/list';
import { FixedGame, type Fixture } from './fixed-game';

function fixtureOf(challenge: ChallengeState): Fixture {
  const { id, name, description, key } = challenge;
  const { setup, reward, goldMs = 0, silverMs = 0 } = challenge.config;
  const best = (): string => (challenge.standing ? describeAttempt(challenge.standing.best, setup.goal) : '-');
  return {
    slot: challengeSlot(id),
    setup,
    key,
    ranked: false,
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

export function challengeScreen(phone: Phone, entrance: Entrance, place: ListPlace): Screen {
  const back = (): void => phone.handset.answer(challengesScreen(phone, entrance, place));
  return new FixedGame(phone, fixtureOf(phone.challenges.all[place.selected]), back).open();
}

export function challengesScreen(phone: Phone, entrance: Entrance, from?: ListPlace): Screen {
  const { handset, challenges } = phone;
  const caption = `${challenges.all.filter(({ isCompleted }) => isCompleted).length}/${challenges.all.length} done`;
  const items = challenges.all.map(({ name, medal }) => ({
    label: name,
    aside: medal,
    choose: (place: ListPlace) => handset.answer(challengeScreen(phone, entrance, place)),
  }));
  handset.app = undefined;
  return listScreen(handset, { ...entrance, caption, softKey: 'Select', items }, from);
}
