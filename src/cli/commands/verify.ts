// snake3310 verify FILE...
import { formatStopwatch, printable } from '../../core/format';
import { GAMES } from '../../games/catalogue';
import { verify } from '../../replay/recording';
import { FAILURE, printError, printLine, UserError } from '../errors';
import { openRecording } from '../stored';

function verifyFile(path: string): number {
  const recording = openRecording(path);
  const { result, falseClaims } = verify(recording);
  const { outcome, score, length, ms, contacts } = result;
  const truth = [
    GAMES[recording.setup.game].name,
    outcome,
    `score ${score}`,
    `length ${length}`,
    `time ${formatStopwatch(ms)}`,
  ];
  if (contacts > 0) truth.push(`contacts ${contacts}`);
  const claims = falseClaims.map((field) => `${field} ${recording.result[field]}`).join(', ');
  printLine(`${printable(path)}: ${truth.join(', ')}: ${claims ? `MISMATCH, the file claims ${claims}` : 'ok'}`);
  return claims ? FAILURE : 0;
}

/** Every file is checked, whatever is wrong with the others. */
export function verifyFiles(paths: readonly string[]): void {
  const exitCodes = paths.map((path) => {
    try {
      return verifyFile(path);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      printError(error.message);
      return error.exitCode;
    }
  });
  process.exitCode = Math.max(...exitCodes);
}
