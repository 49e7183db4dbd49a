// The choice of an opponent, in a game for more than one. Menus, scores and recordings keep it, but no rule sees it.
import { capitalise } from '../core/format';
import type { Choices, ChoiceValue } from './choice';

/** The weakest first. */
export const BOT_NAMES = ['easy', 'normal', 'hard'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** For seats that need a bot, where none was chosen. */
export const USUAL_BOT: BotName = 'normal';

export const YOU = 'You';
/** The choice's key. A game against a bot's file or a visitor leaves it out. */
export const AGAINST = 'against';
export const OPPONENTS = [...BOT_NAMES, 'friend'] as const;

export const botIn = ({ against }: { readonly against?: ChoiceValue }): BotName | undefined =>
  BOT_NAMES.find((name) => name === against);

export const isBetweenFriends = ({ against }: Choices): boolean => against === 'friend';

export const keyboardSeatsIn = (choices: Choices): number[] => (isBetweenFriends(choices) ? [0, 1] : [0]);

export function withoutOpponent(choices: Choices): Choices {
  return Object.fromEntries(Object.entries(choices).filter(([key]) => key !== AGAINST));
}

/** What a seat is called when nothing more is known of who filled it. */
export function seatName(seat: number, choices: Choices = {}): string {
  const bot = botIn(choices);
  if (isBetweenFriends(choices) && seat > 1) return botLabel(seat - 2);
  if (!bot) return `P${seat + 1}`;
  return seat === 0 ? YOU : 'seats' in choices ? botLabel(seat - 1) : capitalise(bot);
}

/** No visitor's name can have a space. A letter, since a number would run into the score beside it. */
export const botLabel = (index: number): string => `Bot ${'ABCDEFGH'[index]}`;

/** Such as "Duel: You against Hard". */
export function matchTitle(game: string, names: readonly string[]): string {
  return `${game}: ${names.toSorted((a, b) => Number(b === YOU) - Number(a === YOU)).join(' against ')}`;
}
