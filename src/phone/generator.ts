// The phone's one random number generator, which carries on from each game to the next.
import { toSeed } from '../core/random';
import type { Match } from '../match/match';
import type { PausedGame } from './paused-game';

export class PhoneGenerator {
  /** Whether the seed has been set for the next new game, so that a continued game must leave it alone. */
  private isReserved = false;
  /** While a visitor's own seed is in use: the state that is saved in its place. */
  private stateBefore: number | undefined;

  constructor(private seed: number) {}

  /** A host does not rank a game whose seed the player could know. */
  get isSetByVisitor(): boolean {
    return this.stateBefore !== undefined;
  }

  get seedToSave(): number {
    return this.stateBefore ?? this.seed;
  }

  set(seed: number): void {
    this.seed = seed;
    this.isReserved = true;
  }

  /** It lasts only for this visit. */
  setByVisitor(seed: number): void {
    this.stateBefore ??= this.seed;
    this.set(seed);
  }

  /** The seed for a new game. */
  take(): number {
    this.isReserved = false;
    return this.seed;
  }

  /** An unranked game's seed is known, so it must not lead on to a ranked game's. */
  carryOn({ play, unranked }: PausedGame<Match>): void {
    if (!this.isReserved && (this.isSetByVisitor || !unranked)) this.seed = toSeed(play.world.random.state);
  }
}
