// A duel's board in a form that can be played forwards and taken back. Side 0 is the bot's own, whatever its seat.
import { DIRECTIONS } from '../../../core/direction';
import type { Board } from '../../board';
import { BLOCKED } from '../../bot-field';
import { GRID } from '../../numbered-mazes';
import { add, allCells, Flood, has, remove } from './flood';

const NEVER_ENTERED = -1;
const MOVES = [...DIRECTIONS.keys()];
/** Four to a cell, in the order of `DIRECTIONS`, as if there were no walls. */
const EXITS = GRID.cellsWhere(() => true).flatMap((cell) => GRID.neighbours(cell));
/** Copying a list is several times as fast as making a typed array, and a position is made for each move. */
const UNTOUCHED = GRID.cellsWhere(() => true).map(() => NEVER_ENTERED);

/** Each flood fill starts afresh in these, since a search makes hundreds for one move. */
const SCRATCH = { open: allCells(), floods: [new Flood(), new Flood()] };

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
  private readonly floor = allCells();
  /** Every cell that each side has entered, in order. A snake's `head` and `tail` are indexes into its trail. */
  private readonly trails: number[][] = [[], []];
  /** For each cell, who entered it last and at which index of their trail. */
  private readonly enteredBy = UNTOUCHED.slice();
  private readonly enteredAt = UNTOUCHED.slice();
  sides: readonly SnakeState[];
  /** BLOCKED once it is eaten, since the next cannot be foreseen. */
  food: number;
  stepsLeft: number;

  constructor(board: Board, seat: number) {
    const { snakes, stepsLeft = Infinity, foods, walls, width, height } = board;
    if (!snakes?.[seat] || width !== GRID.width || height !== GRID.height)
      throw new RangeError("a bot needs a duel's board, and seat 0 or 1");
    for (const { x, y } of walls) remove(this.floor, GRID.cell(x, y));
    this.sides = [snakes[seat], snakes[1 - seat]].map(({ cells, growth, blocked }, side) => {
      const head = cells.length - 1;
      for (let place = 0; place <= head; place++)
        this.enter(side, GRID.cell(cells[head - place].x, cells[head - place].y), place);
      return { head, tail: 0, growth, isBlocked: blocked, hasLost: false };
    });
    this.food = foods.length > 0 ? GRID.cell(foods[0].x, foods[0].y) : BLOCKED;
    this.stepsLeft = stepsLeft;
  }

  length(side: number): number {
    return this.sides[side].head - this.sides[side].tail + 1;
  }

  /** The cell that a move leads to, which may be a wall. */
  target(side: number, move: number): number {
    return EXITS[4 * this.trails[side][this.sides[side].head] + move];
  }

  /** Every move but the one back into its own neck. */
  moves(side: number): number[] {
    const neck = this.trails[side][this.sides[side].head - 1];
    return MOVES.filter((move) => this.target(side, move) !== neck);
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
    const { food } = this;
    const longer = this.length(0) > this.length(1) ? 0 : 1;
    const { open, floods } = SCRATCH;
    open.set(this.floor);
    const toFood = [Infinity, Infinity];
    // Heads that want the same cell leave it to the shorter, for whom it counts twice.
    const isShared = from[0] === from[1];
    for (let side = 0; side < 2; side++) {
      const { head, tail } = this.sides[side];
      for (let place = tail; place <= head; place++) remove(open, this.trails[side][place]);
      const start = isShared && side === longer ? undefined : from.at(side);
      floods[side].startAt(start);
      if (start !== undefined) remove(open, start);
      if (start === food) toFood[side] = 0;
    }
    for (let steps = 1; floods[0].isSpreading || floods[1].isSpreading; steps++) {
      for (let side = 0; side < 2; side++) {
        const left = this.leftAfter(side, steps);
        if (left !== BLOCKED && left !== from[0] && left !== from[1]) add(open, left);
      }
      for (let turn = 0; turn < 2; turn++) {
        const side = longer ^ turn;
        if (!floods[side].isSpreading) continue;
        floods[side].spread(open);
        if (food !== BLOCKED && has(floods[side].front, food)) toFood[side] = steps;
      }
    }
    return { cells: floods.map(({ size }, side) => size + Number(isShared && side !== longer)), toFood };
  }

  /** Whether, after a move to this cell, side 0 can get to where its own body has moved off, and so follow its tail. */
  keepsWayToTail(start: number): boolean {
    const [stepsTo, queue] = [UNTOUCHED.slice(), [start]];
    // A meal holds the tail for a step, which is as good as getting there a step sooner.
    stepsTo[start] = start === this.food ? 0 : 1;
    for (const cell of queue) {
      if (this.enteredBy[cell] === 0 && this.enteredAt[cell] >= this.sides[0].tail) return true;
      for (let exit = 4 * cell; exit < 4 * cell + 4; exit++) {
        const to = EXITS[exit];
        if (stepsTo[to] !== NEVER_ENTERED || !this.isOpen(to, stepsTo[cell] + 1)) continue;
        stepsTo[to] = stepsTo[cell] + Number(to !== this.food);
        queue.push(to);
      }
    }
    return false;
  }

  /** The cell that a side's tail leaves at that step from now, if it is of the body as it lies. */
  private leftAfter(side: number, steps: number): number {
    const { head, tail, growth } = this.sides[side];
    const place = tail + steps - 1 - growth;
    return place >= tail && place <= head ? this.trails[side][place] : BLOCKED;
  }

  /** Whether a cell will have been left by the end of so many steps. */
  private isOpen(cell: number, steps: number): boolean {
    if (this.enteredBy[cell] === NEVER_ENTERED) return has(this.floor, cell);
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
