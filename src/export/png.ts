// A PNG of one moment.
import { PNG } from 'pngjs';
import { Playback } from '../match/playback';
import type { Recording } from '../match/recording';
import { channelsOf } from '../terminal/picture/colour';
import { type Chunk, frameOf } from './film';
import { createCamera, type ImageOptions } from './image';

const OPAQUE = 255;
const [RGB, RGBA] = [2, 6] as const;

export function* pngChunks(recording: Recording, options: ImageOptions, at: number): Generator<Chunk> {
  const playback = new Playback(recording);
  playback.seek(at);
  const camera = createCamera(options, recording.setup.game);
  const colours = camera.palette.map((rgb) => (rgb === undefined ? [0, 0, 0, 0] : [...channelsOf(rgb), OPAQUE]));
  const png = new PNG({ width: camera.width, height: camera.height });
  camera.shoot(frameOf(playback)).pixels.forEach((pixel, i) => png.data.set(colours[pixel], 4 * i));
  yield {
    at: recording.result.ms,
    bytes: PNG.sync.write(png, { colorType: camera.palette.includes(undefined) ? RGBA : RGB }),
  };
}
