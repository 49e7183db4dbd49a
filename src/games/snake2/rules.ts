// Snake II's rules, as the 3310's firmware has them.
import { Body } from '../../core/body';
import type { Direction } from '../../core/direction';
import { type Cell, NOWHERE } from '../../core/grid';
import { Steering } from '../../core/steering';
import { emptyTally, type Outcome, type Round, type RoundContext, type Scenery } from '../game';
import { stepMsAt } from '../levels';
import { GRID, type Layout, mazeLayout } from './mazes';
import { type Creature, creatureCovers, placeCreature, placeFood } from './placement';

const SECOND_TRY_MS = 98;
const FOODS_PER_CREATURE = 5;

export class Snake2Round implements Round {
  readonly grid = GRID;
  readonly body: Body;
  readonly steering: Steering;
  readonly tally = emptyTally();
  readonly walls: ReadonlySet<Cell>;
  /** 1 in each cell where something was swallowed, until the tail has passed. */
  readonly bulges = new Uint8Array(GRID.size);
  outcome: Outcome = 'unfinished';
  dueAt: number;
  growth = 0;
  food: Cell;
  creature: Creature | undefined;
  /** The way that the head last moved. A blocked snake's heading may differ. */
  facing: Direction;

  private readonly level: number;
  private blocked = false;
  private foodsTowardsCreature = 0;

  constructor(
    private readonly context: RoundContext,
    layout: Layout = mazeLayout(Number(context.choices.maze)),
  ) {
    this.level = Number(context.choices.level);
    this.dueAt = stepMsAt(this.level);
    this.walls = new Set(layout.walls);
    this.body = new Body(GRID, layout.snake);
    this.steering = new Steering(layout.heading, context.turnQueue);
    this.facing = layout.heading;
    this.food = layout.food ?? placeFood(context.random, this.isFree, undefined);
  }

  steer(direction: Direction): boolean {
    return this.steering.request(direction);
  }

  resume(time: number): boolean {
    this.dueAt = time + stepMsAt(this.level);
    return true;
  }

  step(): void {
    const heading = this.steering.takeTurn();
    const next = GRID.neighbour(this.body.head, heading);
    if (this.walls.has(next) || this.body.blocks(next, this.growth > 0)) {
      if (this.blocked) this.outcome = 'lost';
      this.blocked = true;
      this.dueAt += SECOND_TRY_MS;
      return;
    }
    if (this.blocked) this.context.emit({ type: 'second-try' });
    this.blocked = false;
    this.dueAt += stepMsAt(this.level);
    this.facing = heading;

    this.moveTo(next);
    if (this.creature) this.meetCreature(this.creature);
    if (next === this.food) this.eatFood();
    if (this.body.length + this.walls.size === GRID.size) this.outcome = 'won';
  }

  scenery(): Scenery {
    const { creature, food } = this;
    return {
      foods: food === NOWHERE ? [] : [{ cell: food, points: this.level }],
      walls: [...this.walls],
      creature: creature && { cells: [creature.cell, creature.cell + 1], countdown: creature.countdown },
    };
  }

  private readonly isFree = (cell: Cell): boolean => !this.walls.has(cell) && !this.body.covers(cell);

  private moveTo(cell: Cell): void {
    const tailHolds = this.growth > 0;
    if (tailHolds) this.growth--;
    else this.bulges[this.body.tail] = 0;
    this.body.moveTo(cell, tailHolds);
    this.tally.steps++;
  }

  private meetCreature(creature: Creature): void {
    if (!creatureCovers(creature, this.body.head)) {
      if (--creature.countdown === 0) this.creature = undefined;
      return;
    }
    this.creature = undefined;
    this.bulges[this.body.head] = 1;
    this.tally.score += 5 * this.level + 5 + 2 * creature.countdown;
    this.tally.creatures++;
    this.context.emit({ type: 'creature', kind: creature.kind, countdown: creature.countdown });
  }

  private eatFood(): void {
    const { random, emit } = this.context;
    this.bulges[this.body.head] = 1;
    this.growth++;
    this.tally.score += this.level;
    this.tally.foods++;

    const bringsCreature = !this.creature && ++this.foodsTowardsCreature % FOODS_PER_CREATURE === 0;
    this.food = placeFood(random, this.isFree, this.creature);
    if (creatureCovers(this.creature, this.food)) this.creature = undefined;
    if (bringsCreature) this.creature = placeCreature(random, this.isFree, this.food);
    emit({ type: 'food' });
  }
}
