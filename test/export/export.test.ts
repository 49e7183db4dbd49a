import { join } from 'node:path';
import { Terminal } from '@xterm/headless';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { castChunks } from '../../src/export/cast';
import { film } from '../../src/export/film';
import { gifChunks } from '../../src/export/gif';
import { pngChunks } from '../../src/export/png';
import { TINY } from '../../src/lcd/fonts/tiny';
import { Playback } from '../../src/match/playback';
import { readRecordingFile } from '../../src/storage/recordings';
import { longGame } from '../support/long-game';
import { showsText } from '../support/phone';
import { findLcd } from '../support/pixels';
import { readLcd } from '../support/screen';

const read = (name) => readRecordingFile(join(__dirname, '../../recordings', `${name}.json`));
const bytesOf = (chunks) => Buffer.concat([...chunks].map(({ bytes }) => Buffer.from(bytes)));
const OPTIONS = { theme: 'green', scale: 2 } as const;

/** 1 for the LCD's ink and 0 for its lit green. */
function lcdOf(rgba) {
  return Uint8Array.from({ length: 84 * 48 }, (_, i) => {
    const at = 4 * ((2 * Math.floor(i / 84) + 1) * 168 + 2 * (i % 84) + 1);
    return { '28,28,28': 1, '175,215,95': 0 }[rgba.subarray(at, at + 3).join()] ?? 9;
  });
}

test.each(['snake2-maze', 'arcade-full-pace'])('a GIF of %s shows every picture at its true time', (name) => {
  const shots = [...film(read(name))];
  const gif = new GifReader(bytesOf(gifChunks(read(name), OPTIONS)));
  const rgba = new Uint8Array(168 * 96 * 4);
  let time = 0;
  for (let i = 0; i < gif.numFrames(); i++) {
    gif.decodeAndBlitFrameRGBA(i, rgba);
    const shot = shots.findLast(({ at }) => at < time + 15);
    expect(Buffer.compare(lcdOf(rgba), shot.frame.map(Math.sign))).toBe(0);
    expect(gif.frameInfo(i).delay).toBeGreaterThanOrEqual(2);
    time += 10 * gif.frameInfo(i).delay;
  }
  expect(Math.abs(time - 1500 - shots.at(-1).at)).toBeLessThanOrEqual(5);
  expect(gif.numFrames()).toBeGreaterThan(0.95 * shots.length);
});

test('a PNG shows the moment asked for', () => {
  const playback = new Playback(read('monster-won'));
  playback.seek(9000);
  expect(lcdOf(PNG.sync.read(bytesOf(pngChunks(playback.recording, OPTIONS, 9000))).data)).toEqual(
    playback.match.frame(),
  );
});

test('a cast plays in a terminal, in true time and with the bell', async () => {
  const recording = read('snake2-maze');
  const [header, ...events] = bytesOf(castChunks(recording, 'green'))
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(header).toMatchObject({ version: 2, width: 84, height: 24 });
  const terminal = new Terminal({ cols: 84, rows: 24, allowProposedApi: true });
  const firstTen = events.filter(([seconds]) => seconds <= 10).map(([, , text]) => text);
  await new Promise<void>((resolve) => terminal.write(firstTen.join(''), resolve));
  const playback = new Playback(recording);
  playback.seek(10_000);
  expect(readLcd(terminal)).toEqual(playback.match.frame());
  expect(firstTen.join('')).toContain('\x07');

  await new Promise<void>((resolve) => terminal.write(events.map(([, , text]) => text).join(''), resolve));
  expect(readLcd(terminal)).toEqual([...film(recording)].at(-1).frame);

  const taller = new Terminal({ cols: 84, rows: 30, allowProposedApi: true });
  await new Promise<void>((resolve) => taller.write(`${events.map(([, , text]) => text).join('')}$`, resolve));
  const prompt = taller.buffer.active.getLine(24).getCell(0);
  expect([prompt.getChars(), prompt.isAttributeDefault()]).toEqual(['$', true]);
});

test("Micro's exports show the score", () => {
  const recording = read('micro-fast');
  const frame = lcdOf(PNG.sync.read(bytesOf(pngChunks(recording, OPTIONS, recording.result.ms))).data);
  const score = String(recording.result.score).padStart(4, '0');
  expect([frame, [...film(recording)].at(-1).frame].map((each) => showsText(each, TINY, score))).toEqual([true, true]);
});

test('in the LCD look, the last picture of a GIF is the PNG, which shows the frame inside a bezel', () => {
  const [recording, options] = [read('snake2-maze'), { theme: 'green', scale: 4, look: 'lcd' } as const];
  const png = PNG.sync.read(bytesOf(pngChunks(recording, options, recording.result.ms)));
  const gif = new GifReader(bytesOf(gifChunks(recording, options)));
  const rgba = Buffer.alloc(png.data.length);
  for (let i = 0; i < gif.numFrames(); i++) gif.decodeAndBlitFrameRGBA(i, rgba);
  expect(rgba.equals(png.data)).toBe(true);
  expect(findLcd(png)).toEqual({ scale: 4, frame: [...film(recording)].at(-1).frame });
  expect([png.data[3], png.data.readUInt32BE(4 * (100 * png.width + 2))]).toEqual([0, 0x24427fff]);
});

test('a film of over three hours is refused before its first picture, but its end is not', () => {
  const long = longGame(3.01);
  expect(() => gifChunks(long, OPTIONS).next()).toThrow(/the limit is 3 hours.*--last/);
  expect([...film(long, { lastMs: 1000 })].length).toBeGreaterThan(10);
});
