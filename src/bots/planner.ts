// Chooses the snake's way. It always holds a route from the head to the tail, so it can never be trapped, and it
// swaps that for a quicker way to the food only if the new route covers as many free cells. Once a route covers
// them all, filling the board is certain.
import type { Direction } from '../core/direction';
import type { Board } from '../games/board';
import { BotField } from '../games/bot-field';
import { giveUp, MAX_STUCK_STEPS } from './give-up';

const BIASES = [0, 1, 2, 3];
/** While the food is off the route, a new route may be one cell shorter for every so many steps. */
const STEPS_PER_CELL_GIVEN_UP = 4;
/** After so many steps with no way to the food, any way will do that leaves the tail in reach. */
const PATIENT_STEPS = 8;
const STEPS_PER_WANDER = 2;
/** A trip that would end later than this after the last meal would itself look like being stuck. */
const MAX_STEPS_TO_FOOD = 100;

/** The cells after the head, ending with the tail. */
type Route = readonly number[];

export class Planner {
  private readonly field: BotField;
  private route: Route = [];
  /** What is left of a one-way trip to the food, which is followed in place of the route. */
  private trip: Route = [];
  /** Head first. */
  private snake: readonly number[] = [];
  /** The steps since the last meal on which the route did not lead to the food. */
  private stuck = 0;
  private attempts = 0;

  constructor(board: Board) {
    this.field = new BotField(board);
  }

  /** Call once after every step. Returns nothing if there is no way left. */
  next(board: Board): Direction | undefined {
    const { field } = this;
    this.follow(board.snake.map((point) => field.cell(point)));
    if (board.growth > 0) this.stuck = 0;
    const food = board.foods.map((point) => field.cell(point)).at(0);

    if (food !== undefined && this.trip.length === 0) {
      if (this.stuck >= MAX_STUCK_STEPS) return giveUp(field, this.snake, food, board.heading);
      if (!this.huntCreature(board)) this.seek(food, board.growth);
      if (!this.route.includes(food)) this.stuck++;
    }
    const next = this.trip.at(0) ?? this.route.at(0);
    return next === undefined ? undefined : field.directionTo(this.head, next);
  }

  private get head(): number {
    return this.snake[0];
  }

  private get tail(): number {
    return this.snake[this.snake.length - 1];
  }

  /** Moves the route along with the snake, or finds a new one if the snake has left it. */
  private follow(snake: readonly number[]): void {
    const onCourse = this.route.at(0) === snake[0] && this.route.at(-1) === this.tail;
    const grew = snake.length > this.snake.length;
    this.snake = snake;
    this.trip = this.trip.at(0) === snake[0] ? this.trip.slice(1) : [];
    if (onCourse) this.route = grew ? this.route.slice(1) : [...this.route.slice(1), this.tail];
    else this.route = this.field.shortestPath(this.head, this.tail, this.field.mark(snake)) ?? [];
  }

  private seek(food: number, growth: number): void {
    const { route, stuck } = this;
    const cellsGivenUp = route.includes(food) ? 0 : Math.floor(stuck / STEPS_PER_CELL_GIVEN_UP);
    this.route = this.routeVia(food, Math.max(route.length - cellsGivenUp, growth + 2)) ?? route;
    if (this.route.includes(food) || stuck < PATIENT_STEPS) return;
    this.trip = this.oneWayTripTo(food, growth) ?? [];
    if (this.trip.length === 0) this.route = this.wander(growth) ?? route;
  }

  /** Tries another loop now and then, since the present one may wall the food off for ever. */
  private wander(growth: number): Route | undefined {
    if (this.stuck % STEPS_PER_WANDER !== 0) return undefined;
    const free = this.field.open.filter((cell) => !this.snake.includes(cell));
    return this.routeVia(free[this.attempts % free.length], growth + 2);
  }

  /**
   * For food that no loop can take in, such as behind a narrow gap: a way there after which the tail is still in reach.
   * It may first keep to the present loop, until the snake's own body is out of the way.
   */
  private oneWayTripTo(food: number, growth: number): Route | undefined {
    const { field, snake, route } = this;
    const after = (way: Route): number[] => [...way.toReversed(), ...snake].slice(0, snake.length + growth);
    const loop = route.length > 0 ? [...route, ...snake.toReversed().slice(1)] : [];
    for (let steps = 0; steps <= loop.length; steps++) {
      const lead = loop.slice(0, steps);
      const moved = after(lead);
      const approach = field.shortestPath(moved[0], food, field.mark(moved));
      if (!approach || this.stuck + steps + approach.length > MAX_STEPS_TO_FOOD) continue;
      const fed = after([...lead, ...approach]);
      const retreat = field.shortestPath(food, fed[fed.length - 1], field.mark(fed));
      if (retreat && retreat.length > 2) return [...lead, ...approach];
    }
    return undefined;
  }

  private huntCreature({ creature, growth }: Board): boolean {
    if (!creature) return false;
    for (const cell of creature.cells.map((point) => this.field.cell(point))) {
      const route = this.routeVia(cell, Math.max(this.route.length, growth + 2)) ?? this.route;
      if (!route.slice(0, creature.countdown).includes(cell)) continue;
      this.route = route;
      return true;
    }
    return false;
  }

  /** A route of at least `cover` cells that reaches the target sooner, or as soon and covers more. */
  private routeVia(target: number, cover: number): Route | undefined {
    const { field, snake, route } = this;
    const distance = route.includes(target) ? route.indexOf(target) + 1 : Infinity;
    const coversAll = route.length - 1 + snake.length === field.open.length;
    const direct = field.shortestPath(this.head, target, field.mark(snake));
    if (!direct || (direct.length === distance && coversAll)) return undefined;

    for (const [approach, retreat] of this.candidates(target, distance - 1)) {
      const taken = field.mark(snake, approach, retreat);
      const candidate = [...approach.slice(0, -1), ...field.stretch([target, ...retreat], taken)];
      if (candidate.length >= cover) return candidate;
      if (distance !== Infinity) continue;
      // Food off the route is worth a detour on the way there, too.
      const roundabout = field.stretch([this.head, ...candidate], taken).slice(1);
      if (roundabout.length >= cover) return roundabout;
    }
    return undefined;
  }

  /** Pairs of a way to the target and a way on to the tail: first fresh ones, then short cuts in the route. */
  private *candidates(target: number, targetIndex: number): Generator<[Route, Route]> {
    const { field, snake, route } = this;
    const shift = this.attempts++;
    for (const bias of BIASES) {
      const approach = field.shortestPath(this.head, target, field.mark(snake), bias);
      const retreat = approach && field.shortestPath(target, this.tail, field.mark(snake, approach), bias + shift);
      if (approach && retreat) yield [approach, retreat];
    }
    if (targetIndex === Infinity) return;
    const approach = route.slice(0, targetIndex + 1);
    const retreat = route.slice(targetIndex + 1);
    const cuts = field.neighbours(this.head).map((cell) => approach.indexOf(cell));
    for (const cut of cuts.filter((index) => index > 0).sort((a, b) => b - a)) yield [approach.slice(cut), retreat];
    yield [approach, retreat];
  }
}
