// Everyone who has a key on this host: a folder each, and an index of them in memory. Nothing enters the index before it
// is on the disk, so whatever a visitor is shown outlasts a kill.
import { promises as fs } from 'node:fs';
import { join } from 'node:path';
import type { Recording } from '../match/recording';
import { printRecording } from '../match/recording-format';
import { namingUnusable } from '../storage/document-format';
import { FileError, reasonOf, unlessMissing } from '../storage/errors';
import { JsonFile, type Warn } from '../storage/json-file';
import { readRecordingFile } from '../storage/recordings';
import type { Quota } from '../storage/saves';
import { makeDirectory, replaceFile } from '../storage/write';
import type { Disk } from './disk';
import { nameFor } from './names';
import { LADDER, type Player, PLAYER_FILE, readPlayer, withPlayer } from './player-file';

const PLAYER_ID = /^[0-9a-f]{32}$/;
const BEING_REMOVED = '.removed';

export interface Identity {
  readonly id: string;
  readonly fingerprint: string;
}

export class Players {
  /** Goes up at each change to an entry. */
  revision = 0;
  private readonly byId = new Map<string, Player>();
  /** By the name in lower case, since the LCD's small print has only capitals. */
  private readonly owners = new Map<string, string>();
  private readonly queues = new Map<string, Promise<unknown>>();

  private constructor(
    private readonly directory: string,
    readonly disk: Disk,
    private readonly warn: Warn,
  ) {}

  static async open(data: string, disk: Disk, warn: Warn): Promise<Players> {
    const players = new Players(join(data, 'players'), disk, warn);
    for (const name of ((await fs.readdir(players.directory).catch(unlessMissing)) ?? []).sort()) {
      if (PLAYER_ID.test(name)) await players.load(name);
      else if (name.endsWith(BEING_REMOVED)) await fs.rm(players.homeOf(name), { recursive: true, force: true });
    }
    return players;
  }

  get all(): Player[] {
    return [...this.byId.values()];
  }

  find(id: string): Player | undefined {
    return this.byId.get(id);
  }

  named(name: string): Player | undefined {
    return this.byId.get(this.owners.get(name.toLowerCase()) ?? '');
  }

  homeOf(id: string): string {
    return join(this.directory, id);
  }

  quotaOf(id: string): Quota {
    return { within: (write) => this.disk.within(this.homeOf(id), write) };
  }

  /** A new key gets a name. Rejects, with the cause, if that cannot be kept. */
  admit({ id, fingerprint }: Identity, wanted: string): Promise<Player> {
    return this.serially(id, async () => {
      const known = this.byId.get(id);
      if (known) return known;
      const name = nameFor(wanted, (other) => this.owners.has(other.toLowerCase()));
      this.owners.set(name.toLowerCase(), id);
      try {
        const player = { id, name, fingerprint, joined: new Date().toISOString(), entries: {} };
        return await this.disk.within(this.homeOf(id), () => this.write(player, {}));
      } catch (error) {
        this.owners.delete(name.toLowerCase());
        throw error;
      }
    });
  }

  /** `change` gives the entries to set or remove, each of which is of this recording. Resolves to whether it gave any. */
  enter(id: string, recording: Recording, change: (player: Player) => Player['entries'] | undefined): Promise<boolean> {
    return this.serially(id, async () => {
      const player = this.byId.get(id);
      const changes = player && change(player);
      if (!changes) return false;
      const keep = async (): Promise<void> => {
        await makeDirectory(join(this.homeOf(id), 'board'));
        for (const entry of Object.values(changes))
          if (entry) await replaceFile(this.recordingPath(id, entry.id), printRecording(recording));
        await this.write(player, changes);
        for (const key of Object.keys(changes)) {
          const old = player.entries[key];
          if (old) await fs.rm(this.recordingPath(id, old.id), { force: true });
        }
      };
      // A full disk must not shield a rating from a loss.
      if (LADDER in changes) await keep().finally(() => this.disk.measure(this.homeOf(id)));
      else await this.disk.within(this.homeOf(id), keep);
      return true;
    });
  }

  /** Only what an entry names is opened, so no id can be a path. */
  findRecording(recordingId: string): Recording | undefined {
    const owner = this.all.find(({ entries }) => Object.values(entries).some((entry) => entry?.id === recordingId));
    try {
      return owner && readRecordingFile(this.recordingPath(owner.id, recordingId));
    } catch (error) {
      this.warn(`the recording ${recordingId} cannot be read: ${reasonOf(error)}`);
      return undefined;
    }
  }

  /** Renamed first, so that a kill leaves the player whole or gone. */
  remove({ id, name }: Player): Promise<void> {
    return this.serially(id, async () => {
      const home = this.homeOf(id);
      await fs.rename(home, home + BEING_REMOVED).catch(unlessMissing);
      this.byId.delete(id);
      this.owners.delete(name.toLowerCase());
      this.revision++;
      await fs.rm(home + BEING_REMOVED, { recursive: true, force: true });
      await this.disk.measure(home);
    });
  }

  async flush(): Promise<void> {
    while (this.queues.size > 0) await Promise.all(this.queues.values());
  }

  private recordingPath(id: string, recordingId: string): string {
    return join(this.homeOf(id), 'board', `${recordingId}.json`);
  }

  private async load(id: string): Promise<void> {
    const file = new JsonFile(this.homeOf(id), PLAYER_FILE, this.warn);
    try {
      const player = namingUnusable(file.path, this.warn, (unusable) => readPlayer(id, file.peek(), unusable));
      if (this.owners.has(player.name.toLowerCase())) throw new FileError(`another player has the name ${player.name}`);
      this.owners.set(player.name.toLowerCase(), id);
      this.byId.set(id, player);
    } catch (error) {
      this.warn(`${file.path} is left as it is and not used: ${reasonOf(error)}`);
    }
    await this.disk.measure(this.homeOf(id));
  }

  /** Entries in the index that the file has lost, as when it was damaged, go back in. */
  private async write(player: Player, changes: Player['entries']): Promise<Player> {
    const file = new JsonFile(this.homeOf(player.id), PLAYER_FILE, (message) =>
      this.warn(`${player.name}: ${message}`),
    );
    const saved = await file
      .update((stored) => withPlayer(stored, player, { ...player.entries, ...changes }))
      .catch((error) => {
        this.warn(`${player.name}: Cannot save ${PLAYER_FILE.name}: ${reasonOf(error)}.`);
        throw error;
      });
    const changed = readPlayer(player.id, saved);
    this.byId.set(player.id, changed);
    if (Object.keys(changed.entries).length > 0) this.revision++;
    return changed;
  }

  private serially<T>(id: string, work: () => Promise<T>): Promise<T> {
    const result = (this.queues.get(id) ?? Promise.resolve()).then(work);
    const settled = result
      .catch(() => undefined)
      .then(() => {
        if (this.queues.get(id) === settled) this.queues.delete(id);
      });
    this.queues.set(id, settled);
    return result;
  }
}
