// Plays the buzzer's true square waves through a player that the system already has.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../../core/error-code';

const PLAYERS: readonly (readonly [command: string, ...options: string[]])[] = [
  ['afplay'],
  ['paplay'],
  ['pw-play'],
  ['aplay', '-q'],
  ['play', '-q'],
];
const SAMPLE_RATE = 44100;
const AMPLITUDE = 5000;
/** Players cut off the end of a very short file. */
const SILENCE_MS = 40;
/** More than this at once means that the player hangs. */
const MAX_PLAYING = 6;

/** A mono, 16-bit WAV file. */
export function squareWave(hz: number, ms: number): Buffer {
  const samplesIn = (duration: number): number => Math.round((SAMPLE_RATE * duration) / 1000);
  const dataBytes = 2 * samplesIn(ms + SILENCE_MS);
  const wave = Buffer.alloc(44 + dataBytes);
  wave.write('RIFF', 0);
  wave.writeUInt32LE(36 + dataBytes, 4);
  wave.write('WAVEfmt ', 8);
  wave.writeUInt32LE(16, 16); // The size of the format block.
  wave.writeUInt16LE(1, 20); // Uncompressed.
  wave.writeUInt16LE(1, 22); // Channels.
  wave.writeUInt32LE(SAMPLE_RATE, 24);
  wave.writeUInt32LE(2 * SAMPLE_RATE, 28); // Bytes a second.
  wave.writeUInt16LE(2, 32); // Bytes a sample.
  wave.writeUInt16LE(16, 34); // Bits a sample.
  wave.write('data', 36);
  wave.writeUInt32LE(dataBytes, 40);
  for (let i = 0; i < samplesIn(ms); i++) {
    const high = Math.floor((2 * hz * i) / SAMPLE_RATE) % 2 === 0;
    wave.writeInt16LE(high ? AMPLITUDE : -AMPLITUDE, 44 + 2 * i);
  }
  return wave;
}

function run([command, ...options]: (typeof PLAYERS)[number], file: string): Promise<'played' | 'failed' | 'missing'> {
  return new Promise((resolve) => {
    const player = spawn(command, [...options, file], { stdio: 'ignore' });
    player.on('error', (error) => resolve(errorCode(error) === 'ENOENT' ? 'missing' : 'failed'));
    player.on('exit', (code) => resolve(code === 0 ? 'played' : 'failed'));
  });
}

export class SystemSpeaker {
  /** The players not known to be missing, with the last that worked first. One that fails is kept: it may be busy. */
  private players = PLAYERS;
  private readonly files = new Map<string, Promise<string>>();
  private directory: string | undefined;
  private playing = 0;

  /** Resolves to whether the note was played. It first waits for the current frame to be sent. */
  async play(hz: number, ms: number): Promise<boolean> {
    if (this.players.length === 0 || this.playing >= MAX_PLAYING) return false;
    this.playing++;
    try {
      await new Promise(setImmediate);
      const file = await this.fileFor(hz, ms);
      for (const player of this.players) {
        const result = await run(player, file);
        if (result === 'failed') continue;
        const others = this.players.filter((other) => other !== player);
        this.players = result === 'played' ? [player, ...others] : others;
        if (result === 'played') return true;
      }
      return false;
    } catch {
      return false;
    } finally {
      this.playing--;
    }
  }

  private fileFor(hz: number, ms: number): Promise<string> {
    const path = join(this.ownDirectory(), `${hz}hz-${ms}ms.wav`);
    const file = this.files.get(path) ?? writeFile(path, squareWave(hz, ms)).then(() => path);
    this.files.set(path, file);
    file.catch(() => this.files.delete(path));
    return file;
  }

  private ownDirectory(): string {
    if (this.directory) return this.directory;
    const directory = mkdtempSync(join(tmpdir(), 'snake3310-'));
    process.on('exit', () => rmSync(directory, { recursive: true, force: true }));
    return (this.directory = directory);
  }
}
