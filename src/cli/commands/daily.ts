// snake3310 daily
import { runPhone, type StageFlags } from '../stage';

export function daily(flags: StageFlags): Promise<void> {
  return runPhone({ opening: { at: 'daily' } }, flags);
}
