// What the phone remembers when it is switched off.
import { optional, record, string, type, unknown } from 'superstruct';
import { POWER_ON_SEED } from '../core/random';
import { check, checkVersion } from '../core/schema';
import { GAME_IDS, type GameId, GAMES, initialChoices } from '../games/catalogue';
import type { Choices, Result } from '../games/game';
import { Match } from '../games/match';
import { readChoices, readRun, resultFields, type Run, seedSchema } from '../games/run';

const MEMORY_VERSION = 1;

/** Plain data that JSON can hold. */
export interface Memory {
  readonly version: number;
  readonly seed: number;
  readonly choices: Partial<Record<GameId, Choices>>;
  readonly best: Partial<Record<GameId, Result>>;
  /** By slot. */
  readonly paused: Readonly<Record<string, Run>>;
}

export const EMPTY_MEMORY: Memory = { version: MEMORY_VERSION, seed: POWER_ON_SEED, choices: {}, best: {}, paused: {} };

const memorySchema = type({
  seed: optional(seedSchema),
  choices: optional(record(string(), record(string(), unknown()))),
  best: optional(record(string(), type(resultFields))),
  paused: optional(record(string(), unknown())),
});

/** Throws a FormatError that names what is wrong. Whatever is left out is as on a new phone. */
export function readMemory(data: unknown): Memory {
  const {
    seed = POWER_ON_SEED,
    choices = {},
    best = {},
    paused = {},
  } = check(checkVersion(data, MEMORY_VERSION), memorySchema);
  const choicesOf = (game: GameId): Choices =>
    readChoices(game, { ...initialChoices(game), ...(choices[game] as Choices) }, `choices.${game}`);
  return {
    version: MEMORY_VERSION,
    seed,
    choices: Object.fromEntries(GAME_IDS.map((game) => [game, choicesOf(game)])),
    best,
    paused: Object.fromEntries(Object.entries(paused).map(([slot, run]) => [slot, readRun(run, `paused.${slot}`)])),
  };
}

/** A game that has ended has scored, so nothing of it is left to keep. */
export function unfinishedRun(game: Run | Match): Run | undefined {
  const run = game instanceof Match ? game.run : game;
  return run.result.outcome === 'unfinished' ? run : undefined;
}

/** The memory of a phone that is switched on. */
export class LiveMemory {
  seed: number;
  readonly choices: Record<GameId, Choices>;
  readonly best: Partial<Record<GameId, Result>>;
  /** What Continue leads to. A saved run is not played through until it is continued. */
  readonly games: Map<string, Run | Match>;

  constructor(memory: Memory) {
    this.seed = memory.seed;
    this.best = { ...memory.best };
    this.games = new Map(Object.entries(memory.paused));
    const choices = GAME_IDS.map((game) => [game, memory.choices[game] ?? initialChoices(game)]);
    this.choices = Object.fromEntries(choices) as Record<GameId, Choices>;
  }

  /** Keeps the result if it is the game's best so far, and says whether it is. */
  offerBest(game: GameId, result: Result): boolean {
    const { ranking } = GAMES[game];
    const best = this.best[game];
    const isBest = ranking.admits(result) && (best ? ranking.compare(result, best) < 0 : result.score > 0);
    if (isBest) this.best[game] = result;
    return isBest;
  }

  /** A game under way is saved as paused. */
  snapshot(): Memory {
    const paused: Record<string, Run> = {};
    for (const [slot, game] of this.games) {
      const run = unfinishedRun(game);
      if (run) paused[slot] = run;
    }
    return { version: MEMORY_VERSION, seed: this.seed, choices: { ...this.choices }, best: { ...this.best }, paused };
  }
}
