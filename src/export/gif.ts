// An animated GIF in true time. Each picture holds only the rectangle that changed.
import { GIFEncoder } from 'gifenc';
import type { Recording } from '../match/recording';
import { channelsOf } from '../terminal/picture/colour';
import { type Chunk, type Cut, film, finalHoldMs, type Shot } from './film';
import { createCamera, type ImageOptions } from './image';

const TICK_MS = 10;
/** Browsers slow down any picture that is shown for less than this many ticks. */
const MIN_TICKS = 2;
const MAX_TICKS = 0xffff;
const LEAVE_IN_PLACE = 1;
/** Where a picture's left and top stand in its bytes. gifenc always writes 0 there. */
const POSITION_AT = 9;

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
  let palette: (readonly number[])[] | undefined = camera.palette.map((rgb = 0) => channelsOf(rgb));
  const look = {
    colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length))),
    dispose: LEAVE_IN_PLACE,
    transparent: true,
    transparentIndex: camera.palette.indexOf(undefined),
  };
  const gif = GIFEncoder();
  for (const { at, frame, ticks } of timed(film(recording, cut), finalHoldMs(cut))) {
    const { box, pixels } = camera.shoot(frame);
    gif.writeFrame(pixels, box.width, box.height, { ...look, palette, delay: ticks * TICK_MS });
    const bytes = Buffer.from(gif.bytes());
    // The first picture is whole, and has the file's header before it.
    if (!palette) [box.x, box.y].forEach((value, i) => bytes.writeUInt16LE(value, POSITION_AT + 2 * i));
    palette = undefined;
    gif.stream.reset();
    yield { at, bytes };
  }
  gif.finish();
  yield { at: recording.result.ms, bytes: gif.bytes() };
}
