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

/** Its body is empty unless it is waiting, safe or live. */
export interface ArenaSnake extends Snake {
  phase: Phase;
  /** The steps until the next phase. */
  phaseSteps: number;
  /** Its body, while it is crashed. */
  wreck: Cell[];
  /** How often others have hit it, and how often it has crashed. */
  hits: number;
  crashes: number;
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
  readonly stepMs: number;
  stepsLeft: number;
  foods: Food[];
  /** From Continue until the next step. */
  isResuming: boolean;
}
