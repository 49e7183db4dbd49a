// snake3310 race [FILE|last|best]
import { runPhone, type StageFlags } from '../stage';
import { findRecording } from '../files';

export function race(source: string | undefined, flags: StageFlags): Promise<void> {
  return runPhone({ opening: { at: 'race', recording: findRecording(source, 'snake2') } }, flags);
}
