// snake3310, and snake3310 play [GAME]
import type { GameId } from '../../games/catalogue';
import { choicesFrom } from '../choice-flags';
import { runPhone, type StageFlags } from '../stage';

/** With no game, Snake II opens at its splash. */
export function play(named: GameId | undefined, flags: StageFlags & { readonly seed?: number }): Promise<void> {
  const game = named ?? 'snake2';
  const chosen = { game, choices: choicesFrom(game, flags) };
  return runPhone({ opening: named ? { at: 'menu', game } : { at: 'splash' }, seed: flags.seed, chosen }, flags);
}
