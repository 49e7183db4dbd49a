// One game under way: a world, its time, its goal, and the inputs of every seat. Any number of phones may view it.
import { type Direction, opposite } from '../core/direction';
import { face, requestTurn } from '../core/steering';
import { GAMES } from '../games/catalogue';
import { seatNames } from '../games/duel/opponents';
import type { Emit, Game } from '../games/game';
import type { Result } from '../games/ranking';
import { copyWorld, type Outcome, type World } from '../games/world';
import { Lcd } from '../lcd/lcd';
import { goalProgress } from './goal';
import { type Input, MAX_KEYS, MAX_PLAY_MS, type Recording, type Setup, type TimedInput } from './recording';

/** The inputs so far, newest first. It only ever grows at the front, so copies of a match share it. */
interface InputLog {
  readonly time: number;
  readonly input: Input;
  readonly seat: number;
  readonly count: number;
  readonly earlier: InputLog | undefined;
}

export class Match {
  readonly game: Game;
  /** Ms of play. */
  time = 0;
  outcome: Outcome = 'unfinished';
  /** Before the first direction, in a game that waits for one. */
  waiting: boolean;

  private log: InputLog | undefined;
  private listeners: readonly Emit[] = [];
  /** What the outside clock read at time 0. Nothing while the match is paused. */
  private origin: number | undefined;
  private readonly deadline: number;

  private constructor(
    readonly setup: Setup,
    readonly world: World,
  ) {
    this.game = GAMES[setup.game];
    this.waiting = this.game.waitsForKey;
    this.deadline = setup.goal?.withinMs ?? MAX_PLAY_MS;
  }

  static start(setup: Setup): Match {
    return new Match(setup, GAMES[setup.game].start(setup));
  }

  get isOver(): boolean {
    return this.outcome !== 'unfinished';
  }

  /** The seat that has won a game of two, or null for a draw. */
  get winner(): number | null | undefined {
    if (this.world.snakes.length === 1) return undefined;
    return { won: 0, lost: 1, drawn: null, unfinished: undefined }[this.outcome];
  }

  /** Whether it ended by a player's giving up. */
  get isResigned(): boolean {
    return this.log?.input === 'resign';
  }

  /** When a player next has something to decide, in ms of play. */
  get nextMoveAt(): number {
    return this.game.nextMoveAt?.(this.world) ?? this.world.dueAt;
  }

  /** When the next step falls, in ms of play. */
  get dueAt(): number {
    return this.isOver || this.waiting ? Infinity : Math.min(this.world.dueAt, this.deadline);
  }

  /** When the next step falls, on the outside clock. */
  get nextChangeAt(): number {
    return this.origin === undefined ? Infinity : this.origin + this.dueAt;
  }

  get result(): Result {
    const { tally, body } = this.world.snakes[0];
    return { outcome: this.outcome, score: tally.score, length: body.length, ms: this.time, contacts: tally.contacts };
  }

  get recording(): Recording {
    const keys: TimedInput[] = [];
    for (let entry = this.log; entry; entry = entry.earlier) {
      keys.push(entry.seat === 0 ? [entry.time, entry.input] : [entry.time, entry.input, entry.seat]);
    }
    return { setup: this.setup, keys: keys.reverse(), result: this.result };
  }

  /** Has no listeners, and is paused. */
  clone(): Match {
    const twin = new Match(this.setup, copyWorld(this.world));
    twin.time = this.time;
    twin.outcome = this.outcome;
    twin.waiting = this.waiting;
    twin.log = this.log;
    return twin;
  }

  /** The listener is called while the world is as the event left it. Returns what stops that. */
  watch(listener: Emit): () => void {
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  /** Lets play run with an outside clock from its time `at`. A match that runs already keeps its time. */
  runFrom(at: number): void {
    this.origin ??= at - this.time;
  }

  pause(): void {
    this.origin = undefined;
  }

  /** Brings a running match up to the outside clock. Time spent waiting for the first direction is not play. */
  catchUp(now: number): void {
    if (this.origin === undefined) return;
    if (this.waiting) this.origin = now - this.time;
    this.advance(now - this.origin);
  }

  /** Runs every step that is due up to and including `to`, in ms of play. */
  advance(to: number): void {
    for (let due = this.dueAt; due <= to; due = this.dueAt) {
      this.time = due;
      if (due === this.world.dueAt) {
        this.game.step(this.world, this.emit);
        this.outcome = this.judge();
      } else {
        this.outcome = 'lost';
      }
    }
    if (!this.isOver && !this.waiting) this.time = Math.max(this.time, to);
  }

  input(input: Input, seat = 0): void {
    if (this.isOver || !this.apply(input, seat)) return;
    const count = (this.log?.count ?? 0) + 1;
    this.log = { time: this.time, input, seat, count, earlier: this.log };
    if (count === MAX_KEYS && input !== 'resign') this.outcome = this.world.snakes.length > 1 ? 'drawn' : 'lost';
  }

  /** As `input`, except that a snake of one cell, which has no back, may also set off the way that it is not facing. */
  steer(direction: Direction, seat = 0): void {
    this.input(
      this.mayReverse(seat) && direction === opposite(this.world.snakes[seat].steering.heading) ? 'reverse' : direction,
      seat,
    );
  }

  draw(lcd: Lcd, snakeShown = true, names = seatNames(this.setup.choices)): void {
    this.game.draw(lcd, this.world, { time: this.time, waiting: this.waiting, snakeShown, names });
  }

  frame(snakeShown = true): Uint8Array {
    const lcd = new Lcd();
    this.draw(lcd, snakeShown);
    return lcd.pixels;
  }

  private readonly emit: Emit = (event) => {
    for (const listener of this.listeners) listener(event);
  };

  /** Returns whether the input belongs in the recording. */
  private apply(input: Input, seat: number): boolean {
    const { game, world, time, waiting } = this;
    switch (input) {
      case 'queue-on':
      case 'queue-off': {
        const { steering } = world.snakes[seat];
        const wasOn = steering.queueOn;
        steering.queueOn = input === 'queue-on';
        return steering.queueOn !== wasOn;
      }
      case 'reverse': {
        // An input of its own, since a recording's plain direction has always been ignored here.
        if (!this.mayReverse(seat)) return false;
        const { steering } = world.snakes[seat];
        face(steering, opposite(steering.heading));
        this.waiting = false;
        return true;
      }
      case 'resign':
        game.resign?.(world, seat);
        this.outcome = world.outcome;
        return this.isOver;
      case 'halt':
        return !waiting && (game.halt?.(world, seat, time) ?? false);
      case 'resume':
        // Recorded even where it changes nothing, since it shows which paused game this one continues.
        if (!waiting) game.resume?.(world, time);
        return !waiting;
      default:
        return this.turn(input, seat);
    }
  }

  private mayReverse(seat: number): boolean {
    return this.waiting && this.world.snakes[seat].body.length === 1;
  }

  private turn(direction: Direction, seat: number): boolean {
    const { game, world } = this;
    const { steering } = world.snakes[seat];
    const turned = game.steer ? game.steer(world, seat, direction, this.time) : requestTurn(steering, direction);
    // Straight on starts a waiting game though it turns nothing. A reversal is ignored even then.
    const taken = turned || (this.waiting && direction === steering.heading);
    if (taken) this.waiting = false;
    return taken;
  }

  private judge(): Outcome {
    const { outcome, snakes } = this.world;
    const { goal } = this.setup;
    if (!goal || outcome === 'lost') return outcome;
    if (snakes[0].tally.contacts > (goal.maxContacts ?? Infinity)) return 'lost';
    return goalProgress(goal, snakes[0]) >= goal.target ? 'won' : outcome;
  }
}
