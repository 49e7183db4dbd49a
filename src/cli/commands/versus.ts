// snake3310 versus A B [--games N] [--json]
import { createBot } from '../../bots/create-bot';
import { POWER_ON_SEED, toSeed } from '../../core/random';
import { type GameId, initialChoices } from '../../games/catalogue';
import { botIn, withoutOpponent } from '../../games/opponents';
import { Match } from '../../match/match';
import { type Setup, withLatestRules } from '../../match/recording';
import { Runner } from '../../match/runner';
import { botSeat, type Seat } from '../../match/seats';
import type { DuelRecord } from '../../progress/duel-record';
import { loadBot, withBots } from '../bot-file';
import { choicesFrom } from '../choice-flags';
import { printJson } from '../print';
import { progressMeter } from '../progress';
import { printTable } from '../table';
import { mazeFrom } from './play';

interface VersusFlags {
  readonly games: number;
  readonly seed?: number;
  readonly mazeFile?: string;
  readonly json?: boolean;
}

type Count = { -readonly [Key in keyof DuelRecord]: number };

function seatFor(source: string): Seat {
  const name = botIn({ against: source.toLowerCase() });
  return name ? botSeat(name, createBot(name)) : loadBot(source, true);
}

function add(count: Count, winner: number | null | undefined, seat: number): void {
  count[winner === null ? 'draws' : winner === seat ? 'wins' : 'losses']++;
}

/** The set-up for bots alone, from the flags of `versus` or `demo`. */
export function botSetup(
  game: GameId,
  flags: Pick<VersusFlags, 'mazeFile'> & { readonly level?: string },
): Omit<Setup, 'seed'> {
  const plan = flags.mazeFile === undefined ? undefined : mazeFrom(flags.mazeFile, flags, game).maze.plan;
  const choices = withoutOpponent({ ...initialChoices(game), ...choicesFrom(game, flags) });
  return withLatestRules({ game, choices, turnQueue: false, ...(plan && { plan }) });
}

/** Each game has the next seed, and the bots change seats after each. */
function play(a: string, b: string, flags: VersusFlags): void {
  const { games, seed = POWER_ON_SEED } = flags;
  const setup = botSetup('duel', flags);
  const seats = [a, b].map(seatFor);
  const [matches, rounds] = [0, 1].map(() => ({ wins: 0, losses: 0, draws: 0 }));
  const meter = progressMeter(`Playing ${games} ${games === 1 ? 'game' : 'games'}`, games);
  try {
    for (let game = 0; game < games; game++) {
      const seatOfA = game % 2;
      const match = Match.start({ ...setup, seed: toSeed(seed + game) });
      const runner = new Runner(match, seatOfA === 0 ? seats : seats.toReversed());
      match.watch((event) => event.type === 'round' && add(rounds, event.winner, seatOfA));
      while (!match.isOver) {
        runner.step();
        meter.update(game);
      }
      add(matches, match.winner, seatOfA);
    }
  } finally {
    meter.clear();
  }
  if (flags.json) return printJson({ a, b, games, ...matches, rounds });
  printTable(
    ['Bot', 'Wins', 'Losses', 'Draws', 'Rounds won'],
    [
      { cells: [a, matches.wins, matches.losses, matches.draws, rounds.wins] },
      { cells: [b, matches.losses, matches.wins, matches.draws, rounds.losses] },
    ],
  );
}

export const versus = (a: string, b: string, flags: VersusFlags): Promise<void> => withBots(() => play(a, b, flags));
