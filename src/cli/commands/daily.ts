// snake3310 daily
import { runPhone } from '../run-phone';
import type { StageFlags } from '../stage';

export function daily(flags: StageFlags): Promise<void> {
  return runPhone({ opening: { at: 'daily' } }, flags);
}
