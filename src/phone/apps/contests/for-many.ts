// The menu of a game for more than two, such as Arena. It ends in a table.
import type { GameId } from '../../../games/catalogue';
import { keyboardSeatsIn } from '../../../match/line-up';
import type { GameFlow } from '../../game-flow';
import type { SavedMode } from '../../game-mode';
import type { Extras } from '../main-game';
import { contestMode } from './contest';
import { tableScreen } from './table';

const FINAL_BOARD_MS = 800;

export function modeForMany(flow: GameFlow, game: GameId, { rival }: Extras): SavedMode {
  const contest = contestMode(flow, game, rival);
  return {
    ...contest,
    counting: () => ({ isInTable: !rival }),
    finale: (match) => ({
      stillMs: FINAL_BOARD_MS,
      page: tableScreen({
        match,
        names: contest.seats(match.setup).map(({ name }) => name),
        ownSeats: keyboardSeatsIn(match.setup),
        softKey: 'Again',
        select: () => flow.newGame(),
        back: () => flow.context.handset.answer(flow.menu()),
      }),
    }),
  };
}
