// snake3310 share [RECORDING] [--game GAME] [--json]
import { today } from '../../app/today';
import { FormatError } from '../../core/schema';
import type { GameId } from '../../games/catalogue';
import { shareGame } from '../../progress/share';
import { FAILURE, UserError } from '../errors';
import { findRecording } from '../files';
import { printJson, printLine } from '../print';

export function share(source: string | undefined, flags: { readonly game?: GameId; readonly json?: boolean }): void {
  const recording = findRecording(source, flags.game);
  try {
    const { text, code } = shareGame(recording, today());
    if (flags.json) printJson({ text, code });
    else printLine(text);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new UserError(
      `cannot share this game: ${error.message}; "snake3310 export -o game.json" writes it whole`,
      FAILURE,
    );
  }
}
