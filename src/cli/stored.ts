// Reading the player's files for commands that must not change them.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { quote } from '../core/format';
import { type GameId, GAMES } from '../games/catalogue';
import type { Recording } from '../replay/recording';
import { SCORES } from '../storage/formats';
import { configDirectory } from '../storage/home';
import { reasonOf } from '../storage/read';
import { readRecordingFile, Shelf } from '../storage/shelf';
import { type FileFormat, StoredFile } from '../storage/stored-file';
import { FAILURE, printError, UserError } from './errors';

export function storedFile<T>(format: FileFormat<T>): StoredFile<T> {
  return new StoredFile(configDirectory(), format, printError);
}

export function peek<T>(format: FileFormat<T>): T {
  const file = storedFile(format);
  try {
    return file.peek();
  } catch (error) {
    throw new UserError(`cannot use ${file.path}: ${reasonOf(error)}`, FAILURE);
  }
}

export function openRecording(path: string): Recording {
  try {
    // A name from "replay --list" works from any directory.
    const kept = join(new Shelf(configDirectory()).directory, path);
    return readRecordingFile(!existsSync(path) && basename(path) === path && existsSync(kept) ? kept : path);
  } catch (error) {
    throw new UserError(`cannot use ${path}: ${reasonOf(error)}`);
  }
}

function pathOf(source: string, game: GameId | undefined): string {
  if (source !== 'last' && source !== 'best') return source;
  const shelf = new Shelf(configDirectory());
  const id = source === 'last' ? shelf.ids(game).at(0) : peek(SCORES)[game ?? 'snake2']?.at(0)?.id;
  if (id) return shelf.pathOf(id);
  const kind = game ? `${GAMES[game].name} ` : '';
  throw new UserError(`there is no ${source} ${kind}recording yet; play a game first`, FAILURE);
}

/** `source` is a file, "last" or "best". Without a game, "last" is of any game and "best" is Snake II's. */
export function findRecording(source = 'last', game?: GameId): Recording {
  const recording = openRecording(pathOf(source, game));
  const recorded = recording.setup.game;
  if (game && recorded !== game)
    throw new UserError(`${quote(source)} is a recording of ${GAMES[recorded].name}, not of ${GAMES[game].name}`);
  return recording;
}
