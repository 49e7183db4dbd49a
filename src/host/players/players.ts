// Everyone who has a key on this host: a folder each, and an index of them in memory. Nothing enters the index before it
// is on the disk, so whatever a visitor is shown outlasts a kill.
import { randomBytes } from 'node:crypto';
import { promises as fs } from 'node:fs';
import { join } from 'node:path';
import { today } from '../../app/today';
import { weekOf } from '../../core/days';
import { WorkQueue } from '../../core/work-queue';
import type { Recording } from '../../match/recording';
import { printRecording } from '../../match/recording-format';
import { reportingUnusable } from '../../storage/document-format';
import { FileError, reasonOf, unlessMissing } from '../../storage/errors';
import { JsonFile, type Warn } from '../../storage/json-file';
import type { Quota } from '../../storage/saves';
import { makeDirectory, replaceFile } from '../../storage/write';
import type { Disk } from './disk';
import type { HostFile } from './host-file';
import { lookOf, nameFor } from './names';
import { type Account, type AccountChange, PLAYER_FILE, readAccount, recordingsOf, withAccount } from './player-file';

const PLAYER_ID = /^[0-9a-f]{32}$/;
const BEING_REMOVED = '.removed';

/** Names one SSH key. */
export interface Identity {
  readonly id: string;
  readonly fingerprint: string;
}

/** A new player has no `before`, and a removed one no `after`. */
export type AccountListener = (before: Account | undefined, after: Account | undefined) => void;

/** Keeps a name that has been freed for the player who had it. */
export type NameHolds = Pick<HostFile, 'holdsOn' | 'hold'>;

export class Players {
  private readonly byId = new Map<string, Account>();
  /** By the name in lower case, since the LCD's small print has only capitals. */
  private readonly idsByName = new Map<string, string>();
  /** Names that are stored may look alike, though no such name can be chosen. A name that is being written is here too. */
  private readonly looks = new Map<string, string[]>();
  private readonly idsByKey = new Map<string, string>();
  private readonly listeners: AccountListener[] = [];
  private readonly queues = new Map<string, WorkQueue>();

  private constructor(
    private readonly directory: string,
    readonly disk: Disk,
    private readonly holds: NameHolds,
    readonly warn: Warn,
  ) {}

  static async open(data: string, disk: Disk, holds: NameHolds, warn: Warn): Promise<Players> {
    const players = new Players(join(data, 'players'), disk, holds, warn);
    const names = ((await fs.readdir(players.directory).catch(unlessMissing)) ?? []).sort();
    const ids = names.filter((name) => PLAYER_ID.test(name));
    const week = weekOf(today());
    for (const id of ids) players.load(id, week);
    for (const name of names)
      if (name.endsWith(BEING_REMOVED)) await fs.rm(players.homeOf(name), { recursive: true, force: true });
    disk.survey(ids, (id) => players.homeOf(id));
    return players;
  }

  get all(): Account[] {
    return [...this.byId.values()];
  }

  find(id: string): Account | undefined {
    return this.byId.get(id);
  }

  named(name: string): Account | undefined {
    return this.byId.get(this.idsByName.get(name.toLowerCase()) ?? '');
  }

  /** The player who has the name, or for whom it is held. */
  knownAs(name: string): Account | undefined {
    const hold = this.holds.holdsOn(name).findLast((each) => each.name.toLowerCase() === name.toLowerCase());
    return this.named(name) ?? this.byId.get(hold?.playerId ?? '');
  }

  /** Whether it is, looks like or has lately been the name of anyone but this player. */
  isTaken(name: string, id: string): boolean {
    const holders = this.holds.holdsOn(name).map(({ playerId }) => playerId);
    return [...(this.looks.get(lookOf(name)) ?? []), ...holders].some((other) => other !== id);
  }

  /** For a visitor's own choice. The owner may also give back a name that they have barred. */
  mayChoose(name: string, id: string): boolean {
    return !this.isTaken(name, id) && !this.holds.holdsOn(name).some(({ isBarred }) => isBarred);
  }

  /** Whether the key has never been a player here. One that was linked to another and unlinked again has. */
  isNew({ id, fingerprint }: Identity): boolean {
    return !this.withKey(fingerprint) && this.find(id)?.keys.length !== 0;
  }

  withKey(fingerprint: string): Account | undefined {
    return this.byId.get(this.idsByKey.get(fingerprint) ?? '');
  }

  homeOf(id: string): string {
    return join(this.directory, id);
  }

  recordingPath(id: string, recordingId: string): string {
    return join(this.homeOf(id), 'board', `${recordingId}.json`);
  }

  quotaOf(id: string): Quota {
    return { within: (write) => this.disk.within(this.homeOf(id), write) };
  }

  watch(listener: AccountListener): void {
    this.listeners.push(listener);
  }

  /** A new key gets a name. Rejects, with the cause, if that cannot be kept. */
  admit({ id: keyId, fingerprint }: Identity, wanted: string): Promise<Account> {
    return this.serially(keyId, async () => {
      const [known, former] = [this.withKey(fingerprint), this.byId.get(keyId)];
      if (known) return known;
      // The key has been linked to another player and unlinked again.
      if (former?.keys.length === 0) return this.write(former, { keys: [fingerprint] });
      const id = former ? randomBytes(16).toString('hex') : keyId;
      const name = nameFor(wanted, (other) => !this.mayChoose(other, id));
      const joined = new Date().toISOString();
      const player = { id, name, fingerprint, keys: [fingerprint], joined, entries: {}, rivals: {} };
      return this.holdingName(name, id, () => this.disk.within(this.homeOf(id), () => this.write(player, {})));
    });
  }

  /** The name must be valid. Resolves to whether it was free. */
  async rename(id: string, name: string): Promise<boolean> {
    const player = this.find(id);
    if (!player || this.isTaken(name, id)) return false;
    return this.holdingName(name, id, async () => {
      await this.holds.hold(player);
      return this.update(id, () => ({ name }));
    });
  }

  /** Every new entry that `change` gives must be of the recording. Resolves to whether it gave any change. */
  update(id: string, change: (player: Account) => AccountChange | undefined, recording?: Recording): Promise<boolean> {
    return this.serially(id, async () => {
      const player = this.byId.get(id);
      const changes = player && change(player);
      if (!changes) return false;
      const keep = async (): Promise<void> => {
        const entry = Object.values(changes.entries ?? {}).find(Boolean);
        if (recording && entry) {
          await makeDirectory(join(this.homeOf(id), 'board'));
          await replaceFile(this.recordingPath(id, entry.result.id), printRecording(recording));
        }
        const kept = recordingsOf(await this.write(player, changes));
        for (const old of recordingsOf(player))
          if (!kept.has(old)) await fs.rm(this.recordingPath(id, old), { force: true });
      };
      // A full disk must not shield a rating from a loss or an entry from being struck, or keep a stolen key linked.
      if (!recording || (changes.entries && 'ladder' in changes.entries))
        await keep().finally(() => this.disk.measure(this.homeOf(id)));
      else await this.disk.within(this.homeOf(id), keep);
      return true;
    });
  }

  /** Renamed first, so that a kill leaves the player whole or gone. */
  remove(id: string): Promise<void> {
    return this.serially(id, async () => {
      const [home, player] = [this.homeOf(id), this.find(id)];
      if (player) await this.holds.hold(player);
      await fs.rename(home, home + BEING_REMOVED).catch(unlessMissing);
      this.index(id, undefined);
      await fs.rm(home + BEING_REMOVED, { recursive: true, force: true });
      await this.disk.measure(home);
    });
  }

  async flush(): Promise<void> {
    for (const queue of this.queues.values()) await queue.drain();
  }

  /** Keeps anyone else from taking the name while it is being written. */
  private async holdingName<T>(name: string, id: string, write: () => Promise<T>): Promise<T> {
    this.addLook(name, id);
    return write().finally(() => this.removeLook(name, id));
  }

  private addLook(name: string, id: string): void {
    this.looks.set(lookOf(name), [...(this.looks.get(lookOf(name)) ?? []), id]);
  }

  private removeLook(name: string, id: string): void {
    const ids = this.looks.get(lookOf(name)) ?? [];
    ids.splice(ids.indexOf(id), 1);
    if (ids.length === 0) this.looks.delete(lookOf(name));
  }

  private index(id: string, player: Account | undefined): void {
    const before = this.byId.get(id);
    if (before) {
      this.idsByName.delete(before.name.toLowerCase());
      this.removeLook(before.name, id);
    }
    for (const key of before?.keys ?? []) if (this.idsByKey.get(key) === id) this.idsByKey.delete(key);
    if (player) {
      this.byId.set(id, player);
      this.idsByName.set(player.name.toLowerCase(), id);
      this.addLook(player.name, id);
      for (const key of player.keys) this.idsByKey.set(key, id);
    } else this.byId.delete(id);
    for (const listener of this.listeners) listener(before, player);
  }

  private load(id: string, week: string): void {
    const file = new JsonFile(this.homeOf(id), PLAYER_FILE, this.warn);
    try {
      const player = reportingUnusable(file.path, this.warn, (unusable) =>
        readAccount(id, file.peek(), week, unusable),
      );
      if (this.named(player.name)) throw new FileError(`another player has the name ${player.name}`);
      this.index(id, player);
    } catch (error) {
      this.warn(`${file.path} is left as it is and not used: ${reasonOf(error)}`);
    }
  }

  private async write(player: Account, change: AccountChange): Promise<Account> {
    const file = new JsonFile(this.homeOf(player.id), PLAYER_FILE, (message) =>
      this.warn(`${player.name}: ${message}`),
    );
    const saved = await file
      .update((stored) => withAccount(stored, player, change))
      .catch((error) => {
        this.warn(`${player.name}: Cannot save ${PLAYER_FILE.name}: ${reasonOf(error)}.`);
        throw error;
      });
    const changed = readAccount(player.id, saved, weekOf(today()));
    this.index(player.id, changed);
    return changed;
  }

  private serially<T>(id: string, work: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(id) ?? new WorkQueue();
    this.queues.set(id, queue);
    return queue.add(work).finally(() => queue.isIdle && this.queues.delete(id));
  }
}
