// Plays some matches between bots, waiting for every answer.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Match } from '../../match/match';
import type { Recording, Setup } from '../../match/recording';
import { Runner } from '../../match/runner';
import type { Seat } from '../../match/seats';
import type { Failure } from '../bots/failures';
import { MISSES_IN_A_ROW, type Reply } from '../bots/outside-bot';
import { withSeats } from '../bots/seats';
import { isUserError } from '../errors';

/** However little time a move has, a process that stalls for less than this is only late. */
const LEAST_HANG_MS = 5000;

export interface Pairing {
  /** From 1. */
  readonly number: number;
  readonly seed: number;
  /** For each seat, which of the bots has it. */
  readonly bots: readonly number[];
}

/** Its bots are started afresh, and keep whatever they remember from one of its matches to the next. */
export interface Batch {
  readonly sources: readonly string[];
  readonly setup: Omit<Setup, 'seed'>;
  readonly pairings: readonly Pairing[];
  /** The sources that play in earlier batches. */
  readonly proven: readonly string[];
  readonly moveMs: number;
  readonly thinkMs: number;
  readonly keepsRecordings: boolean;
}

export interface PlayedRound {
  readonly winner: number | null;
  readonly steps: number;
  readonly end: 'crash' | 'time' | 'forfeit';
  /** By seat. In Duel, what each snake hit, if anything. */
  readonly hits?: readonly (string | null)[];
  readonly lengths: readonly number[];
}

/** How a bot answered in one match. */
export interface Conduct {
  /** The answers that were late or lost, or held no move. */
  misses: number;
  /** The answers that were timed. */
  answers: number;
  totalMs: number;
  longestMs: number;
  failure?: Failure;
}

export interface Played extends Pairing {
  readonly winner: number | null;
  readonly outcomes: readonly string[];
  readonly scores: readonly number[];
  readonly rounds: readonly PlayedRound[];
  /** By seat. */
  readonly conduct: readonly Conduct[];
  readonly recording?: Recording;
}

export interface BatchResult {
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
    if (!match.isOver) steps++;
    runner.step();
  }
  // A match that was given up between steps has yet to tell its seats.
  runner.step();
  await finish(pending);
  const isResigned = match.resignedSeat !== undefined;
  if (rounds.length === 0 || isResigned)
    rounds.push({ winner: match.winner ?? null, steps, end: isResigned ? 'forfeit' : 'time', lengths: lengths() });
  return rounds;
}

function note(conduct: Conduct, { miss, ms }: Reply): void {
  if (miss) conduct.misses++;
  if (ms === undefined) return;
  conduct.answers++;
  conduct.totalMs += ms;
  conduct.longestMs = Math.max(conduct.longestMs, ms);
}

export async function playBatch(
  { sources, setup, pairings, proven, moveMs, thinkMs, keepsRecordings }: Batch,
  onPlayed: (match: Played) => void,
): Promise<BatchResult> {
  const used = [...new Set(pairings.flatMap(({ bots }) => bots))].sort((a, b) => a - b);
  const pending: Promise<void>[] = [];
  let conduct: Conduct[] = [];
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
      conduct = seated.map(() => ({ misses: 0, answers: 0, totalMs: 0, longestMs: 0 }));
      const rounds = await play(match, seated, pending);
      const { snakes } = match.world;
      // Two may forfeit at one step, and the rules then see only the first.
      const outcomes = conduct.map(({ failure }, seat) => (failure?.isForfeit ? 'lost' : match.outcomeOf(seat)));
      const { winner = null } = match;
      onPlayed({
        ...pairing,
        winner: winner !== null && outcomes[winner] === 'won' ? winner : null,
        outcomes,
        conduct,
        scores: snakes.map(({ tally }) => tally.score),
        rounds,
        recording: keepsRecordings ? soFar() : undefined,
      });
      soFar = undefined;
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
      {
        moveMs,
        thinkMs,
        hangMs: Math.max(LEAST_HANG_MS, MISSES_IN_A_ROW * moveMs),
        proven,
        log,
        waitFor: (work) => pending.push(work),
        onReply: (seat, reply) => note(conduct[seat], reply),
        onFailure: (seat, { message, details }, isForfeit) => (conduct[seat].failure = { message, details, isForfeit }),
      },
    );
    return {};
  } catch (error) {
    if (!isUserError(error)) throw error;
    const { message, exitCode, details } = error;
    return { failure: { message, exitCode, details, recording: soFar?.() } };
  }
}
