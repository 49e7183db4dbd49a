// What a session needs of a player's data, and the kind that lasts only as long as the session.
import type { Recording } from '../match/recording';
import { mazesInMemory } from '../mazes/own-mazes';
import { emptyProfile, entriesIn } from '../progress/profile';
import { defaultSettings } from '../settings/settings';
import type { PhoneEvent } from './events';
import { playersMemory } from './memory';
import type { PlayerData } from './player';

export interface Store extends PlayerData {
  readonly muted: boolean;
  setMuted(muted: boolean): void;
  findRecording(id: string): Recording | undefined;
  note(event: PhoneEvent): void;
  save(): void;
  /** Resolves to whether everything has been saved. */
  flush(): Promise<boolean>;
}

export function memoryStore(memory = playersMemory()): Store {
  const profile = emptyProfile();
  const recordings = new Map<string, Recording>();
  return {
    memory,
    profile,
    settings: defaultSettings(),
    mazes: mazesInMemory(),
    muted: false,
    setMuted: () => undefined,
    findRecording: (id) => recordings.get(id),
    // Only a recording that is in a score table or is a best can be opened, so only those are kept.
    note(event) {
      if (event.type !== 'recorded') return;
      const listed = new Set(entriesIn(profile).map(({ id }) => id));
      recordings.set(event.id, event.recording);
      for (const id of recordings.keys()) if (!listed.has(id)) recordings.delete(id);
    },
    save: () => undefined,
    flush: () => Promise.resolve(true),
  };
}
