// snake3310 export [RECORDING] -o OUT
import { extname } from 'node:path';
import { errorCode } from '../../core/error-code';
import { formatStopwatch, listAlternatives, quote } from '../../core/format';
import { FormatError } from '../../core/schema';
import { printable } from '../../core/text';
import { castChunks } from '../../export/cast';
import type { Chunk, Cut } from '../../export/film';
import { gifChunks } from '../../export/gif';
import type { ImageOptions } from '../../export/image';
import { pngChunks } from '../../export/png';
import { writeExport } from '../../export/write-export';
import type { GameId } from '../../games/catalogue';
import type { Recording } from '../../match/recording';
import { printRecording } from '../../match/recording-format';
import { reasonOf } from '../../storage/errors';
import { exists } from '../../storage/write';
import { ENDING_SIGNALS, exitCodeFor } from '../../terminal/local/signals';
import { FAILURE, UserError } from '../errors';
import { checkUnlocked, findRecording } from '../files';
import { printLine } from '../print';
import { progressMeter } from '../progress';

interface ExportFlags extends Partial<ImageOptions> {
  readonly output: string;
  readonly game?: GameId;
  /** These two are in seconds. */
  readonly at?: number;
  readonly last?: number;
  readonly endCard?: boolean;
  readonly force?: boolean;
}

type Encoder = (recording: Recording, options: ImageOptions, cut: Cut, atMs: number) => Iterable<Chunk>;

const ENCODERS = new Map<string, Encoder>([
  ['.gif', gifChunks],
  ['.png', (recording, options, _, atMs) => pngChunks(recording, options, atMs)],
  ['.cast', (recording, { theme }, cut) => castChunks(recording, theme, cut)],
  ['.json', (recording) => [{ at: 0, bytes: printRecording(recording) }]],
]);

export async function exportRecording(source: string | undefined, flags: ExportFlags): Promise<void> {
  const { output, theme = 'green', look, cover, scale = look === 'lcd' ? 6 : 4, force = false } = flags;
  const extension = extname(output).toLowerCase();
  const encode = ENCODERS.get(extension);
  if (!encode)
    throw new UserError(
      `the output must end in ${listAlternatives([...ENCODERS.keys()])}, not ${quote(extension || output)}`,
    );
  if (flags.at !== undefined && extension !== '.png') throw new UserError('--at applies only to a .png');
  if ((flags.last !== undefined || flags.endCard) && extension !== '.gif' && extension !== '.cast')
    throw new UserError(`${flags.endCard ? '--end-card' : '--last'} applies only to a .gif or a .cast`);
  if (look === 'lcd' && extension !== '.gif' && extension !== '.png')
    throw new UserError('--look lcd applies only to a .gif or a .png');
  if (cover && look !== 'lcd') throw new UserError('--cover applies only with --look lcd');
  checkUnlocked('theme', theme);
  checkUnlocked('cover', cover);
  const recording = await findRecording(source, flags.game);
  const { ms } = recording.result;
  const at = flags.at === undefined ? ms : Math.round(flags.at * 1000);
  if (at > ms) throw new UserError(`--at must be from 0 to ${ms / 1000}, since the game lasts ${formatStopwatch(ms)}`);

  // Dying of the signal would leave the half-written file behind.
  const interruption = new AbortController();
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = exitCodeFor(signal);
      interruption.abort();
    });
  }
  const lastMs = Math.min(ms, Math.round((flags.last ?? Infinity) * 1000));
  const meter = progressMeter('Exporting', lastMs);
  try {
    if (!force && exists(output)) throw new UserError(`${output} exists already; add --force to overwrite it`, FAILURE);
    await writeExport(
      output,
      encode(recording, { theme, scale, look, cover }, { lastMs, hasEndCard: flags.endCard }, at),
      {
        force,
        signal: interruption.signal,
        onProgress: meter.update,
      },
    );
  } catch (error) {
    if (interruption.signal.aborted) return;
    if (error instanceof FormatError) throw new UserError(`cannot write ${output}: ${error.message}`);
    throw errorCode(error) ? new UserError(`cannot write ${output}: ${reasonOf(error)}`, FAILURE) : error;
  } finally {
    meter.clear();
  }
  printLine(`Wrote ${printable(output)}`);
}
