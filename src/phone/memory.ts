// What the phone remembers when it is switched off.
import { POWER_ON_SEED } from '../core/random';
import { GAME_IDS, type GameId, GAMES, initialChoices } from '../games/catalogue';
import type { Choices } from '../games/choice';
import type { Ranked, Result } from '../games/ranking';
import { Match } from '../match/match';
import type { Recording } from '../match/recording';
import { mazeSlot } from '../mazes/own-mazes';
import { isSamePlan, type NamedPlan } from '../mazes/plan';

/** `isRace` is set for a game against the ghost of the player's best, and `isSeedChosen` for one that a host will not rank. */
export type PausedGame = Recording & { readonly isRace?: true; readonly isSeedChosen?: true };

export function asPaused(recording: Recording, isRace: boolean, isSeedChosen: boolean): PausedGame {
  return { ...recording, ...(isRace && { isRace }), ...(isSeedChosen && { isSeedChosen }) };
}

/** The memory as plain data that JSON can hold. */
export interface Snapshot {
  readonly seed: number;
  readonly choices: Partial<Record<GameId, Choices>>;
  readonly best: Partial<Record<GameId, Result>>;
  /** By slot. */
  readonly paused: Readonly<Record<string, PausedGame>>;
}

/** A game that has ended has scored, so nothing of it is left to keep. */
export function ifUnfinished(game: Recording | Match): Recording | undefined {
  const recording = game instanceof Match ? game.recording : game;
  return recording.result.outcome === 'unfinished' ? recording : undefined;
}

export class Memory {
  readonly choices: Record<GameId, Choices>;
  readonly best: Partial<Record<GameId, Result>>;
  /** What Continue leads to. A saved game is not played through until it is continued. */
  readonly games: Map<string, Recording | Match>;
  /** The slots whose game races the player's best. */
  readonly races: Set<string>;
  /** The slots whose game began on a borrowed seed. */
  readonly chosenSeeds: Set<string>;
  private seed: number;
  /** Whether `seed` has been set for the next new game, so that a continued game must leave it alone. */
  private isSeedReserved = false;
  /** What `seed` was before one was borrowed. */
  private ownSeed: number | undefined;

  constructor({ seed = POWER_ON_SEED, choices = {}, best = {}, paused = {} }: Partial<Snapshot> = {}) {
    this.seed = seed;
    this.best = { ...best };
    this.games = new Map(Object.entries(paused));
    this.races = new Set(Object.keys(paused).filter((slot) => paused[slot].isRace));
    this.chosenSeeds = new Set(Object.keys(paused).filter((slot) => paused[slot].isSeedChosen));
    const everyGame = GAME_IDS.map((game) => [game, { ...initialChoices(game), ...choices[game] }]);
    this.choices = Object.fromEntries(everyGame) as Record<GameId, Choices>;
  }

  get hasBorrowedSeed(): boolean {
    return this.ownSeed !== undefined;
  }

  /** Sets the generator for now, and leaves the one that is saved as it was. */
  borrowSeed(seed: number): void {
    this.ownSeed ??= this.seed;
    this.setSeed(seed);
  }

  setSeed(seed: number): void {
    this.seed = seed;
    this.isSeedReserved = true;
  }

  /** The seed for a new game. */
  takeSeed(): number {
    this.isSeedReserved = false;
    return this.seed;
  }

  carrySeedOn(seed: number): void {
    if (!this.isSeedReserved) this.seed = seed;
  }

  /** The maze's own slot or, if that is empty, one with a game in a copy of it that has the same name. */
  slotOfMaze({ name, plan, path }: NamedPlan): string {
    const own = mazeSlot(name, path);
    const isInCopy = (slot: string): boolean =>
      `${slot}/`.startsWith(`${mazeSlot(name)}/`) && isSamePlan(this.games.get(slot)?.setup.plan, plan);
    return this.games.has(own) ? own : ([...this.games.keys()].find(isInCopy) ?? own);
  }

  /** Keeps the result if it is the game's best so far, and says whether it is. */
  offerBest(game: GameId, result: Ranked): boolean {
    const { ranking } = GAMES[game];
    const best = this.best[game];
    const isBest = ranking.admits(result) && (best ? ranking.compare(result, best) < 0 : result.score > 0);
    if (isBest) this.best[game] = result;
    return isBest;
  }

  /** A game under way is saved as paused. */
  snapshot(): Snapshot {
    const paused: Record<string, PausedGame> = {};
    for (const [slot, game] of this.games) {
      const recording = ifUnfinished(game);
      if (recording) paused[slot] = asPaused(recording, this.races.has(slot), this.chosenSeeds.has(slot));
    }
    return { seed: this.ownSeed ?? this.seed, choices: { ...this.choices }, best: { ...this.best }, paused };
  }
}
