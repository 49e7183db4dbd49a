// Recordings for a phone with no files. Only those in a score table can be opened, so only those are kept.
import type { Recording } from '../match/recording';
import type { Profile } from '../progress/profile';
import type { PhoneEvent } from './events';

export class TableRecordings {
  private readonly recordings = new Map<string, Recording>();

  constructor(private readonly profile: Profile) {}

  find(id: string): Recording | undefined {
    return this.recordings.get(id);
  }

  note(event: PhoneEvent): void {
    if (event.type !== 'recorded') return;
    const listed = new Set(Object.values(this.profile.scores).flatMap((table) => table.map(({ id }) => id)));
    this.recordings.set(event.id, event.recording);
    for (const id of this.recordings.keys()) if (!listed.has(id)) this.recordings.delete(id);
  }
}
