// snake3310 race [FILE|last|best] [--game GAME]
import type { GameId } from '../../games/catalogue';
import { canBeRaced } from '../../match/ghost';
import { UserError } from '../errors';
import { runPhone, type StageFlags } from '../stage';
import { findRecording } from '../files';

export function race(source: string | undefined, flags: StageFlags & { readonly game?: GameId }): Promise<void> {
  const recording = findRecording(source, flags.game, canBeRaced);
  if (!canBeRaced(recording.setup.game)) throw new UserError('a duel cannot be raced; "snake3310 replay" shows it');
  return runPhone({ opening: { at: 'race', recording } }, flags);
}
