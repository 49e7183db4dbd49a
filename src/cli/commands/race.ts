// snake3310 race [FILE|last|best]
import { runPhone } from '../run-phone';
import type { StageFlags } from '../stage';
import { findRecording } from '../stored';

export function race(source: string | undefined, flags: StageFlags): Promise<void> {
  return runPhone({ opening: { at: 'race', run: findRecording(source, 'snake2') } }, flags);
}
