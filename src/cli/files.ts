// Reading the player's files for commands that must not change them.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { quote } from '../core/format';
import type { OnUnusable } from '../core/schema';
import { GAME_IDS, type GameId, GAMES, listNames } from '../games/catalogue';
import { readCode } from '../match/code';
import { codeIn } from '../match/code-text';
import type { Recording } from '../match/recording';
import { MAX_RECORDING_BYTES, readRecording } from '../match/recording-format';
import { emptyProfile, type Profile } from '../progress/profile';
import { rewardsOf } from '../progress/rewards';
import { reportingUnusable } from '../storage/document-format';
import { parseJson } from '../storage/json';
import { type FileFormat, JsonFile } from '../storage/json-file';
import { PROGRESS_FILE, readAchievements } from '../storage/progress-file';
import { gameOfRecording, Recordings } from '../storage/recordings';
import { readRecords, RECORDS_FILE } from '../storage/records-file';
import { readScores, SCORES_FILE } from '../storage/scores-file';
import { isCode } from './codes';
import { FAILURE, UserError, usingPath } from './errors';
import { configDirectory } from './home';
import { readInput } from './input';
import { printError } from './print';

export const ownFile = <T>(format: FileFormat<T>): JsonFile<T> => new JsonFile(configDirectory(), format, printError);
export const ownRecordings = (): Recordings => new Recordings(configDirectory());

export function peek<T, Usable>(format: FileFormat<T>, read: (stored: T, unusable: OnUnusable) => Usable): Usable {
  const file = ownFile(format);
  return usingPath(
    file.path,
    () => reportingUnusable(format.name, printError, (unusable) => read(file.peek(), unusable)),
    FAILURE,
  );
}

export function peekProfile(): Profile {
  return {
    ...peek(PROGRESS_FILE, readAchievements),
    records: peek(RECORDS_FILE, readRecords),
    ...peek(SCORES_FILE, readScores),
  };
}

/** Reads the profile only for what is a reward. */
export function checkUnlocked(kind: string, name: unknown): void {
  if (!rewardsOf(emptyProfile()).lockOn(kind, name)) return;
  const lock = rewardsOf({ ...emptyProfile(), ...peek(PROGRESS_FILE, readAchievements) }).lockOn(kind, name);
  if (lock) throw new UserError(`the ${String(name)} ${kind} is locked until you win ${lock}`);
}

export function recordingIds(game: GameId | undefined): string[] {
  const recordings = ownRecordings();
  return usingPath(recordings.directory, () => recordings.ids(game), FAILURE);
}

/** A name from "replay --list", or an id from "scores --json", works from any directory. */
function fileNamed(source: string): string | undefined {
  const recordings = ownRecordings();
  const kept = basename(source) === source ? [join(recordings.directory, source), recordings.pathOf(source)] : [];
  return [source, ...kept].find((path) => existsSync(path));
}

/** `name` is the source without any text round its code. */
export async function openRecording(source: string): Promise<{ name: string; recording: Recording }> {
  const file = fileNamed(source);
  if (!file && isCode(source))
    return { name: codeIn(source), recording: usingPath('the code', () => readCode(source)) };
  const recording = await readInput(file ?? source, MAX_RECORDING_BYTES, (text) => readRecording(parseJson(text)));
  return { name: source, recording };
}

function pathOf(source: string, game: GameId | undefined, suits: (game: GameId) => boolean): string {
  if (source !== 'last' && source !== 'best') return source;
  const id =
    source === 'last'
      ? recordingIds(game).find(
          (id) => game ?? !GAME_IDS.some((other) => !suits(other) && gameOfRecording(id) === other),
        )
      : peek(SCORES_FILE, readScores).scores[game ?? 'snake2']?.at(0)?.id;
  if (id) return ownRecordings().pathOf(id);
  if (source === 'last' && !game && recordingIds(game).length > 0) {
    const others = GAME_IDS.filter((other) => !suits(other));
    throw new UserError(`the games so far are all ${listNames(others)}, which this command does not take`, FAILURE);
  }
  const kind = game ? `${GAMES[game].name} ` : '';
  throw new UserError(`there is no ${source} ${kind}recording yet; play a game first`, FAILURE);
}

/** `source` is a file, a code, "last" or "best". Without a game, "last" is of any game that `suits` and "best" is Snake II's. */
export async function findRecording(
  source = 'last',
  game?: GameId,
  suits: (game: GameId) => boolean = () => true,
): Promise<Recording> {
  const { recording } = await openRecording(pathOf(source, game, suits));
  const recorded = recording.setup.game;
  if (game && recorded !== game)
    throw new UserError(`${quote(source)} is a recording of ${GAMES[recorded].name}, not of ${GAMES[game].name}`);
  return recording;
}
