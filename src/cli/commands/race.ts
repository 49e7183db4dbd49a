// snake3310 race [FILE|last|best] [--game GAME]
import type { GameId } from '../../games/catalogue';
import { runPhone, type StageFlags } from '../stage';
import { findRecording } from '../files';

export function race(source: string | undefined, flags: StageFlags & { readonly game?: GameId }): Promise<void> {
  return runPhone({ opening: { at: 'race', recording: findRecording(source, flags.game) } }, flags);
}
