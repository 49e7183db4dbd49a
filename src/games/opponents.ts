// Who a player may be set against, in a game for more than one. Menus, scores and recordings keep it, but no rule sees it.
import type { Choice, ChoiceValue } from './choice';

/** The weakest first. */
export const BOT_NAMES = ['easy', 'normal', 'hard'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** For seats that need a bot, where none was chosen. */
export const USUAL_BOT: BotName = 'normal';

export const YOU = 'You';
export const OPPONENTS = [...BOT_NAMES, 'friend'] as const;
export type Opponent = (typeof OPPONENTS)[number];

const OPPONENT = { key: 'against', codeId: 0, values: OPPONENTS, initial: 'easy' } as const;

/** How a game for two offers its opponent. */
export const ONE_OPPONENT = {
  ...OPPONENT,
  label: 'Opponent',
  description: 'a bot, or a friend at this keyboard',
  names: ['Easy bot', 'Normal bot', 'Hard bot', 'A friend'],
} as const satisfies Choice;

export const MANY_OPPONENTS = {
  ...OPPONENT,
  label: 'Opponents',
  description: 'the bots, or a friend at this keyboard beside them',
  names: ['Easy bots', 'Normal bots', 'Hard bots', 'A friend too'],
} as const satisfies Choice;

export const botIn = ({ against }: { readonly against?: ChoiceValue }): BotName | undefined =>
  BOT_NAMES.find((name) => name === against);

/** By seat, as are the LCD's tints. A bot among many is named for its colour. */
export const COLOUR_NAMES = ['Blue', 'Red', 'Plum', 'Gold', 'Teal', 'Pink', 'Moss', 'Grey'] as const;

/** What a seat is called when nothing is known of who filled it. */
export const seatLabel = (seat: number): string => `P${seat + 1}`;

/** Such as "Duel: You against Hard". */
export function matchTitle(game: string, names: readonly string[]): string {
  return `${game}: ${names.toSorted((a, b) => Number(b === YOU) - Number(a === YOU)).join(' against ')}`;
}
