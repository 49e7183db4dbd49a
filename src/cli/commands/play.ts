// snake3310, and snake3310 play [GAME]
import { type GameId, readChosen } from '../../games/catalogue';
import type { Choices } from '../../games/game';
import { UserError } from '../errors';
import { runPhone } from '../run-phone';
import type { StageFlags } from '../stage';

interface PlayFlags extends StageFlags {
  readonly level?: number;
  readonly maze?: number;
  readonly pace?: string;
  readonly seed?: number;
}

function choicesFrom(game: GameId, { level, maze, pace }: PlayFlags): Choices {
  try {
    return readChosen(game, { level, maze, pace });
  } catch (error) {
    throw new UserError(`--${(error as Error).message}`);
  }
}

/** With no game, Snake II opens at its splash. */
export function play(named: GameId | undefined, flags: PlayFlags): Promise<void> {
  const game = named ?? 'snake2';
  const chosen = { game, choices: choicesFrom(game, flags) };
  return runPhone({ opening: named ? { at: 'menu', game } : { at: 'splash' }, seed: flags.seed, chosen }, flags);
}
