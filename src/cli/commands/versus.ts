// snake3310 versus A B [MORE...] [--game GAME] [--games N] [--save DIR] [--json]
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { POWER_ON_SEED, toSeed } from '../../core/random';
import { printable } from '../../core/text';
import { type GameId, isForTwo, USUAL_FOR_TWO } from '../../games/catalogue';
import type { Recording } from '../../match/recording';
import { printRecording } from '../../match/recording-format';
import { freePath } from '../../storage/write';
import { checkSources, isUrl } from '../bots/seats';
import { botSetup } from '../bots/setup';
import { FAILURE, UserError, usingPath } from '../errors';
import { printJson, printLine } from '../print';
import { progressMeter } from '../progress';
import { printTable } from '../table';
import type { Batch, BatchResult, Pairing, Played } from '../versus/play-batch';
import { tableOf } from '../versus/table';
import { playBatches } from '../versus/workers';

/** The batches do not depend on the cores, so even a bot that remembers its matches plays the same on any machine. */
const BATCHES = 64;
const MAX_MATCHES = 100_000;

export interface VersusFlags {
  readonly game?: GameId;
  readonly games: number;
  readonly moveMs: number;
  readonly jobs?: number;
  readonly restart: boolean;
  readonly seed?: number;
  readonly mazeFile?: string;
  readonly save?: string;
  readonly json?: boolean;
}

type Reported = Played & { readonly file?: string };

/** Each match of a group has the next seed, and its bots move round by a seat. */
function pairingsOf(count: number, isOneField: boolean, { games, seed = POWER_ON_SEED }: VersusFlags): Pairing[] {
  const all = [...Array(count).keys()];
  const groups = isOneField ? [all] : all.flatMap((a) => all.slice(a + 1).map((b) => [a, b]));
  if (groups.length * games > MAX_MATCHES)
    throw new UserError(`that is ${groups.length * games} matches, and the limit is ${MAX_MATCHES}`);
  return groups.flatMap((group) =>
    Array.from({ length: games }, (_, game) => ({
      seed: toSeed(seed + game),
      bots: group.map((_, seat) => group[(seat + game) % group.length]),
    })),
  );
}

/** Returns the file's path. It never replaces one. */
function save(directory: string, number: string, recording: Recording): string {
  const stem = join(directory, `${number}-seed-${recording.setup.seed}`);
  const path = usingPath(directory, () => freePath(stem, 'json'), FAILURE);
  usingPath(path, () => writeFileSync(path, printRecording(recording), { flag: 'wx' }), FAILURE);
  return path;
}

function report(
  sources: readonly string[],
  played: readonly Reported[],
  isOneField: boolean,
  flags: VersusFlags,
): void {
  const table = tableOf(sources, played);
  if (flags.json) {
    const [{ wins, losses, draws, rounds }] = table;
    const pair = sources.length === 2 && {
      a: sources[0],
      b: sources[1],
      wins,
      losses,
      draws,
      rounds,
    };
    const matches = played.map(({ seed, bots, winner, scores, rounds, file }) => ({
      seed,
      seats: bots.map((bot) => sources[bot]),
      winner,
      scores,
      rounds,
      file,
    }));
    return printJson({ ...pair, games: flags.games, table, matches });
  }
  const percent = (share: number): number => Math.round(100 * share);
  printTable(
    ['Bot', 'Wins', 'Losses', 'Draws', isOneField ? 'Mean score' : 'Rounds won', 'Share of wins'],
    (sources.length > 2 ? table.toSorted((a, b) => b.wins - a.wins || b.meanScore - a.meanScore) : table).map(
      (row) => ({
        cells: [
          printable(row.bot),
          row.wins,
          row.losses,
          row.draws,
          isOneField ? Math.round(row.meanScore) : row.rounds.wins,
          `${percent(row.share)}% ± ${percent(row.margin)}`,
        ],
      }),
    ),
  );
  if (flags.save !== undefined) printLine(`\nThe recordings are in ${printable(flags.save)}.`);
}

export async function versus(sources: readonly string[], flags: VersusFlags): Promise<void> {
  const { game = USUAL_FOR_TWO, moveMs, save: directory } = flags;
  // Many servers answer one request at a time, and would be late for all the others.
  const jobs = flags.jobs ?? (sources.some(isUrl) ? 1 : availableParallelism());
  const isOneField = !isForTwo(game);
  checkSources(sources);
  const setup = botSetup(game, flags, isOneField ? sources.length : 2);
  const pairings = pairingsOf(sources.length, isOneField, flags);
  const size = flags.restart ? Math.ceil(pairings.length / BATCHES) : pairings.length;
  const batches = Array.from({ length: Math.ceil(pairings.length / size) }, (_, i): Batch => {
    return {
      sources,
      setup,
      moveMs,
      keepsRecordings: directory !== undefined,
      pairings: pairings.slice(i * size, (i + 1) * size),
    };
  });
  if (directory !== undefined) usingPath(directory, () => mkdirSync(directory, { recursive: true }), FAILURE);
  const played: Reported[] = [];
  const keep = (recording: Recording | undefined): string | undefined => {
    const number = String(played.length + 1).padStart(String(pairings.length).length, '0');
    return recording && directory !== undefined ? save(directory, number, recording) : undefined;
  };
  const meter = progressMeter(
    `Playing ${pairings.length} ${pairings.length === 1 ? 'game' : 'games'}`,
    pairings.length,
  );
  const take = ({ played: some, failure }: BatchResult): void => {
    for (const { recording, ...match } of some) played.push({ ...match, file: keep(recording) });
    meter.update(played.length);
    if (!failure) return;
    const file = keep(failure.recording);
    throw new UserError(
      failure.message + (file ? `; the match so far is in ${file}` : ''),
      failure.exitCode,
      failure.details,
    );
  };
  await playBatches(batches, jobs, take, (count) => meter.update(played.length + count)).finally(() => meter.clear());
  report(sources, played, isOneField, flags);
}
