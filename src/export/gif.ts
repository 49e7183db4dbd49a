// An animated GIF in true time. Each picture holds only the rectangle that changed.
import { GifWriter } from 'omggif';
import type { Recording } from '../match/recording';
import { type Chunk, type Cut, film, finalHoldMs, type Shot } from './film';
import { createCamera, type ImageOptions } from './image';

const TICK_MS = 10;
/** Browsers slow down any picture that is shown for less than this many ticks. */
const MIN_TICKS = 2;
const MAX_TICKS = 0xffff;
const LEAVE_IN_PLACE = 1;

/** Times are rounded from the start, not from each other, so that the error never adds up. */
function* timed(shots: Iterable<Shot>, holdMs: number): Generator<Shot & { ticks: number }> {
  let held: Shot | undefined;
  let tick = 0;
  for (const shot of shots) {
    const ticks = Math.round(shot.at / TICK_MS) - tick;
    if (held && ticks >= MIN_TICKS) {
      for (let left = ticks; left > 0; left -= MAX_TICKS) yield { ...held, ticks: Math.min(left, MAX_TICKS) };
      tick += ticks;
    }
    held = shot;
  }
  if (held) yield { ...held, ticks: holdMs / TICK_MS };
}

export function* gifChunks(recording: Recording, options: ImageOptions, cut?: Cut): Generator<Chunk> {
  const camera = createCamera(options, recording.setup.game);
  // A GIF's palette has a power of two of colours.
  const palette = Array.from(
    { length: 2 ** Math.ceil(Math.log2(camera.palette.length)) },
    (_, i) => camera.palette[i] ?? 0,
  );
  const transparent = camera.palette.includes(undefined) ? camera.palette.indexOf(undefined) : undefined;
  const buffer = Buffer.alloc(2 * camera.width * camera.height + 1024);
  const gif = new GifWriter(buffer, camera.width, camera.height, { palette, loop: 0 });
  const take = (length: number): Uint8Array => {
    gif.setOutputBufferPosition(0);
    return Buffer.from(buffer.subarray(0, length));
  };

  for (const { at, frame, ticks } of timed(film(recording, cut), finalHoldMs(cut))) {
    const { box, pixels } = camera.shoot(frame);
    // The library's types ask for an array, but it only indexes.
    const indexes = pixels as unknown as number[];
    const length = gif.addFrame(box.x, box.y, box.width, box.height, indexes, {
      delay: ticks,
      disposal: LEAVE_IN_PLACE,
      transparent,
    });
    yield { at, bytes: take(length) };
  }
  yield { at: recording.result.ms, bytes: take(gif.end()) };
}
