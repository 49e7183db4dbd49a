// Challenges on the LCD: the list, with today's Daily last.
import { challengeSlot } from '../../progress/challenge-table';
import type { ChallengeState } from '../../progress/challenges';
import type { Phone } from '../phone';
import type { Entrance, Screen } from '../screen';
import { type ListPlace, listScreen, placeAt } from '../screens/list';
import { FixedGame, type Fixture } from './fixed-game';

function offered({ challenges, surroundings }: Phone): ChallengeState[] {
  return [...challenges.all, challenges.daily(surroundings.date())];
}

function fixtureOf({ id, name, description, config: { day, setup } }: ChallengeState): Fixture {
  const title = day ? `${name} ${day.slice(5)}` : name;
  return { slot: challengeSlot(id), setup, ranked: false, briefing: { title, text: description } };
}

function challengeScreen(phone: Phone, entrance: Entrance, place: ListPlace): Screen {
  const back = (): void => phone.handset.answer(challengesScreen(phone, entrance, place));
  return new FixedGame(phone, fixtureOf(offered(phone)[place.selected]), back).open();
}

export function challengesScreen(phone: Phone, entrance: Entrance, from?: ListPlace): Screen {
  const { handset, challenges } = phone;
  const caption = `${challenges.all.filter(({ isCompleted }) => isCompleted).length}/${challenges.all.length} done`;
  const items = offered(phone).map(({ name, isCompleted }) => ({
    label: name,
    aside: isCompleted ? 'Done' : '',
    choose: (place: ListPlace) => handset.answer(challengeScreen(phone, entrance, place)),
  }));
  handset.app = undefined;
  return listScreen(handset, { ...entrance, caption, softKey: 'Select', items }, from);
}

/** It leads back to the list of challenges. */
export function dailyScreen(phone: Phone, entrance: Entrance): Screen {
  return challengeScreen(phone, entrance, placeAt(phone.challenges.all.length));
}
