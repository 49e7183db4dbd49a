// A recording as a series of pictures, which every export format is made from.
import type { Match } from '../match/match';
import { Playback } from '../match/playback';
import type { Recording } from '../match/recording';
import { BLINKS } from '../phone/screens/ending';

/** How long the last picture stays. */
export const FINAL_HOLD_MS = 1500;

export interface Shot {
  readonly at: number;
  readonly frame: Uint8Array;
  /** Whether the buzzer sounds. */
  readonly sounds: boolean;
}

/** The bytes of a file, with how far through the recording they have got. */
export interface Chunk {
  readonly bytes: Uint8Array | string;
  readonly at: number;
}

/** A crash ends in the phone's blink, less its last change, so that the snake is there in the final picture. */
function* ending(match: Match): Generator<Shot> {
  if (!match.isOver) return;
  for (const [i, after] of BLINKS.slice(0, -1).entries()) {
    yield { at: match.time + after, frame: match.frame(i % 2 === 1), sounds: false };
  }
}

/** Only pictures that differ from the one before, or that come with a sound. */
export function* film(recording: Recording): Generator<Shot> {
  const playback = new Playback(recording);
  const { match } = playback;
  const heard: unknown[] = [];
  match.watch(({ type }) => heard.push(match.game.sounds[type]));
  let previous = match.frame();
  yield { at: 0, frame: previous, sounds: false };
  while (!playback.finished) {
    playback.seek(playback.nextAt);
    const frame = match.frame();
    const sounds = [...heard.splice(0), match.game.sounds[match.outcome]].some(Boolean);
    if (sounds || Buffer.compare(frame, previous) !== 0) yield { at: playback.position, frame, sounds };
    previous = frame;
  }
  yield* ending(match);
}
