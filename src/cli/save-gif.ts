// The phone's Save GIF, which writes into the directory that the game was started in.
import { resolve } from 'node:path';
import { FormatError } from '../core/schema';
import { gifChunks } from '../export/gif';
import { writeExport } from '../export/write-export';
import type { Recording } from '../match/recording';
import type { Settings } from '../settings/settings';
import { reasonOf } from '../storage/errors';
import { freePath } from '../storage/write';

const SCALE = 6;

export interface SavedGif {
  readonly isSaved: boolean;
  /** What the player is told. */
  readonly note: string;
}

/** It never replaces a file. */
export async function saveGif(recording: Recording, { theme, cover }: Settings): Promise<SavedGif> {
  const stem = `snake3310-${recording.setup.game}-${recording.result.score}`;
  try {
    const path = freePath(resolve(stem), 'gif');
    const chunks = gifChunks(recording, { theme, cover, scale: SCALE, look: 'lcd' }, { hasEndCard: true });
    await writeExport(path, chunks, { force: false });
    return { isSaved: true, note: `Saved ${path}` };
  } catch (error) {
    const where = error instanceof FormatError ? '' : ' in this directory';
    return { isSaved: false, note: `Cannot save the GIF${where}: ${reasonOf(error)}.` };
  }
}
