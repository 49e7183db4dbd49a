// What a session needs of a player's data, and the kind that lasts only as long as the session.
import type { Recording } from '../match/recording';
import { mazesInMemory } from '../mazes/own-mazes';
import type { PhoneEvent } from '../phone/events';
import { Memory } from '../phone/memory';
import type { PlayerData } from '../phone/player';
import { TableRecordings } from '../phone/table-recordings';
import { emptyProfile } from '../progress/profile';
import { defaultSettings } from '../settings/settings';

export interface Store extends PlayerData {
  readonly muted: boolean;
  setMuted(muted: boolean): void;
  findRecording(id: string): Recording | undefined;
  note(event: PhoneEvent): void;
  save(): void;
  flush(): Promise<void>;
}

export function memoryStore(): Store {
  const profile = emptyProfile();
  const recordings = new TableRecordings(profile);
  return {
    memory: new Memory(),
    profile,
    settings: defaultSettings(),
    mazes: mazesInMemory(),
    muted: false,
    setMuted: () => undefined,
    findRecording: (id) => recordings.find(id),
    note: (event) => recordings.note(event),
    save: () => undefined,
    flush: () => Promise.resolve(),
  };
}
