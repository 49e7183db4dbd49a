// snake3310 replay [FILE|last|best] [--game GAME] [--list]
import { formatClock } from '../../core/format';
import { printable } from '../../core/text';
import { type GameId, GAMES } from '../../games/catalogue';
import { type Setup, setupKey } from '../../match/recording';
import { CHALLENGES } from '../../progress/challenge-table';
import { findRecording, ownRecordings, recordingIds } from '../files';
import { printLine } from '../print';
import { runPhone, type ScreenFlags } from '../screen';
import { paint, printTable } from '../table';

interface ReplayFlags extends ScreenFlags {
  readonly game?: GameId;
  readonly list?: boolean;
}

/** Only challenges and Dailies have goals. */
function occasionOf(setup: Setup): string {
  const challenge = CHALLENGES.find((config) => setupKey(config.setup) === setupKey(setup));
  if (challenge) return `Challenge: ${challenge.name}`;
  if (setup.against) return `Against ${setup.against}`;
  return setup.goal ? 'Daily' : setup.plan ? 'Own maze' : '';
}

function list(game: GameId | undefined): void {
  const recordings = ownRecordings();
  const rows = recordingIds(game).map((id) => {
    const recording = recordings.find(id);
    if (!recording) return { cells: [`${id}.json`, '?', 0, '0:00', 'unreadable', ''], style: paint.red };
    const { score, ms, outcome } = recording.result;
    return {
      cells: [
        `${id}.json`,
        GAMES[recording.setup.game].name,
        score,
        formatClock(ms),
        outcome,
        occasionOf(recording.setup),
      ],
    };
  });
  if (rows.length === 0) return printLine('No recordings yet. Every game that you play is recorded.');
  printLine(`In ${printable(recordings.directory)}, newest first:`);
  printTable(['File', 'Game', 'Score', 'Time', 'Outcome', ''], rows);
}

export async function replay(source: string | undefined, flags: ReplayFlags): Promise<void> {
  if (flags.list) list(flags.game);
  else await runPhone({ opening: { at: 'replay', recording: await findRecording(source, flags.game) } }, flags);
}
