// Keeps a running device and the config directory in step. What cannot be saved is reported and tried again later.
import { isDeepStrictEqual as same } from 'node:util';
import type { Device, DeviceEvent } from '../device/device';
import { GAME_IDS, type GameId } from '../games/catalogue';
import type { Run } from '../games/run';
import { LiveMemory, type Memory } from '../phone/memory';
import type { PreferenceName } from '../phone/preferences';
import { type Achievements, mergeAchievements, type Profile } from '../progress/profile';
import { addToTable, type ScoreEntry } from '../progress/scores';
import type { Recording } from '../replay/recording';
import { mergePhoneState, pausedByOthers } from './changes';
import { PHONE, type PhoneState, PROGRESS, SCORES } from './formats';
import { reasonOf } from './read';
import { assign, SETTINGS, type SettingsDocument } from './settings-file';
import { newRecordingId, Shelf } from './shelf';
import { StoredFile, type Warn } from './stored-file';

function offerTopScores(memory: LiveMemory, tables: Profile['scores']): void {
  for (const game of GAME_IDS) for (const entry of tables[game] ?? []) memory.offerBest(game, entry);
}

export class Store {
  muted = false;

  private readonly shelf: Shelf;
  private readonly phoneFile: StoredFile<PhoneState>;
  private readonly scoresFile: StoredFile<Profile['scores']>;
  private readonly progressFile: StoredFile<Achievements>;
  private readonly settingsFile: StoredFile<SettingsDocument>;

  /** The phone as this copy last read or wrote it, to tell what it has changed since. */
  private known = PHONE.empty();
  private readonly unsavedRecordings = new Map<string, Recording>();
  private readonly unsavedScores = new Map<ScoreEntry, GameId>();
  private readonly unsavedPreferences = new Set<PreferenceName>();
  private achievementsUnsaved = false;
  private pruneOwed = false;

  constructor(
    home: string,
    private readonly warn: Warn,
  ) {
    this.shelf = new Shelf(home);
    this.phoneFile = new StoredFile(home, PHONE, warn);
    this.scoresFile = new StoredFile(home, SCORES, warn);
    this.progressFile = new StoredFile(home, PROGRESS, warn);
    this.settingsFile = new StoredFile(home, SETTINGS, warn);
  }

  load(): { memory: Memory; profile: Profile } {
    const phone = this.phoneFile.load();
    const { trophies, collected, challenges } = this.progressFile.load();
    const profile = { scores: this.scoresFile.load(), trophies, collected, challenges };
    const memory = new LiveMemory({ ...phone, best: {} });
    offerTopScores(memory, profile.scores);
    this.muted = phone.muted;
    this.known = this.stateOf(memory);
    return { memory: memory.snapshot(), profile };
  }

  findRecording(id: string): Recording | undefined {
    return this.unsavedRecordings.get(id) ?? this.shelf.find(id);
  }

  /** Achievements wait for the next pause or ending, so that no write holds up a step. */
  note(event: DeviceEvent, device: Device): void {
    if (event.type === 'recorded') {
      this.unsavedRecordings.set(event.id, event.recording);
      if (event.entry) this.unsavedScores.set(event.entry, event.recording.setup.game);
    } else if (event.type === 'achieved') {
      this.achievementsUnsaved = true;
    } else if (event.type === 'preference') {
      this.unsavedPreferences.add(event.name);
      this.savePreferences(device);
    } else if (event.type === 'remember') {
      this.save(device);
    }
  }

  /** Writes only the files in which this copy has changed something. */
  save(device: Device): void {
    this.saveScores(device);
    this.savePhone(device);
    this.saveRecordings();
    this.saveAchievements(device);
    this.savePreferences(device);
    this.pruneRecordings();
  }

  private stateOf(memory: LiveMemory): PhoneState {
    const { version, seed, choices, paused } = memory.snapshot();
    return { version, seed, choices, paused, muted: this.muted };
  }

  private saveScores({ profile, memory }: Device): void {
    if (this.unsavedScores.size === 0) return;
    const tables = this.scoresFile.update((stored) => {
      for (const [entry, game] of this.unsavedScores) stored[game] = addToTable(game, stored[game] ?? [], [entry]);
      return stored;
    });
    if (!tables) return;
    this.unsavedScores.clear();
    profile.scores = tables;
    offerTopScores(memory, tables);
  }

  private saveRecordings(): void {
    try {
      for (const [id, recording] of this.unsavedRecordings) {
        this.shelf.keep(id, recording);
        this.unsavedRecordings.delete(id);
        this.pruneOwed = true;
      }
    } catch (error) {
      this.warn(`Cannot save the recording: ${reasonOf(error)}.`);
    }
  }

  private savePhone({ memory }: Device): void {
    const current = this.stateOf(memory);
    if (same(current, this.known)) return;
    let others: [slot: string, run: Run][] = [];
    const merged = this.phoneFile.update((stored) => {
      others = pausedByOthers(stored, this.known);
      return mergePhoneState(stored, this.known, current);
    });
    if (!merged) return;
    this.known = current;
    // There is one Continue for each game, so another copy's that has lost its place is kept as a recording.
    const date = new Date().toISOString();
    for (const [slot, run] of others) {
      if (merged.paused[slot] !== run)
        this.unsavedRecordings.set(newRecordingId(run.setup.game, date), { ...run, date });
    }
  }

  private saveAchievements({ profile }: Device): void {
    if (!this.achievementsUnsaved) return;
    const merged = this.progressFile.update((stored) => mergeAchievements(stored, profile));
    if (!merged) return;
    this.achievementsUnsaved = false;
    Object.assign(profile, merged);
  }

  private savePreferences({ preferences }: Device): void {
    for (const name of this.unsavedPreferences) {
      const saved = this.settingsFile.update((stored) => assign(stored, { path: [name], value: preferences[name] }));
      if (saved) this.unsavedPreferences.delete(name);
    }
  }

  /** Scores are saved before their recordings, so a recording on the shelf already has any entry that it will get. */
  private pruneRecordings(): void {
    if (!this.pruneOwed || this.unsavedScores.size > 0) return;
    this.pruneOwed = false;
    try {
      // A damaged table may yet be mended, so what it names is wanted too.
      this.shelf.prune(() => [JSON.stringify(this.scoresFile.peek()), ...this.scoresFile.damagedTexts()].join());
    } catch (error) {
      this.warn(`Cannot clear out old recordings: ${reasonOf(error)}.`);
    }
  }
}
