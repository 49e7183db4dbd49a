// Searches a few steps ahead, expecting the worst reply to each, for the most space, length and food.
import type { Direction } from '../core/direction';
import type { Board } from '../match/board';
import { MOVES } from './field';
import { noise } from './noise';
import { Position } from './position';

/** The positions that it may weigh for one move. A count, so that it plays alike on every machine. */
const BUDGET = 150;
const DEEPEST = 8;

const WIN = 100_000;
const WORTH = { cell: 1, length: 60, food: 40, stepToFood: 2, cramp: 40, blocked: 15 };

function worthTo(position: Position, side: number, cells: number, toFood: number): number {
  const { growth, isBlocked } = position.sides[side];
  const length = position.length(side) + growth;
  return (
    WORTH.cell * cells +
    WORTH.length * length +
    Math.max(0, WORTH.food - WORTH.stepToFood * toFood) -
    WORTH.cramp * Math.max(0, Math.min(length, position.stepsLeft) - cells) -
    WORTH.blocked * Number(isBlocked)
  );
}

class Search {
  private budget = BUDGET;

  /** `fancy` picks among moves that are equally good. */
  constructor(
    private readonly position: Position,
    private readonly fancy: number,
  ) {}

  /** Deeper and deeper, the best so far first. Nothing counts from a depth that the budget did not finish. */
  bestMove(): number {
    let moves = this.choices(0);
    moves.push(...moves.splice(0, this.fancy % moves.length));
    for (let depth = 1; depth <= DEEPEST && moves.length > 1; depth++) {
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

  private worstReply(move: number, depth: number, floor: number, ceiling: number): number {
    for (const reply of this.choices(1)) {
      const undo = this.position.play(move, reply);
      ceiling = Math.min(ceiling, this.value(depth - 1, floor, ceiling));
      this.position.takeBack(undo);
      if (ceiling <= floor) break;
    }
    return ceiling;
  }

  private value(depth: number, floor: number, ceiling: number): number {
    const { position } = this;
    const [own, theirs] = position.sides;
    if (own.hasLost || theirs.hasLost || position.stepsLeft === 0) {
      const lead = Number(theirs.hasLost) - Number(own.hasLost) || position.length(0) - position.length(1);
      // Sooner is better for a win, and later for a loss.
      return Math.sign(lead) * (WIN + depth);
    }
    if (this.budget < 0) return 0;
    if (depth === 0) return this.weigh();
    for (const move of this.choices(0)) {
      floor = Math.max(floor, this.worstReply(move, depth, floor, ceiling));
      if (floor >= ceiling) break;
    }
    return floor;
  }

  private weigh(): number {
    const { position } = this;
    const { cells, toFood } = position.share();
    this.budget--;
    return worthTo(position, 0, cells[0], toFood[0]) - worthTo(position, 1, cells[1], toFood[1]);
  }
}

export function hard(board: Board, seat: number): Direction {
  return MOVES[new Search(new Position(board, seat), noise(board, seat)).bestMove()][0];
}
