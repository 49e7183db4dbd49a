// An alpha-beta search, a few steps deep, for the most space, length and food.
import { type Direction, DIRECTIONS } from '../../../core/direction';
import type { Board } from '../../board';
import { noise } from '../../bot-noise';
import { Position } from './position';

/** How many positions it may evaluate for one move. A count and not a time, so that it plays alike on every machine. */
const BUDGET = 150;
const MAX_DEPTH = 8;

const WIN = 100_000;
const WEIGHTS = { cell: 1, length: 60, food: 40, stepToFood: 2, cellShort: 40, blocked: 15 };

function scoreOf(position: Position, side: number, cells: number, toFood: number): number {
  const { growth, isBlocked } = position.sides[side];
  const length = position.length(side) + growth;
  return (
    WEIGHTS.cell * cells +
    WEIGHTS.length * length +
    Math.max(0, WEIGHTS.food - WEIGHTS.stepToFood * toFood) -
    WEIGHTS.cellShort * Math.max(0, Math.min(length, position.stepsLeft) - cells) -
    WEIGHTS.blocked * Number(isBlocked)
  );
}

class Search {
  private budget = BUDGET;

  /** `tieBreak` picks among moves that are equally good. */
  constructor(
    private readonly position: Position,
    private readonly tieBreak: number,
  ) {}

  /** Iterative deepening, with the best move so far first. A depth that the budget did not finish is ignored. */
  bestMove(): number {
    let moves = this.choices(0);
    moves.push(...moves.splice(0, this.tieBreak % moves.length));
    for (let depth = 1; depth <= MAX_DEPTH && moves.length > 1; depth++) {
      let best = { move: moves[0], value: -Infinity };
      for (const move of moves) {
        const value = this.worstReply(move, depth, best.value, Infinity);
        if (value > best.value) best = { move, value };
      }
      if (this.budget < 0) break;
      moves = [best.move, ...moves.filter((move) => move !== best.move)];
    }
    return moves[0];
  }

  /** A snake with no way open still has to try one. */
  private choices(side: number): number[] {
    const open = this.position.openMoves(side);
    return open.length > 0 ? open : this.position.moves(side);
  }

  private worstReply(move: number, depth: number, alpha: number, beta: number): number {
    for (const reply of this.choices(1)) {
      const undo = this.position.play(move, reply);
      beta = Math.min(beta, this.value(depth - 1, alpha, beta));
      this.position.takeBack(undo);
      if (beta <= alpha) break;
    }
    return beta;
  }

  private value(depth: number, alpha: number, beta: number): number {
    const { position } = this;
    const [own, theirs] = position.sides;
    if (own.hasLost || theirs.hasLost || position.stepsLeft === 0) {
      const lead = Number(theirs.hasLost) - Number(own.hasLost) || position.length(0) - position.length(1);
      // Sooner is better for a win, and later for a loss.
      return Math.sign(lead) * (WIN + depth);
    }
    if (this.budget < 0) return 0;
    if (depth === 0) return this.evaluate();
    for (const move of this.choices(0)) {
      alpha = Math.max(alpha, this.worstReply(move, depth, alpha, beta));
      if (alpha >= beta) break;
    }
    return alpha;
  }

  private evaluate(): number {
    const { position } = this;
    const { cells, toFood } = position.territory();
    this.budget--;
    return scoreOf(position, 0, cells[0], toFood[0]) - scoreOf(position, 1, cells[1], toFood[1]);
  }
}

export function hard(board: Board, seat: number): Direction {
  return DIRECTIONS[new Search(new Position(board, seat), noise(board, seat)).bestMove()];
}
