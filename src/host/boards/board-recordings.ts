// The recordings of the boards' entries. Only what an entry names is opened, so no id can be a path.
import type { Recording } from '../../match/recording';
import { reasonOf } from '../../storage/errors';
import { readRecordingFile } from '../../storage/recordings';
import { type Account, recordingsOf } from '../players/player-file';
import type { Players } from '../players/players';

/** A long recording is slow to read and large in memory, so those who watch it share one copy. */
const KEPT = 8;

export class BoardRecordings {
  /** Both players of a duel hold its recording. */
  private readonly holders = new Map<string, readonly string[]>();
  /** The latest used is last. */
  private readonly kept = new Map<string, Recording>();

  constructor(private readonly players: Players) {
    for (const player of players.all) this.follow(undefined, player);
    players.watch((before, after) => this.follow(before, after));
  }

  find(id: string): Recording | undefined {
    const { players, kept } = this;
    const holder = this.holders.get(id)?.at(0);
    if (holder === undefined) return undefined;
    try {
      const recording = kept.get(id) ?? readRecordingFile(players.recordingPath(holder, id));
      kept.delete(id);
      kept.set(id, recording);
      for (const oldest of [...kept.keys()].slice(0, -KEPT)) kept.delete(oldest);
      return recording;
    } catch (error) {
      players.warn(`the recording ${id} cannot be read: ${reasonOf(error)}`);
      return undefined;
    }
  }

  private follow(before: Account | undefined, after: Account | undefined): void {
    const { holders } = this;
    for (const id of before ? recordingsOf(before) : []) {
      const others = holders.get(id)?.filter((holder) => holder !== before?.id) ?? [];
      if (others.length > 0) holders.set(id, others);
      else holders.delete(id);
    }
    if (after) for (const id of recordingsOf(after)) holders.set(id, [...(holders.get(id) ?? []), after.id]);
  }
}
