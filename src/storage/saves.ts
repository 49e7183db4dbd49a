// Keeps a player's belongings and a config directory in step. Writes are queued, so nothing waits for a disk or a lock.
// What cannot be saved is reported, and tried again at the next save.
import { isDeepStrictEqual as same } from 'node:util';
import type { Unusable } from '../core/schema';
import { GAME_IDS, type GameId } from '../games/catalogue';
import type { Recording } from '../match/recording';
import type { PhoneEvent } from '../phone/events';
import { Memory } from '../phone/memory';
import { mergeAchievements, type Profile } from '../progress/profile';
import { type Played, withGame } from '../progress/records';
import { addToTable, type ScoreEntry } from '../progress/scores';
import type { SettingName, Settings } from '../settings/settings';
import { namingUnusable } from './document-format';
import { reasonOf } from './errors';
import { JsonFile, type Warn } from './json-file';
import type { Keeper } from './keeper';
import { MazeFolder } from './maze-folder';
import { joinState, PHONE_FILES, type PhoneState, readPhone, splitState, withPhoneChanges } from './phone-file';
import { PROGRESS_FILE, readAchievements, withAchievements } from './progress-file';
import { newRecordingId, Recordings } from './recordings';
import { readRecords, RECORDS_FILE, withPlayed } from './records-file';
import { readScores, SCORES_FILE, withScore } from './scores-file';
import { assign, SETTINGS_FILE } from './settings-file';

/** A limit on the room that the directory may take. */
export interface Quota {
  /** Runs a write, or throws why there is no room for it. */
  within(write: () => Promise<void>): Promise<void>;
}

export class Saves implements Keeper {
  readonly memory: Memory;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly mazes: MazeFolder;

  private readonly recordings: Recordings;
  private readonly files;
  private queue = Promise.resolve();
  private isQueued = false;

  /** The phone as this copy last read or wrote it, and as it is to be written. */
  private readonly known: PhoneState[];
  private wanted: PhoneState;
  private readonly unsavedRecordings = new Map<string, Recording>();
  private readonly unsavedScores = new Map<ScoreEntry, GameId>();
  private readonly unsavedSettings = new Set<SettingName | 'name'>();
  private unsavedGames: readonly Played[] = [];
  private achievementsUnsaved = false;
  private pruneOwed = false;

  /** Reads the files. With `readOnly`, for watching, nothing is ever written or moved. */
  constructor(
    home: string,
    private readonly warn: Warn,
    private readonly readOnly = false,
    private readonly quota?: Quota,
  ) {
    this.recordings = new Recordings(home);
    this.mazes = new MazeFolder(home, () => this.queueWrite());
    this.files = {
      records: new JsonFile(home, RECORDS_FILE, warn),
      settings: new JsonFile(home, SETTINGS_FILE, warn),
      phone: PHONE_FILES.map((format) => new JsonFile(home, format, warn)),
      scores: new JsonFile(home, SCORES_FILE, warn),
      progress: new JsonFile(home, PROGRESS_FILE, warn),
    };
    const { settings, problems } = this.load(this.files.settings, (stored) => stored);
    for (const problem of problems) warn(`${SETTINGS_FILE.name}: ${problem}.`);
    this.settings = settings;
    const phone = joinState(this.files.phone.map((file) => this.load(file, readPhone)));
    this.memory = new Memory(phone);
    this.profile = {
      ...this.load(this.files.progress, readAchievements),
      records: this.load(this.files.records, readRecords),
      scores: {},
    };
    this.adoptScores(this.load(this.files.scores, readScores));
    this.wanted = this.phoneState(phone.muted);
    this.known = splitState(this.wanted);
  }

  get muted(): boolean {
    return this.wanted.muted;
  }

  /** Leaves the games as they were last saved, since one may be running. */
  setMuted(muted: boolean): void {
    this.wanted = { ...this.wanted, muted };
    this.queueWrite();
  }

  findRecording(id: string): Recording | undefined {
    return this.unsavedRecordings.get(id) ?? this.recordings.find(id);
  }

  /** Recordings, scores and achievements go out with the save that follows them, at the pause or the ending. */
  note(event: PhoneEvent): void {
    if (event.type === 'recorded') {
      this.unsavedRecordings.set(event.id, event.recording);
      this.unsavedGames = [...this.unsavedGames, event.played];
      if (event.entry) this.unsavedScores.set(event.entry, event.recording.setup.game);
    } else if (event.type === 'achieved') {
      this.achievementsUnsaved = true;
    } else if (event.type === 'setting') {
      this.unsavedSettings.add(event.name);
      this.save();
    } else if (event.type === 'remember') {
      this.save();
    }
  }

  /** Queues a write of the files in which this copy has changed something. */
  save(): void {
    this.wanted = this.phoneState(this.muted);
    this.queueWrite();
  }

  /** Resolves when all that is queued has been written or reported. */
  async flush(): Promise<void> {
    for (let last; last !== this.queue;) await (last = this.queue);
  }

  private queueWrite(): void {
    if (this.readOnly || this.isQueued) return;
    this.isQueued = true;
    this.enqueue('Cannot save', async () => {
      this.isQueued = false;
      if (!this.quota) return this.write();
      // Deleting mazes is how a player makes room.
      await this.mazes.writeRemovals();
      await this.quota.within(() => this.write());
    });
  }

  private enqueue(failure: string, work: () => Promise<void>): void {
    this.queue = this.queue.then(() => this.reporting(failure, work));
  }

  private reporting(failure: string, work: () => Promise<void>): Promise<void> {
    return work().catch((error) => this.warn(`${failure}: ${reasonOf(error)}.`));
  }

  /** Never throws: whatever is wrong is reported, and the game starts without the file. */
  private load<T, Usable>(file: JsonFile<T>, read: (stored: T, unusable?: Unusable) => Usable): Usable {
    const { name } = file.format;
    try {
      return namingUnusable(name, this.warn, (unusable) => read(file.peek(), unusable));
    } catch (error) {
      const untouched = `${name} is left untouched and not used: ${reasonOf(error)}`;
      if (this.readOnly || !file.isDamage(error)) this.warn(`${untouched}.`);
      else this.enqueue(`${untouched}. It cannot be set aside`, () => file.setAsideIfDamaged());
      return read(file.format.empty());
    }
  }

  private phoneState(muted: boolean): PhoneState {
    return { ...this.memory.snapshot(), best: {}, muted };
  }

  private adoptScores(tables: Profile['scores']): void {
    for (const [entry, game] of this.unsavedScores) tables[game] = addToTable(game, tables[game] ?? [], [entry]);
    this.profile.scores = tables;
    for (const game of GAME_IDS) for (const entry of tables[game] ?? []) this.memory.offerBest(game, entry);
  }

  /** In this order, a kill leaves no score without its recording, and no game that is neither paused nor scored. */
  private async write(): Promise<void> {
    const [phone, scores] = [this.wanted, [...this.unsavedScores]];
    await this.reporting('Cannot save the recording', () => this.writeRecordings());
    await Promise.all([this.writeScores(scores), this.writeRecords()]);
    await Promise.all([
      ...splitState(phone).map((state, part) => this.writePhone(part, state)),
      this.writeAchievements(),
      this.writeSettings(),
      this.reporting('Cannot save the maze', () => this.mazes.write()),
    ]);
    await this.reporting('Cannot clear out old recordings', () => this.pruneRecordings());
  }

  private async writeRecordings(): Promise<void> {
    for (const [id, recording] of this.unsavedRecordings) {
      await this.recordings.keep(id, recording);
      this.unsavedRecordings.delete(id);
      this.pruneOwed = true;
    }
  }

  private async writeScores(scores: readonly (readonly [ScoreEntry, GameId])[]): Promise<void> {
    if (scores.length === 0) return;
    const saved = await this.files.scores.update((stored) =>
      scores.reduce((document, [entry, game]) => withScore(document, game, entry), stored),
    );
    if (!saved) return;
    for (const [entry] of scores) this.unsavedScores.delete(entry);
    this.adoptScores(readScores(saved));
  }

  private async writeRecords(): Promise<void> {
    const games = this.unsavedGames;
    if (games.length === 0) return;
    const saved = await this.files.records.update((stored) => games.reduce(withPlayed, stored));
    if (!saved) return;
    this.unsavedGames = this.unsavedGames.slice(games.length);
    this.profile.records = this.unsavedGames.reduce(withGame, readRecords(saved));
  }

  /** `part` is the state's place in `splitState`. */
  private async writePhone(part: number, wanted: PhoneState): Promise<void> {
    const known = this.known[part];
    // Until a finished game's recording is safe, its last pause is all that there is of it.
    const state =
      this.unsavedRecordings.size > 0 ? { ...wanted, paused: { ...known.paused, ...wanted.paused } } : wanted;
    if (same(state, known)) return;
    const saved = await this.files.phone[part].update(async (stored) => {
      const { document, displaced } = withPhoneChanges(stored, known, state);
      for (const { theirs, ours } of displaced) {
        const date = new Date().toISOString();
        await this.recordings.keep(newRecordingId(theirs.setup.game, date), { ...theirs, date });
        await this.recordings.dropEarlierParts(ours);
      }
      return document;
    });
    if (saved) this.known[part] = state;
  }

  private async writeAchievements(): Promise<void> {
    if (!this.achievementsUnsaved) return;
    this.achievementsUnsaved = false;
    const saved = await this.files.progress.update((stored) => withAchievements(stored, this.profile));
    if (saved) Object.assign(this.profile, mergeAchievements(readAchievements(saved), this.profile));
    else this.achievementsUnsaved = true;
  }

  private async writeSettings(): Promise<void> {
    for (const name of [...this.unsavedSettings]) {
      this.unsavedSettings.delete(name);
      const saved = await this.files.settings.update((stored) =>
        assign(stored, { path: [name], value: this.settings[name] }),
      );
      if (!saved) this.unsavedSettings.add(name);
    }
  }

  private async pruneRecordings(): Promise<void> {
    if (!this.pruneOwed) return;
    this.pruneOwed = false;
    // A damaged table may yet be mended, and an unsaved score saved, so what they name is wanted too.
    await this.recordings.prune(async () => {
      const unsaved = [...this.unsavedScores.keys()].map(({ id }) => id);
      return [...unsaved, ...(await this.files.scores.allTexts())].join();
    });
  }
}
