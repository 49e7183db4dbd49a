// Arena as the Games list offers it: against bots, with a friend at the keyboard or without.
import { createBot } from '../../../bots/create-bot';
import { findChoice, seatsOf } from '../../../games/catalogue';
import type { Choices } from '../../../games/choice';
import { AGAINST, botIn, keyboardSeatsIn, seatName, USUAL_BOT, withoutOpponent } from '../../../games/opponents';
import { botSeat, type Seat } from '../../../match/seats';
import { bindingsOf, steeringNames } from '../../../settings/bindings';
import type { Parent } from '../../context';
import type { GameFlow } from '../../game-flow';
import type { GameMode } from '../../game-mode';
import { type Extras, mainMode } from '../main-game';
import { tableScreen } from './table';

const FINAL_BOARD_MS = 800;
/** A round with an outside bot cannot go on without it. */
const OUTSIDE_SLOT = 'arena/file';

export function arenaMode(flow: GameFlow, parent: Parent, { rival }: Extras): GameMode {
  const main = mainMode(flow, 'arena', parent);
  const { choices: chosen } = flow.context.player.memory;
  const { handset, player } = flow.context;
  const seats = ({ choices }: { choices: Choices }): Seat[] => {
    const people = keyboardSeatsIn(choices);
    const keyNames = steeringNames(bindingsOf(player.settings));
    return Array.from({ length: seatsOf('arena', choices) }, (_, seat) => {
      const name = seatName(seat, rival ? { ...choices, [AGAINST]: USUAL_BOT } : choices);
      if (rival && seat === 1) return rival;
      if (!people.includes(seat)) return botSeat(name, createBot(botIn(choices) ?? USUAL_BOT));
      return { name: people.length > 1 ? keyNames[seat] : name, isAtKeyboard: true };
    });
  };
  return {
    ...main,
    ...(rival && {
      slot: OUTSIDE_SLOT,
      isRanked: false,
      menu: () => ({
        ...main.menu(),
        items: main.menu().items.filter(({ label }) => label !== findChoice('arena', AGAINST)?.label),
      }),
      setup: () => ({ ...main.setup(), choices: withoutOpponent(chosen.arena) }),
    }),
    seats,
    finalBoardMs: FINAL_BOARD_MS,
    resultPage: (match) =>
      tableScreen({
        match,
        names: seats(match.setup).map(({ name }) => name),
        ownSeats: keyboardSeatsIn(match.setup.choices),
        softKey: 'Again',
        select: () => flow.newGame(),
        back: () => handset.answer(flow.menu()),
      }),
  };
}
