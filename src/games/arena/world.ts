// Arena's field, and the state of a round.
import { type Cell, Grid } from '../../core/grid';
import type { SnakeFacts } from '../board';
import type { Snake, World } from '../world';

export const GRID = new Grid(40, 18, true);

/**
 * A snake that crashes is `crashed`, then `gone`, then `waiting` in its new place, then `safe`, and then `live` again.
 * A seat that nobody has is `out`.
 */
export type Phase = NonNullable<SnakeFacts['phase']>;

export interface Crash {
  readonly cell: Cell;
  /** The seat that it ran into, which may be its own. There is none if heads met. */
  readonly into: number | null;
  readonly points: number;
}

/** Its body is empty unless it is waiting, safe or live. */
export interface ArenaSnake extends Snake {
  phase: Phase;
  /** The steps until the next phase. */
  phaseSteps: number;
  /** Its body, while it is crashed. */
  wreck: Cell[];
  hits: number;
  crashes: number;
  /** By seat, the points that hits on each snake have brought it. */
  earnedFrom: number[];
  /** Its latest crash, while there is something to tell of it. */
  crash: Crash | null;
}

export interface Food {
  readonly cell: Cell;
  /** Until it moves, or vanishes if it is remains. */
  stepsLeft: number;
  /** What a crashed snake has left, which is not replaced. */
  readonly isRemains: boolean;
}

export interface ArenaWorld extends World {
  readonly snakes: readonly ArenaSnake[];
  readonly rules: number;
  readonly stepMs: number;
  stepsLeft: number;
  foods: Food[];
  /** From Continue until the next step. */
  isResuming: boolean;
}
