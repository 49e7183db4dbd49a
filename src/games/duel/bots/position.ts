// A duel's board in a form that can be played forwards and taken back. Side 0 is the bot's own, whatever its seat.
import type { Board } from '../../board';
import { BLOCKED, BotField } from '../../bot-field';

/** Room for a snake that fills the board, and for the moves of a search. */
const TRAIL_LENGTH = 256;
const NEVER_ENTERED = -TRAIL_LENGTH;

/** The parts of a snake that a step changes. */
interface SnakeState {
  readonly head: number;
  readonly tail: number;
  readonly growth: number;
  readonly isBlocked: boolean;
  readonly hasLost: boolean;
}

/** A step's changes, to be taken back. */
interface Undo {
  readonly sides: readonly SnakeState[];
  readonly food: number;
  readonly marks: readonly number[];
}

interface Territory {
  /** By side: the cells that it would reach first, and its steps to the food if that is among them. */
  readonly cells: readonly number[];
  readonly toFood: readonly number[];
}

export class Position {
  /** Four to a cell, in the order of `DIRECTIONS`. */
  private readonly exits: Int16Array;
  /** Every cell that each side has entered, in order. A snake's `head` and `tail` are indexes into its trail. */
  private readonly trails = [new Int16Array(TRAIL_LENGTH), new Int16Array(TRAIL_LENGTH)];
  /** For each cell, who entered it last and at which index of their trail. */
  private readonly enteredBy: Uint8Array;
  private readonly enteredAt: Int16Array;
  private readonly reachedIn: Int16Array;
  private readonly reachedBy: Uint8Array;
  private readonly queue: Int16Array;
  sides: readonly SnakeState[];
  /** BLOCKED once it is eaten, since the next cannot be foreseen. */
  food: number;
  stepsLeft: number;

  constructor(board: Board, seat: number) {
    const { snakes, stepsLeft = Infinity, foods } = board;
    if (!snakes?.[seat]) throw new RangeError("a bot needs a duel's board, and seat 0 or 1");
    const field = new BotField(board);
    const size = field.exits.length;
    this.exits = new Int16Array(4 * size);
    field.exits.forEach((exits, cell) => this.exits.set(exits, 4 * cell));
    this.enteredBy = new Uint8Array(size);
    this.enteredAt = new Int16Array(size).fill(NEVER_ENTERED);
    this.reachedIn = new Int16Array(size);
    this.reachedBy = new Uint8Array(size);
    this.queue = new Int16Array(size);
    this.sides = [snakes[seat], snakes[1 - seat]].map(({ cells, growth, blocked }, side) => {
      cells.toReversed().forEach((point, place) => this.enter(side, field.cell(point), place));
      return { head: cells.length - 1, tail: 0, growth, isBlocked: blocked, hasLost: false };
    });
    this.food = foods.length > 0 ? field.cell(foods[0]) : BLOCKED;
    this.stepsLeft = stepsLeft;
  }

  length(side: number): number {
    return this.sides[side].head - this.sides[side].tail + 1;
  }

  /** The cell that a move leads to, or BLOCKED for a wall. */
  target(side: number, move: number): number {
    return this.exits[4 * this.trails[side][this.sides[side].head] + move];
  }

  /** Every move but the one back into its own neck. */
  moves(side: number): number[] {
    const neck = this.trails[side][this.sides[side].head - 1];
    return [0, 1, 2, 3].filter((move) => this.target(side, move) !== neck);
  }

  /** The moves to a cell that will be empty, unless the other snake prevents it. */
  openMoves(side: number): number[] {
    return this.moves(side).filter((move) => this.isOpen(this.target(side, move), 1));
  }

  /** Plays a step by the rules of the game. */
  play(own: number, theirs: number): Undo {
    const wanted = [this.target(0, own), this.target(1, theirs)];
    const stopped = wanted.map((cell) => !this.isOpen(cell, 1) || wanted[0] === wanted[1]);
    const marks: number[] = [];
    const undo = { sides: this.sides, food: this.food, marks };
    this.sides = undo.sides.map(({ head, tail, growth, isBlocked }, side) => {
      const cell = wanted[side];
      if (stopped[side] || (stopped[1 - side] && cell === this.trails[1 - side][undo.sides[1 - side].tail]))
        return { head, tail, growth, isBlocked: true, hasLost: isBlocked };
      marks.push(cell, this.enteredBy[cell], this.enteredAt[cell]);
      this.enter(side, cell, head + 1);
      if (cell === this.food) this.food = BLOCKED;
      return {
        head: head + 1,
        tail: growth > 0 ? tail : tail + 1,
        growth: Math.max(0, growth - 1) + Number(cell === undo.food),
        isBlocked: false,
        hasLost: false,
      };
    });
    this.stepsLeft--;
    return undo;
  }

  takeBack({ sides, food, marks }: Undo): void {
    for (let i = 0; i < marks.length; i += 3) {
      this.enteredBy[marks[i]] = marks[i + 1];
      this.enteredAt[marks[i]] = marks[i + 2];
    }
    this.sides = sides;
    this.food = food;
    this.stepsLeft++;
  }

  /** Flood-fills from both sides' cells at once. A body blocks a cell until it has moved off. Ties go to the longer. */
  territory(from = this.sides.map(({ head }, side) => this.trails[side][head])): Territory {
    const { reachedIn, reachedBy, queue, exits, enteredBy, enteredAt, food } = this;
    // `isOpen` is worked out in place, since nearly all of a search's time is spent here.
    const [ownLead, theirLead] = this.sides.map(({ tail, growth }) => growth - tail);
    const [ownTail, theirTail] = this.sides.map(({ tail }) => tail);
    let [end, theirs] = [0, 0];
    reachedIn.fill(-1);
    for (const side of this.length(0) > this.length(1) ? [0, 1] : [1, 0]) {
      if (side >= from.length) continue;
      reachedIn[from[side]] = 0;
      reachedBy[from[side]] = side;
      queue[end++] = from[side];
    }
    for (let next = 0; next < end; next++) {
      const cell = queue[next];
      const side = reachedBy[cell];
      const steps = reachedIn[cell] + 1;
      theirs += side;
      for (let exit = 4 * cell; exit < 4 * cell + 4; exit++) {
        const to = exits[exit];
        if (to < 0 || reachedIn[to] >= 0) continue;
        const place = enteredAt[to];
        if (
          enteredBy[to]
            ? place >= theirTail && place + theirLead >= steps
            : place >= ownTail && place + ownLead >= steps
        )
          continue;
        reachedIn[to] = steps;
        reachedBy[to] = side;
        queue[end++] = to;
      }
    }
    const toFood = (side: number): number =>
      reachedIn[food] >= 0 && reachedBy[food] === side ? reachedIn[food] : Infinity;
    return { cells: [end - theirs, theirs], toFood: [toFood(0), toFood(1)] };
  }

  /** Whether, after a move to this cell, side 0 can get to where its own body has moved off, and so follow its tail. */
  keepsWayToTail(start: number): boolean {
    const { head, tail } = this.sides[0];
    const body = this.trails[0].subarray(tail, head + 1);
    // A meal holds the tail for a step, which is as good as getting there a step sooner.
    const stepsTo = new Map([[start, start === this.food ? 0 : 1]]);
    for (const [cell, steps] of stepsTo) {
      if (body.includes(cell)) return true;
      for (const to of this.exits.subarray(4 * cell, 4 * cell + 4))
        if (!stepsTo.has(to) && this.isOpen(to, steps + 1)) stepsTo.set(to, to === this.food ? steps : steps + 1);
    }
    return false;
  }

  /** Whether a cell will have been left by the end of so many steps. */
  private isOpen(cell: number, steps: number): boolean {
    if (cell === BLOCKED) return false;
    const { tail, growth } = this.sides[this.enteredBy[cell]];
    const behind = this.enteredAt[cell] - tail;
    return behind < 0 || behind + growth < steps;
  }

  private enter(side: number, cell: number, place: number): void {
    this.trails[side][place] = cell;
    this.enteredBy[cell] = side;
    this.enteredAt[cell] = place;
  }
}
