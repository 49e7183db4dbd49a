// snake3310 versus A B [MORE...] [--game GAME] [--games N] [--save DIR] [--json]
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { counted } from '../../core/format';
import { POWER_ON_SEED, toSeed } from '../../core/random';
import { printable } from '../../core/text';
import { type GameId, isForTwo, USUAL_FOR_TWO } from '../../games/catalogue';
import type { Recording } from '../../match/recording';
import { printRecording } from '../../match/recording-format';
import { freePath, makeDirectory, replaceFile } from '../../storage/write';
import { ENDING_SIGNALS, exitCodeFor } from '../../terminal/local/signals';
import { failurePrinter } from '../bots/failures';
import { USUAL_THINK_MS } from '../bots/outside-bot';
import { checkSources, isUrl } from '../bots/seats';
import { botSetup } from '../bots/setup';
import { cannot, FAILURE, UserError, usingPath } from '../errors';
import { printError, printJson, printLine } from '../print';
import { progressMeter } from '../progress';
import { printTable } from '../table';
import type { Batch, Pairing, Played } from '../versus/play-batch';
import { type BotStanding, tableOf } from '../versus/table';
import { playBatches } from '../versus/workers';

/** The batches do not depend on the cores, so even a bot that remembers its matches plays the same on any machine. */
const BATCHES = 64;
const MAX_MATCHES = 100_000;
/** npx and `timeout` pass a signal on, so that one Ctrl-C may arrive twice within this time. */
const ECHO_MS = 1000;

export interface VersusFlags {
  readonly game?: GameId;
  readonly games: number;
  readonly moveMs: number;
  readonly thinkMs?: number;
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
  return groups.flatMap((group, earlier) =>
    Array.from({ length: games }, (_, game) => ({
      number: earlier * games + game + 1,
      seed: toSeed(seed + game),
      bots: group.map((_, seat) => group[(seat + game) % group.length]),
    })),
  );
}

/** Returns the file's path. It never replaces one. */
async function save(directory: string, number: string, recording: Recording): Promise<string> {
  const stem = join(directory, `${number}-seed-${recording.setup.seed}`);
  const path = usingPath(directory, () => freePath(stem, 'json'), FAILURE);
  await replaceFile(path, printRecording(recording), { mustBeNew: true }).catch(cannot('use', path));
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
    const matches = played.map(({ seed, bots, winner, scores, rounds, conduct, file }) => ({
      seed,
      seats: bots.map((bot) => sources[bot]),
      winner,
      scores,
      rounds,
      misses: conduct.map(({ misses }) => misses),
      failures: conduct.flatMap(({ failure }, seat) =>
        failure ? { seat, message: failure.message, forfeit: failure.isForfeit } : [],
      ),
      file,
    }));
    return printJson({ ...pair, games: flags.games, table, matches });
  }
  const percent = (share: number): number => Math.round(100 * share);
  // Built-in bots have no faults, and are not timed.
  const showsConduct = table.some(({ misses, forfeits, answerMs }) => misses + forfeits > 0 || answerMs);
  const conductCells = ({ misses, forfeits, answerMs }: BotStanding): (string | number)[] => [
    misses,
    forfeits,
    answerMs ? `${answerMs.mean.toFixed(1)} ms, at most ${Math.round(answerMs.longest)}` : '',
  ];
  printTable(
    [
      'Bot',
      'Wins',
      'Losses',
      'Draws',
      isOneField ? 'Mean score' : 'Rounds won',
      'Share of wins',
      ...(showsConduct ? ['Misses', 'Forfeits', 'Answer time'] : []),
    ],
    (sources.length > 2 ? table.toSorted((a, b) => b.wins - a.wins || b.meanScore - a.meanScore) : table).map(
      (row) => ({
        cells: [
          printable(row.bot),
          row.wins,
          row.losses,
          row.draws,
          isOneField ? Math.round(row.meanScore) : row.rounds.wins,
          `${percent(row.share)}% ± ${percent(row.margin)}`,
          ...(showsConduct ? conductCells(row) : []),
        ],
      }),
    ),
  );
  if (flags.save !== undefined) printLine(`\nThe recordings are in ${printable(flags.save)}.`);
}

/** Settles at the first signal that would have ended the command. A later one still does. */
function interruption(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    for (const signal of ENDING_SIGNALS) {
      const hear = (): void => {
        resolve(signal);
        setTimeout(() => process.off(signal, hear), ECHO_MS).unref();
      };
      process.on(signal, hear);
    }
  });
}

export async function versus(sources: readonly string[], flags: VersusFlags): Promise<void> {
  const { game = USUAL_FOR_TWO, moveMs, save: directory } = flags;
  // A bot may think for all the time that it is told, so its answer needs time to spare.
  const { thinkMs = Math.min(USUAL_THINK_MS, Math.ceil(moveMs / 2)) } = flags;
  if (thinkMs > moveMs) throw new UserError(`--think-ms must not be over --move-ms, which is ${moveMs}`);
  // Many servers answer one request at a time, and would be late for all the others.
  const jobs = flags.jobs ?? (sources.some(isUrl) ? 1 : availableParallelism());
  const isOneField = !isForTwo(game);
  checkSources(sources);
  const setup = await botSetup(game, flags, isOneField ? sources.length : 2);
  const pairings = pairingsOf(sources.length, isOneField, flags);
  const size = flags.restart ? Math.ceil(pairings.length / BATCHES) : pairings.length;
  const firstMatches = sources.map((_, bot) => pairings.findIndex(({ bots }) => bots.includes(bot)));
  const batches = Array.from({ length: Math.ceil(pairings.length / size) }, (_, i): Batch => {
    return {
      sources,
      setup,
      proven: sources.filter((_, bot) => firstMatches[bot] < i * size),
      moveMs,
      thinkMs,
      keepsRecordings: directory !== undefined,
      pairings: pairings.slice(i * size, (i + 1) * size),
    };
  });
  if (directory !== undefined) await makeDirectory(directory, 0o777).catch(cannot('use', directory));
  const played: Reported[] = [];
  const keep = async (recording: Recording | undefined, number: number): Promise<string | undefined> => {
    const padded = String(number).padStart(String(pairings.length).length, '0');
    return recording && directory !== undefined ? save(directory, padded, recording) : undefined;
  };
  const meter = progressMeter(`Playing ${counted(pairings.length, 'game')}`, pairings.length);
  const printFailure = failurePrinter();
  const take = async ({ recording, ...match }: Played): Promise<void> => {
    played.push({ ...match, file: await keep(recording, match.number) });
    for (const { failure } of match.conduct) {
      if (!failure) continue;
      meter.clear();
      printFailure(failure);
    }
    meter.update(played.length);
  };
  let signal: NodeJS.Signals | undefined;
  const interrupted = interruption().then((caught) => (signal = caught));
  const failure = await playBatches(batches, jobs, take, interrupted).finally(() => {
    meter.clear();
    if (played.length > 0) report(sources, played, isOneField, flags);
  });
  if (signal) {
    printError(`stopped after ${played.length} of ${pairings.length} matches`);
    // A match may still be under way in this process, which ends once the report has gone out.
    await new Promise((resolve) => process.stdout.write('', resolve));
    process.exit(exitCodeFor(signal));
  }
  if (!failure) return;
  const file = await keep(failure.recording, played.length + 1);
  throw new UserError(
    failure.message + (file ? `; the match so far is in ${file}` : ''),
    played.length > 0 ? FAILURE : failure.exitCode,
    failure.details,
  );
}
