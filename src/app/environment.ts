// What a phone is given by this machine: its clock, and the player's saved data.
import { localDay } from '../core/format';
import type { PhoneEnvironment } from '../phone/environment';
import type { Store } from '../phone/store';
import { newRecordingId } from '../storage/recordings';

export function environmentOf(saves: Store): PhoneEnvironment {
  return {
    date: () => new Date().toISOString(),
    localDay,
    recordingId: newRecordingId,
    findRecording(id) {
      const recording = saves.findRecording(id);
      return recording && { ...recording, isOwn: true };
    },
    listen: (event) => saves.note(event),
  };
}
