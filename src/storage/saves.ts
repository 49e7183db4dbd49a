// Keeps a player's data and a config directory in step. Writes are queued, so nothing waits for a disk or a lock.
// What cannot be saved is reported, and tried again at the next save.
import { isDeepStrictEqual as same } from 'node:util';
import type { OnUnusable } from '../core/schema';
import { WorkQueue } from '../core/work-queue';
import { GAME_IDS } from '../games/catalogue';
import { isSameGame, originOf } from '../match/lineage';
import type { Recording } from '../match/recording';
import type { OwnMazes } from '../mazes/own-mazes';
import type { PhoneEvent } from '../phone/events';
import { type Memory, playersMemory } from '../phone/memory';
import type { Store } from '../phone/store';
import type { Scores } from '../progress/profile';
import { addScore, mergeAchievements, type Profile } from '../progress/profile';
import { assignRecords } from '../progress/records';
import type { Settings } from '../settings/settings';
import { reportingUnusable } from './document-format';
import { reasonOf } from './errors';
import { JsonFile, type Warn } from './json-file';
import { MazeFolder, withUnsavedMazes } from './maze-folder';
import { OlderPhoneFiles } from './older-phone-files';
import { PHONE_FILE, type PhoneDocument, type PhoneState, readPhone, withPhoneChanges } from './phone-file';
import { PROGRESS_FILE, readAchievements, withAchievements } from './progress-file';
import { newRecordingId, Recordings } from './recordings';
import { readChangedRecords, readRecords, RECORDS_FILE, withPlayed } from './records-file';
import { readScores, SCORES_FILE, withScore } from './scores-file';
import { assign, SETTINGS_FILE } from './settings-file';
import { type Change, type ChangeTo, Unsaved } from './unsaved';

/** A limit on the room that the directory may take. */
export interface Quota {
  /** Runs a write, or throws why there is no room for it. */
  within(write: () => Promise<void>): Promise<void>;
}

type Reader<T, Usable> = (stored: T, unusable?: OnUnusable) => Usable;
type Writer<Target> = (changes: ChangeTo<Target>[]) => Promise<void>;

export class Saves implements Store {
  readonly memory: Memory;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly mazes: OwnMazes;

  private readonly unsaved = new Unsaved();
  private readonly recordings: Recordings;
  private readonly mazeFolder: MazeFolder;
  private readonly files;
  private readonly olderFiles: OlderPhoneFiles;
  private readonly queue = new WorkQueue();
  private isQueued = false;
  /** The phone as this copy last read or wrote it. Only what differs from this is written over another copy's. */
  private known: PhoneState;
  /** records.json as the profile last took it up. */
  private adoptedRecords;
  /** They are set aside with the first change, so that looking alone moves nothing. */
  private readonly damaged = new Set<Pick<JsonFile<unknown>, 'format' | 'setAsideIfDamaged'>>();
  /** What is wrong now. Each write finds it out anew. */
  private failures = new Set<string>();

  /** Reads the files, and writes nothing until something changes. `withdraw` is given a warning that holds no longer. */
  constructor(
    home: string,
    private readonly warn: Warn,
    private readonly withdraw?: Warn,
    private readonly quota?: Quota,
  ) {
    this.recordings = new Recordings(home);
    this.mazeFolder = new MazeFolder(home);
    this.mazes = withUnsavedMazes(this.mazeFolder, this.unsaved, () => this.queueWrite());
    this.files = {
      records: new JsonFile(home, RECORDS_FILE, warn),
      settings: new JsonFile(home, SETTINGS_FILE, warn),
      phone: new JsonFile(home, PHONE_FILE, warn),
      scores: new JsonFile(home, SCORES_FILE, warn),
      progress: new JsonFile(home, PROGRESS_FILE, warn),
    };
    const { settings, problems } = this.load(this.files.settings, (stored) => stored);
    for (const problem of problems) warn(`${SETTINGS_FILE.name}: ${problem}.`);
    this.settings = settings;
    const document = this.loadPhone(this.files.phone) ?? PHONE_FILE.empty();
    this.olderFiles = new OlderPhoneFiles(home, warn, (file) => this.loadPhone(file));
    const phone = readPhone(this.olderFiles.addTo(document));
    this.memory = playersMemory(phone);
    const records = this.load(this.files.records, (stored, unusable) => ({
      stored,
      read: readRecords(stored, unusable),
    }));
    this.adoptedRecords = records.stored;
    this.profile = {
      ...this.load(this.files.progress, readAchievements),
      records: records.read,
      scores: {},
      bests: {},
    };
    this.adoptScores(this.load(this.files.scores, readScores));
    this.known = this.phoneState(phone.muted);
  }

  get muted(): boolean {
    return this.latestPhone.muted;
  }

  /** Leaves the games as they were last saved, since one may be running. */
  setMuted(muted: boolean): void {
    this.changePhone({ ...this.latestPhone, muted });
  }

  findRecording(id: string): Recording | undefined {
    return this.unsaved.to('recordings').find((change) => change.id === id)?.recording ?? this.recordings.find(id);
  }

  /** Recordings, scores and achievements go out with the save that follows them, at the pause or the ending. */
  note(event: PhoneEvent): void {
    const { unsaved } = this;
    if (event.type === 'recorded') {
      const { id, recording, entry, played } = event;
      unsaved.add({ to: 'recordings', id, recording });
      unsaved.add({ to: 'records', id, played, origin: this.originOf(recording) });
      if (entry) unsaved.add({ to: 'scores', id, game: recording.setup.game, entry });
    }
    if (event.type === 'achieved') unsaved.add({ to: 'progress' });
    if (event.type === 'setting') {
      unsaved.remove(unsaved.to('settings').filter(({ name }) => name === event.name));
      unsaved.add({ to: 'settings', name: event.name });
    }
    if (event.type === 'setting' || event.type === 'remember') this.save();
  }

  /** Queues a write of the files in which this copy has changed something. */
  save(): void {
    this.changePhone(this.phoneState(this.muted));
  }

  /** Resolves when all that is queued has been written or reported, to whether it has all been written. */
  async flush(): Promise<boolean> {
    await this.queue.drain();
    return this.unsaved.isEmpty;
  }

  private get latestPhone(): PhoneState {
    return this.unsaved.to('phone').at(0)?.state ?? this.known;
  }

  /** A game that is given up can be finished by another copy only if it has been saved just as it is. */
  private originOf(recording: Recording): string | undefined {
    const wasSaved = Object.values(this.latestPhone.paused).some(({ play }) => isSameGame(play, recording));
    return originOf(recording, wasSaved ? recording.result.ms : undefined);
  }

  private phoneState(muted: boolean): PhoneState {
    return { ...this.memory.snapshot(), best: {}, muted };
  }

  private changePhone(state: PhoneState): void {
    this.unsaved.remove(this.unsaved.to('phone'));
    this.unsaved.add({ to: 'phone', state });
    this.queueWrite();
  }

  private queueWrite(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    void this.queue.add(async () => {
      this.isQueued = false;
      if (same(this.latestPhone, this.known)) this.unsaved.remove(this.unsaved.to('phone'));
      if (this.unsaved.isEmpty) return;
      const earlier = this.failures;
      this.failures = new Set();
      await this.reporting('Cannot save', () => this.writeWithinQuota());
      for (const message of earlier) if (!this.failures.has(message)) this.withdraw?.(message);
    });
  }

  private async writeWithinQuota(): Promise<void> {
    if (!this.quota) return this.write();
    // Deleting mazes is how a player makes room. A draft must not go before its maze is saved, though.
    const mazes = this.unsaved.to('mazes');
    if (mazes.every(({ plan }) => !plan)) await this.writeMazes(mazes);
    await this.quota.within(() => this.write());
  }

  private reporting(failure: string, work: () => Promise<void>): Promise<void> {
    return work().catch((error) => this.fail(`${failure}: ${reasonOf(error)}.`));
  }

  private fail(message: string): void {
    this.failures.add(message);
    this.warn(message);
  }

  /** Never throws: whatever is wrong is reported, and nothing is returned. */
  private tryLoading<T, Usable>(file: JsonFile<T>, read: Reader<T, Usable>): Usable | undefined {
    const { name } = file.format;
    try {
      return reportingUnusable(name, this.warn, (unusable) => read(file.peek(), unusable));
    } catch (error) {
      if (file.isDamage(error)) {
        this.damaged.add(file);
        this.fail(`${name} is damaged and not used: ${reasonOf(error)}.`);
      } else this.warn(`${name} is left untouched and not used: ${reasonOf(error)}.`);
      return undefined;
    }
  }

  /** The game starts without a file that cannot be used. */
  private load<T, Usable>(file: JsonFile<T>, read: Reader<T, Usable>): Usable {
    return this.tryLoading(file, read) ?? read(file.format.empty());
  }

  /** It is read only to name the entries that cannot be used. */
  private loadPhone(file: JsonFile<PhoneDocument>): PhoneDocument | undefined {
    return this.tryLoading(file, (stored, unusable) => readPhone(stored, unusable) && stored);
  }

  private adoptScores(all: Scores): void {
    for (const { game, entry } of this.unsaved.to('scores')) addScore(all, game, entry);
    Object.assign(this.profile, all);
    for (const game of GAME_IDS) for (const entry of all.scores[game] ?? []) this.memory.offerBest(game, entry);
  }

  /** In this order, a kill leaves no score without its recording, and no game that is neither paused nor scored. */
  private async write(): Promise<void> {
    const batch = this.unsaved.copy();
    const save = async <T extends Change['to']>(target: T, what: string, write: Writer<T>): Promise<void> => {
      const changes = batch.to(target);
      if (changes.length > 0) await this.reporting(`Cannot save ${what}`, () => write(changes));
    };
    for (const file of this.damaged)
      await this.reporting(`${file.format.name} is damaged, and cannot be set aside`, async () => {
        await file.setAsideIfDamaged();
        this.damaged.delete(file);
      });
    await save('recordings', 'the recording', (changes) =>
      this.writeRecordings(changes).catch((error) => {
        // A game is saved whole or not at all, so its score and its count wait for its recording.
        for (const { id } of this.unsaved.to('recordings')) batch.remove(batch.ofGame(id));
        if (this.unsaved.to('scores').length > 0) this.fail(`Cannot save ${SCORES_FILE.name}: ${reasonOf(error)}.`);
        throw error;
      }),
    );
    await Promise.all([
      save('scores', SCORES_FILE.name, (changes) => this.writeScores(changes)),
      save('records', RECORDS_FILE.name, (changes) => this.writeRecords(changes)),
      save('progress', PROGRESS_FILE.name, (changes) => this.writeProgress(changes)),
    ]);
    await Promise.all([
      save('phone', PHONE_FILE.name, (changes) => this.writePhone(changes)),
      save('settings', SETTINGS_FILE.name, (changes) => this.writeSettings(changes)),
      save('mazes', 'the maze', (changes) => this.writeMazes(changes)),
    ]);
    if (batch.to('recordings').length > 0) await this.reporting('Cannot clear out old recordings', () => this.prune());
  }

  private async writeRecordings(changes: ChangeTo<'recordings'>[]): Promise<void> {
    for (const change of changes) {
      await this.recordings.keep(change.id, change.recording);
      this.unsaved.remove([change]);
    }
  }

  private async writeScores(changes: ChangeTo<'scores'>[]): Promise<void> {
    const saved = await this.files.scores.update((stored) =>
      changes.reduce((document, { game, entry }) => withScore(document, game, entry), stored),
    );
    this.unsaved.remove(changes);
    this.adoptScores(readScores(saved));
  }

  private async writeRecords(changes: ChangeTo<'records'>[]): Promise<void> {
    const saved = await this.files.records.update((stored) =>
      changes.reduce((document, { played, origin }) => withPlayed(document, played, origin), stored),
    );
    this.unsaved.remove(changes);
    // The file lacks the games that have ended meanwhile, so it is taken up after their save.
    if (this.unsaved.to('records').length > 0) return;
    assignRecords(this.profile.records, readChangedRecords(saved, this.adoptedRecords));
    this.adoptedRecords = saved;
  }

  private async writePhone([change]: ChangeTo<'phone'>[]): Promise<void> {
    const { known } = this;
    // Until a finished game's result is safe, its last pause stays, so that it can be finished again.
    const isHeldBack = this.unsaved.holdsResult;
    const state = isHeldBack ? { ...change.state, paused: { ...known.paused, ...change.state.paused } } : change.state;
    if (!same(state, known)) await this.updatePhone(known, state);
    this.known = state;
    if (!isHeldBack) this.unsaved.remove([change]);
  }

  /** A paused game that loses its place becomes a recording. */
  private async updatePhone(before: PhoneState, after: PhoneState): Promise<void> {
    await this.files.phone.update(async (stored) => {
      const { document, displaced } = withPhoneChanges(this.olderFiles.addTo(stored), before, after);
      for (const { theirs, ours } of displaced) {
        const date = new Date().toISOString();
        await this.recordings.keep(newRecordingId(theirs.setup.game, date), { ...theirs, date });
        await this.recordings.dropEarlierParts(ours);
      }
      return document;
    });
    await this.olderFiles.remove();
  }

  private async writeProgress(changes: ChangeTo<'progress'>[]): Promise<void> {
    const saved = await this.files.progress.update((stored) => withAchievements(stored, this.profile));
    this.unsaved.remove(changes);
    Object.assign(this.profile, mergeAchievements(readAchievements(saved, undefined, this.profile), this.profile));
  }

  /** One at a time, so that a setting which the file refuses does not hold up the others. */
  private async writeSettings(changes: ChangeTo<'settings'>[]): Promise<void> {
    for (const change of changes) {
      await this.reporting(`Cannot save ${SETTINGS_FILE.name}`, async () => {
        await this.files.settings.update((stored) =>
          assign(stored, { path: [change.name], value: this.settings[change.name] }),
        );
        this.unsaved.remove([change]);
      });
    }
  }

  /** Stops at the first failure, so that a draft is not removed unless the maze saved before it is safe. */
  private async writeMazes(changes: ChangeTo<'mazes'>[]): Promise<void> {
    for (const change of changes) {
      const { name, plan, replaces } = change;
      const savedAs = plan
        ? await this.mazeFolder.save(name, plan, replaces)
        : await this.mazeFolder.remove(name, replaces);
      if (savedAs && savedAs !== name) this.warn(`Another maze has taken the name ${name}, so yours is ${savedAs}.`);
      this.unsaved.remove([change]);
      for (const later of this.unsaved.to('mazes')) if (later.name === name) later.replaces = plan;
    }
  }

  /** A damaged table may yet be mended, and an unsaved score saved, so the recordings that they name are kept too. */
  private prune(): Promise<void> {
    return this.recordings.prune(async () => {
      const unsaved = this.unsaved.to('scores').map(({ entry }) => entry.id);
      return [...unsaved, ...(await this.files.scores.allTexts())].join();
    });
  }
}
