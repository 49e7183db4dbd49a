// The menu of a game for more than two, such as Arena. It ends in a table.
import type { GameId } from '../../../games/catalogue';
import type { GameFlow } from '../../game-flow';
import type { GameMode } from '../../game-mode';
import type { Extras } from '../main-game';
import { contestMode } from './contest';

const FINAL_BOARD_MS = 800;

export function modeForMany(flow: GameFlow, game: GameId, { rival }: Extras): GameMode {
  const contest = contestMode(flow, game, rival);
  return {
    ...contest,
    counting: () => ({ isInTable: !rival }),
    finale: () => ({ stillMs: FINAL_BOARD_MS }),
  };
}
