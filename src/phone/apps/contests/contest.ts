// What the menus of all games for more than one share: an opponent, who may be an outside bot.
import { type GameId, GAMES } from '../../../games/catalogue';
import type { Choice } from '../../../games/choice';
import { picksOffered } from '../../../games/picks';
import { seatsFor } from '../../../match/line-up';
import type { Seat } from '../../../match/seats';
import { bindingsOf, steeringNames } from '../../../settings/bindings';
import type { GameFlow } from '../../game-flow';
import type { GameMode, NewSetup } from '../../game-mode';
import { type Extras, mainMenu, mainMode, onPhoneSeed } from '../main-game';

export interface ContestMode extends GameMode {
  /** What the menu offers. An outside bot takes the place of the opponent. */
  readonly picks: readonly Choice[];
  /** The next game, as the menu has it now. */
  picked(): Omit<NewSetup, 'seed'>;
  seats(setup: Omit<NewSetup, 'seed'>): readonly Seat[];
}

export function contestMode(flow: GameFlow, game: GameId, rival: Extras['rival']): ContestMode {
  const { player } = flow.context;
  const picks = rival ? GAMES[game].choices : picksOffered(game);
  const picked = (): Omit<NewSetup, 'seed'> => ({
    game,
    ...player.memory.picked[game],
    ...(rival && { against: undefined }),
  });
  return {
    ...mainMode(flow, game),
    slot: () => (rival ? player.memory.slotOfBot(game, rival.id) : game),
    picks,
    picked,
    menu: () => mainMenu(flow, picks, picked()),
    seats: (setup) => seatsFor(setup, { rival, friends: steeringNames(bindingsOf(player.settings)) }),
    newGame: () => onPhoneSeed(flow.context, picked()),
  };
}
