// The phone's Save GIF, which writes into the directory that the game was started in.
import { resolve } from 'node:path';
import { gifChunks } from '../export/gif';
import { writeExport } from '../export/write-export';
import type { Recording } from '../match/recording';
import type { Settings } from '../settings/settings';
import { reasonOf } from '../storage/errors';
import { freePath } from '../storage/write';

const SCALE = 6;

/** Resolves to what the player is told. It never replaces a file. */
export async function saveGif(recording: Recording, { theme, cover }: Settings): Promise<string> {
  const stem = `snake3310-${recording.setup.game}-${recording.result.score}`;
  try {
    const path = freePath(resolve(stem), 'gif');
    const chunks = gifChunks(recording, { theme, cover, scale: SCALE, look: 'lcd' }, { hasEndCard: true });
    await writeExport(path, chunks, { force: false });
    return `Saved ${path}`;
  } catch (error) {
    return `Cannot save the GIF in this directory: ${reasonOf(error)}.`;
  }
}
