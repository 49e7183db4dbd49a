// snake3310 replay [FILE|last|best] [--game GAME] [--list]
import { formatClock } from '../../core/format';
import { type GameId, GAMES } from '../../games/catalogue';
import { configDirectory } from '../../storage/home';
import { Shelf } from '../../storage/shelf';
import { printLine } from '../errors';
import { runPhone } from '../run-phone';
import type { StageFlags } from '../stage';
import { findRecording } from '../stored';
import { paint, printTable } from '../table';

interface ReplayFlags extends StageFlags {
  readonly game?: GameId;
  readonly list?: boolean;
}

function list(game: GameId | undefined): void {
  const shelf = new Shelf(configDirectory());
  const rows = shelf.ids(game).map((id) => {
    const recording = shelf.find(id);
    if (!recording) return { cells: [`${id}.json`, '?', 0, '0:00', 'unreadable'], style: paint.red };
    const { score, ms, outcome } = recording.result;
    return { cells: [`${id}.json`, GAMES[recording.setup.game].name, score, formatClock(ms), outcome] };
  });
  if (rows.length === 0) return printLine('No recordings yet. Every game that you play is recorded.');
  printLine(`In ${shelf.directory}, newest first:`);
  printTable(['File', 'Game', 'Score', 'Time', 'Outcome'], rows);
}

export async function replay(source: string | undefined, flags: ReplayFlags): Promise<void> {
  if (flags.list) list(flags.game);
  else await runPhone({ opening: { at: 'replay', run: findRecording(source, flags.game) } }, flags);
}
