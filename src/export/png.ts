// A PNG of one moment.
import { PNG } from 'pngjs';
import { Playback } from '../match/playback';
import type { Recording } from '../match/recording';
import { LCD_HEIGHT, LCD_WIDTH } from '../lcd/lcd';
import { channelsOf } from '../terminal/picture/colour';
import type { Chunk } from './film';
import { enlarge, type ImageOptions, imagePalette } from './image';

const OPAQUE = 255;

export function* pngChunks(recording: Recording, { theme, scale }: ImageOptions, at: number): Generator<Chunk> {
  const playback = new Playback(recording);
  playback.seek(at);
  const colours = imagePalette(theme).map((rgb) => [...channelsOf(rgb), OPAQUE]);
  const png = new PNG({ width: LCD_WIDTH * scale, height: LCD_HEIGHT * scale });
  const pixels = enlarge(playback.match.frame(), { x: 0, y: 0, width: LCD_WIDTH, height: LCD_HEIGHT }, scale);
  pixels.forEach((pixel, i) => png.data.set(colours[pixel], 4 * i));
  yield { at: recording.result.ms, bytes: PNG.sync.write(png, { colorType: 2 }) };
}
