// Who may sit in a duel's second seat, and what the two seats are called.
import { capitalise } from '../../core/format';
import type { Choice, Choices, ChoiceValue } from '../choice';

/** The weakest first. */
export const BOT_NAMES = ['easy', 'normal', 'hard'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export const YOU = 'You';

/** It changes no rule. A game against a program or a visitor leaves it out. */
export const AGAINST = {
  key: 'against',
  label: 'Opponent',
  description: "who you duel: a bot, a friend at this keyboard or, on your own machine, a bot's file",
  values: [...BOT_NAMES, 'friend'],
  names: ['Easy bot', 'Normal bot', 'Hard bot', 'A friend'],
  initial: 'easy',
  isOptional: true,
} as const satisfies Choice;

export const botIn = ({ against }: { readonly against?: ChoiceValue }): BotName | undefined =>
  BOT_NAMES.find((name) => name === against);

export const isBetweenFriends = ({ against }: Choices): boolean => against === 'friend';

export function withoutOpponent(choices: Choices): Choices {
  return Object.fromEntries(Object.entries(choices).filter(([key]) => key !== AGAINST.key));
}

export function seatNames(choices: Choices): readonly string[] {
  const bot = botIn(choices);
  return bot ? [YOU, capitalise(bot)] : ['P1', 'P2'];
}

export const duelTitle = (names: readonly string[]): string =>
  `Duel: ${(names[1] === YOU ? names.toReversed() : names).join(' against ')}`;
