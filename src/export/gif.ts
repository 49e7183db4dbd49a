// An animated GIF in true time. Each picture holds only the rectangle that changed.
import { GifWriter } from 'omggif';
import type { Recording } from '../match/recording';
import { LCD_HEIGHT, LCD_WIDTH } from '../lcd/lcd';
import { type Chunk, film, FINAL_HOLD_MS, type Shot } from './film';
import { enlarge, type ImageOptions, imagePalette, type Region } from './image';

const TICK_MS = 10;
/** Browsers slow down any picture that is shown for less than this many ticks. */
const MIN_TICKS = 2;
const MAX_TICKS = 0xffff;
const LEAVE_IN_PLACE = 1;

function changedRegion(before: Uint8Array | undefined, after: Uint8Array): Region {
  let [left, right, top, bottom] = [LCD_WIDTH - 1, 0, LCD_HEIGHT - 1, 0];
  for (let i = 0; i < after.length; i++) {
    if (before?.[i] === after[i]) continue;
    const x = i % LCD_WIDTH;
    const y = Math.floor(i / LCD_WIDTH);
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
}

/** Times are rounded from the start, not from each other, so that the error never adds up. */
function* timed(shots: Iterable<Shot>): Generator<Shot & { ticks: number }> {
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
  if (held) yield { ...held, ticks: FINAL_HOLD_MS / TICK_MS };
}

export function* gifChunks(recording: Recording, { theme, scale }: ImageOptions): Generator<Chunk> {
  const palette = imagePalette(theme);
  const buffer = Buffer.alloc(2 * LCD_WIDTH * LCD_HEIGHT * scale * scale + 1024);
  const gif = new GifWriter(buffer, LCD_WIDTH * scale, LCD_HEIGHT * scale, { palette, loop: 0 });
  const take = (length: number): Uint8Array => {
    gif.setOutputBufferPosition(0);
    return Buffer.from(buffer.subarray(0, length));
  };

  let shown: Uint8Array | undefined;
  for (const { at, frame, ticks } of timed(film(recording))) {
    const region = changedRegion(shown, frame);
    const { x, y, width, height } = region;
    // The library's types ask for an array, but it only indexes.
    const pixels = enlarge(frame, region, scale) as unknown as number[];
    const options = { delay: ticks, disposal: LEAVE_IN_PLACE };
    yield { at, bytes: take(gif.addFrame(x * scale, y * scale, width * scale, height * scale, pixels, options)) };
    shown = frame;
  }
  yield { at: recording.result.ms, bytes: take(gif.end()) };
}
