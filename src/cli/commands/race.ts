// snake3310 race [FILE|last|best] [--game GAME]
import { canBeRaced, type GameId, GAMES } from '../../games/catalogue';
import { UserError } from '../errors';
import { findRecording, recordingIds } from '../files';
import { runPhone, type ScreenFlags } from '../screen';

export async function race(source: string | undefined, flags: ScreenFlags & { readonly game?: GameId }): Promise<void> {
  const recording = await findRecording(source, flags.game, canBeRaced);
  const { contest } = GAMES[recording.setup.game];
  if (contest) throw new UserError(`a ${contest.noun} cannot be raced; "snake3310 replay" shows it`);
  const isOwn = ['last', 'best', ...recordingIds(undefined)].includes(source ?? 'last');
  return runPhone({ opening: { at: 'race', recording: { ...recording, isOwn } } }, flags);
}
