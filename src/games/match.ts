// One game under way: a round, its clock, its goal, and the inputs that it has taken.
import { Random } from '../core/random';
import { Lcd } from '../lcd/lcd';
import { GAMES } from './catalogue';
import type { Game, Outcome, Result, Round, RoundEvent } from './game';
import { goalProgress } from './goal';
import { type Input, MAX_KEYS, MAX_PLAY_MS, type Run, type Setup, type TimedInput } from './run';

export class Match {
  readonly game: Game;
  readonly round: Round;
  /** Each game has its own copy of the generator, so that whatever is played during a pause cannot change it. */
  readonly random: Random;
  /** Ms of play. */
  time = 0;
  outcome: Outcome = 'unfinished';
  waiting: boolean;
  onEvent: ((event: RoundEvent) => void) | undefined;

  private readonly keys: TimedInput[] = [];
  private readonly deadline: number;

  constructor(readonly setup: Setup) {
    const { choices, turnQueue } = setup;
    this.game = GAMES[setup.game];
    this.random = new Random(setup.seed);
    this.round = this.game.start({ choices, turnQueue, random: this.random, emit: (event) => this.onEvent?.(event) });
    this.waiting = this.game.waitsForKey;
    this.deadline = setup.goal?.withinMs ?? MAX_PLAY_MS;
  }

  get isOver(): boolean {
    return this.outcome !== 'unfinished';
  }

  get dueAt(): number {
    return this.isOver || this.waiting ? Infinity : Math.min(this.round.dueAt, this.deadline);
  }

  get result(): Result {
    const { tally, body } = this.round;
    return { outcome: this.outcome, score: tally.score, length: body.length, ms: this.time, contacts: tally.contacts };
  }

  get run(): Run {
    return { setup: this.setup, keys: [...this.keys], result: this.result };
  }

  /** Runs every step that is due up to and including `to`. */
  advance(to: number): void {
    for (let due = this.dueAt; due <= to; due = this.dueAt) {
      this.time = due;
      if (due === this.round.dueAt) {
        this.round.step();
        this.outcome = this.judge();
      } else {
        this.outcome = 'lost';
      }
    }
    if (!this.isOver && !this.waiting) this.time = Math.max(this.time, to);
  }

  input(input: Input): void {
    if (this.isOver || !this.apply(input)) return;
    if (this.keys.push([this.time, input]) === MAX_KEYS) this.outcome = 'lost';
  }

  draw(lcd: Lcd, snakeShown = true): void {
    this.game.draw(lcd, this.round, { time: this.time, waiting: this.waiting, snakeShown });
  }

  frame(snakeShown = true): Uint8Array {
    const lcd = new Lcd();
    this.draw(lcd, snakeShown);
    return lcd.pixels;
  }

  private apply(input: Input): boolean {
    const { round, time, waiting } = this;
    switch (input) {
      case 'queue-on':
      case 'queue-off': {
        const wasOn = round.steering.queueOn;
        round.steering.queueOn = input === 'queue-on';
        return round.steering.queueOn !== wasOn;
      }
      case 'halt':
        return !waiting && (round.halt?.(time) ?? false);
      case 'resume':
        return !waiting && (round.resume?.(time) ?? false);
      default: {
        // Straight on starts a waiting game though it turns nothing. A reversal is ignored even then.
        const taken = round.steer(input, time) || (waiting && input === round.steering.heading);
        if (taken) this.waiting = false;
        return taken;
      }
    }
  }

  private judge(): Outcome {
    const { round } = this;
    const { goal } = this.setup;
    if (!goal || round.outcome === 'lost') return round.outcome;
    if (round.tally.contacts > (goal.maxContacts ?? Infinity)) return 'lost';
    return goalProgress(goal, round) >= goal.target ? 'won' : round.outcome;
  }
}
