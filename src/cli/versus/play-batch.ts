// Plays some matches between bots, waiting for every answer.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Match } from '../../match/match';
import type { Recording, Setup } from '../../match/recording';
import { Runner } from '../../match/runner';
import type { Seat } from '../../match/seats';
import { withSeats } from '../bots/seats';
import { isUserError } from '../errors';

export interface Pairing {
  readonly seed: number;
  /** For each seat, which of the bots has it. */
  readonly bots: readonly number[];
}

/** Its bots are started afresh, and keep whatever they remember from one of its matches to the next. */
export interface Batch {
  readonly sources: readonly string[];
  readonly setup: Omit<Setup, 'seed'>;
  readonly pairings: readonly Pairing[];
  readonly moveMs: number;
  readonly keepsRecordings: boolean;
}

export interface PlayedRound {
  readonly winner: number | null;
  readonly steps: number;
  readonly end: 'crash' | 'time';
  /** By seat. In Duel, what each snake hit, if anything. */
  readonly hits?: readonly (string | null)[];
  readonly lengths: readonly number[];
}

export interface Played extends Pairing {
  readonly winner: number | null;
  readonly outcomes: readonly string[];
  readonly scores: readonly number[];
  readonly rounds: readonly PlayedRound[];
  readonly recording?: Recording;
}

export interface BatchResult {
  readonly played: readonly Played[];
  /** What stopped the batch, with its match as far as that got. */
  readonly failure?: { message: string; exitCode: number; details: string; recording?: Recording };
}

/** All are waited for, so that the fault that is named does not depend on which came first. */
async function finish(pending: Promise<void>[]): Promise<void> {
  for (const work of await Promise.allSettled(pending.splice(0))) if (work.status === 'rejected') throw work.reason;
}

/** `pending` is what the outside bots have been asked to do. */
async function play(match: Match, seats: readonly Seat[], pending: Promise<void>[]): Promise<PlayedRound[]> {
  const { world } = match;
  const runner = new Runner(match, seats);
  const rounds: PlayedRound[] = [];
  const lengths = (): number[] => world.snakes.map(({ body }) => body.length);
  let steps = 0;
  match.watch((event) => {
    if (event.type !== 'round') return;
    const { winner, hits } = event;
    rounds.push({ winner, steps, end: hits.some(Boolean) ? 'crash' : 'time', hits, lengths: lengths() });
    steps = 0;
  });
  // This asks for the first move.
  runner.advance(0);
  while (!match.isOver) {
    if (pending.length > 0) await finish(pending);
    steps++;
    runner.step();
  }
  await finish(pending);
  return rounds.length > 0 ? rounds : [{ winner: match.winner ?? null, steps, end: 'time', lengths: lengths() }];
}

export async function playBatch(
  { sources, setup, pairings, moveMs, keepsRecordings }: Batch,
  onProgress?: (played: number) => void,
): Promise<BatchResult> {
  const used = [...new Set(pairings.flatMap(({ bots }) => bots))].sort((a, b) => a - b);
  const [played, pending]: [Played[], Promise<void>[]] = [[], []];
  let soFar: (() => Recording) | undefined;
  const playAll = async (seats: Seat[]): Promise<void> => {
    for (const pairing of pairings) {
      const match = Match.start({ ...setup, seed: pairing.seed });
      const seated = pairing.bots.map((bot) => seats[used.indexOf(bot)]);
      // The recording is kept from the seat of the bot that was named first.
      soFar = () => ({
        ...match.recordingFor(pairing.bots.indexOf(Math.min(...pairing.bots))),
        names: seated.map(({ name }) => name),
      });
      const rounds = await play(match, seated, pending);
      const { snakes } = match.world;
      played.push({
        ...pairing,
        winner: match.winner ?? null,
        outcomes: snakes.map((_, seat) => match.outcomeOf(seat)),
        scores: snakes.map(({ tally }) => tally.score),
        rounds,
        recording: keepsRecordings ? soFar() : undefined,
      });
      soFar = undefined;
      onProgress?.(played.length);
      // Our own bots never wait, and signals must get their turn.
      await nextTurn();
    }
  };
  try {
    const log = (text: string): void => void process.stderr.write(text);
    await withSeats(
      setup.game,
      used.map((bot) => sources[bot]),
      playAll,
      { moveMs, log, waitFor: (work) => pending.push(work) },
    );
    return { played };
  } catch (error) {
    if (!isUserError(error)) throw error;
    const { message, exitCode, details } = error;
    return { played, failure: { message, exitCode, details, recording: soFar?.() } };
  }
}
