// Monster's rules: the snake and its hunter each move on a clock of their own.
import { Body } from '../../core/body';
import type { Direction } from '../../core/direction';
import { type Cell, NOWHERE } from '../../core/grid';
import { Steering } from '../../core/steering';
import { emptyTally, type Outcome, type Round, type RoundContext, type Scenery } from '../game';
import { GRID, type Layout, randomLayout } from './layout';

const STEP_MS = 350;
const GROWING_STEP_MS = 530;
const MONSTER_FASTEST_MS = 400;
const MONSTER_SLOWEST_MS = 720;
const CONTACT_GAP_MS = 1000;
const CLOCK_TICK_MS = 1000;

export class MonsterRound implements Round {
  readonly grid = GRID;
  readonly body: Body;
  readonly steering: Steering;
  /** Its streak counts the foods eaten in order from 1. */
  readonly tally = emptyTally();
  /** The number on each cell that still has a food. */
  readonly foods: Map<Cell, number>;
  outcome: Outcome = 'unfinished';
  growth = 0;
  monster: Cell;
  halted = false;

  private snakeMovedAt = 0;
  /** Infinity while the snake is halted or stands at the border. */
  private snakeDueAt = STEP_MS;
  private monsterDueAt: number;
  private clockDueAt = CLOCK_TICK_MS;
  private touching = false;
  private partedAt = -Infinity;

  constructor(
    private readonly context: RoundContext,
    layout: Layout = randomLayout(context.random),
  ) {
    this.body = new Body(GRID, layout.snake);
    this.steering = new Steering('right', context.turnQueue, true);
    this.foods = new Map(layout.foods.map((cell, i) => [cell, i + 1]));
    this.monster = layout.monster;
    this.monsterDueAt = this.monsterInterval();
  }

  get dueAt(): number {
    return Math.min(this.snakeDueAt, this.monsterDueAt, this.clockDueAt);
  }

  steer(direction: Direction, time: number): boolean {
    if (this.snakeDueAt !== Infinity) return this.steering.request(direction);
    this.steering.face(direction);
    this.setOff(time);
    return true;
  }

  halt(time: number): boolean {
    if (this.halted) {
      this.setOff(time);
    } else {
      this.halted = true;
      this.snakeDueAt = Infinity;
    }
    return true;
  }

  step(): void {
    const time = this.dueAt;
    if (time === this.snakeDueAt) this.moveSnake(time);
    else if (time === this.monsterDueAt) this.moveMonster();
    else this.clockDueAt += CLOCK_TICK_MS;

    if (this.monster === this.body.head) this.outcome = 'lost';
    else if (this.foods.size === 0) this.outcome = 'won';
    else this.countContact(time);
  }

  scenery(): Scenery {
    return { foods: [...this.foods].map(([cell, points]) => ({ cell, points })), monster: this.monster };
  }

  private get stepMs(): number {
    return this.growth > 0 ? GROWING_STEP_MS : STEP_MS;
  }

  /** A snake that has stood for a step's time answers at once, but stopping never gains time. */
  private setOff(time: number): void {
    this.halted = false;
    this.snakeDueAt = Math.max(time + 1, this.snakeMovedAt + this.stepMs);
  }

  private moveSnake(time: number): void {
    const heading = this.steering.takeTurn();
    const next = GRID.neighbour(this.body.head, heading);
    if (next === NOWHERE) {
      this.snakeDueAt = this.steering.intended === heading ? Infinity : time + 1;
      return;
    }
    this.body.moveTo(next, this.growth > 0);
    if (this.growth > 0) this.growth--;
    this.tally.steps++;
    this.eat(next);
    this.snakeMovedAt = time;
    this.snakeDueAt = time + this.stepMs;
  }

  private eat(cell: Cell): void {
    const food = this.foods.get(cell);
    if (!food) return;
    this.foods.delete(cell);
    this.growth += food;
    this.tally.score += food;
    if (++this.tally.foods === food && this.tally.streak === food - 1) this.tally.streak = food;
    this.context.emit({ type: 'food' });
  }

  private moveMonster(): void {
    const dx = GRID.x(this.body.head) - GRID.x(this.monster);
    const dy = GRID.y(this.body.head) - GRID.y(this.monster);
    this.monster += Math.abs(dx) >= Math.abs(dy) ? Math.sign(dx) : Math.sign(dy) * GRID.width;
    this.monsterDueAt += this.monsterInterval();
  }

  private monsterInterval(): number {
    return MONSTER_FASTEST_MS + this.context.random.below(MONSTER_SLOWEST_MS - MONSTER_FASTEST_MS + 1);
  }

  private countContact(time: number): void {
    const touching = this.body.covers(this.monster);
    if (touching === this.touching) return;
    this.touching = touching;
    if (!touching) {
      this.partedAt = time;
    } else if (time - this.partedAt >= CONTACT_GAP_MS) {
      this.tally.contacts++;
      this.context.emit({ type: 'contact' });
    }
  }
}
