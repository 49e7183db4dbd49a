// snake3310 verify FILE...
import { formatStopwatch } from '../../core/format';
import { printable } from '../../core/text';
import { GAMES, seatsOf } from '../../games/catalogue';
import { describeGoal } from '../../match/goal';
import { verify } from '../../match/verify';
import { FAILURE, UserError } from '../errors';
import { openRecording } from '../files';
import { printError, printLine } from '../print';

async function verifyFile(path: string): Promise<number> {
  const { name, recording } = await openRecording(path);
  const { match, falseClaims } = verify(recording);
  const { seat = 0, names } = recording;
  const { outcome, score, length, ms, contacts } = match.resultOf(seat);
  const who = names ? `${printable(names[seat])} in seat ${seat} ` : seat > 0 ? `seat ${seat} ` : '';
  const { game } = recording.setup;
  const truth = [GAMES[game].name, who + outcome, `score ${score}`, `length ${length}`, `time ${formatStopwatch(ms)}`];
  if (match.resignedSeat !== undefined) truth.push('given up');
  if (seatsOf(game) > 1)
    truth.push(
      `${match.game.standings ? 'scores' : 'rounds'} ${match.world.snakes.map(({ tally }) => tally.score).join('-')}`,
    );
  if (contacts > 0) truth.push(`contacts ${contacts}`);
  if (recording.setup.goal) truth.push(`goal ${describeGoal(recording.setup.goal)}`);
  if (recording.setup.plan) truth.push('in a maze of its own');
  const claims = falseClaims.map((field) => `${field} ${recording.result[field]}`).join(', ');
  printLine(
    `${printable(name)}: ${truth.join(', ')}: ${claims ? `MISMATCH, the file claims ${claims}${seat > 0 ? ' for seat 0' : ''}` : 'ok'}`,
  );
  return claims ? FAILURE : 0;
}

/** Every file is checked, whatever is wrong with the others. */
export async function verifyFiles(paths: readonly string[]): Promise<void> {
  let worst = 0;
  for (const path of paths) {
    const exitCode = await verifyFile(path).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      printError(error.message);
      return error.exitCode;
    });
    worst = Math.max(worst, exitCode);
  }
  process.exitCode = worst;
}
