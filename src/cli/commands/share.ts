// snake3310 share [RECORDING] [--game GAME] [--json] [--plain]
import { localToday } from '../../app/today';
import { FormatError } from '../../core/schema';
import type { GameId } from '../../games/catalogue';
import { shareGame } from '../../progress/share';
import { showsEmoji } from '../../terminal/capabilities';
import { FAILURE, UserError } from '../errors';
import { findRecording } from '../files';
import { printJson, printLine } from '../print';

interface ShareFlags {
  readonly game?: GameId;
  readonly json?: boolean;
  readonly plain?: boolean;
}

export async function share(source: string | undefined, flags: ShareFlags): Promise<void> {
  const recording = await findRecording(source, flags.game);
  try {
    const { text, code } = shareGame(recording, {
      today: localToday(),
      hasEmoji: !flags.plain && showsEmoji(process.env),
    });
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
