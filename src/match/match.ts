// One game under way: a world, its time, its goal, and the inputs and results of any number of seats.
import { type Direction, opposite } from '../core/direction';
import { ordinal } from '../core/format';
import { face, requestTurn } from '../core/steering';
import { GAMES, withMissingChoices } from '../games/catalogue';
import type { Emit, Game, Melody, Moment, WorldEvent } from '../games/game';
import type { Result } from '../games/ranking';
import { copyWorld, type Outcome, type World } from '../games/world';
import { Lcd } from '../lcd/lcd';
import { goalProgress } from './goal';
import { keyboardSeatsIn, seatNamesIn } from './line-up';
import { type Input, MAX_KEYS, MAX_PLAY_MS, type Recording, type Setup, type TimedInput } from './recording';

/** The inputs so far, newest first. It only ever grows at the front, so copies of a match share it. */
interface InputLog {
  readonly time: number;
  readonly input: Input;
  readonly seat: number;
  readonly count: number;
  readonly earlier: InputLog | undefined;
}

/** Whatever is left out is taken from the set-up. */
export type View = Partial<Pick<Moment, 'names' | 'ownSeats' | 'skin' | 'lengths'>>;

const OPPOSITE = { won: 'lost', lost: 'won', drawn: 'drawn', unfinished: 'unfinished' } as const;

export class Match {
  readonly game: Game;
  /** Ms of play. */
  time = 0;
  /** When the last step fell. */
  steppedAt = 0;
  isOver = false;
  /** Before the first direction, in a game that waits for one. */
  waiting: boolean;

  private log: InputLog | undefined;
  private listeners: readonly Emit[] = [];
  /** The first seat's outcome, if a goal or a limit ended the game before its rules did. */
  private forcedOutcome: Outcome | undefined;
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
    const whole = { ...setup, choices: withMissingChoices(setup.game, setup.choices) };
    return new Match(whole, GAMES[setup.game].start(whole));
  }

  outcomeOf(seat: number): Outcome {
    if (!this.forcedOutcome) return this.world.snakes[seat].outcome;
    return seat === 0 ? this.forcedOutcome : OPPOSITE[this.forcedOutcome];
  }

  resultOf(seat: number): Result {
    const { tally, body } = this.world.snakes[seat];
    const { score, contacts } = tally;
    return { outcome: this.outcomeOf(seat), score, length: body.length, ms: this.time, contacts };
  }

  /** The first seat's outcome, which is the one that recordings and the API give. */
  get outcome(): Outcome {
    return this.outcomeOf(0);
  }

  /** The first seat's result. */
  get result(): Result {
    return this.resultOf(0);
  }

  /** Once a game for more than one is over: the seat that won it, or null if no one seat did. */
  get winner(): number | null | undefined {
    const { snakes } = this.world;
    if (!this.isOver || snakes.length === 1) return undefined;
    const winners = [...snakes.keys()].filter((seat) => this.outcomeOf(seat) === 'won');
    return winners.length === 1 ? winners[0] : null;
  }

  /** Such as "2nd of 6". Nothing for a game that does not end in a table. */
  describePlace(seat: number): string | undefined {
    const standings = this.game.standings?.(this.world);
    if (!standings) return undefined;
    const own = standings.find((each) => each.seat === seat);
    return own ? `${ordinal(own.place)} of ${standings.length}` : 'Not placed';
  }

  /** The seat that ended the game by giving up, if one did. */
  get resignedSeat(): number | undefined {
    return this.isOver && this.log?.input === 'resign' ? this.log.seat : undefined;
  }

  /** Whether a round is over and the next is not laid out yet. */
  get isInInterval(): boolean {
    return this.game.isInInterval?.(this.world) ?? false;
  }

  /** When a player next has something to decide, in ms of play. */
  get nextMoveAt(): number {
    return this.game.nextMoveAt?.(this.world) ?? this.world.dueAt;
  }

  /** When the next step falls, in ms of play. */
  get dueAt(): number {
    return this.isOver || this.waiting ? Infinity : Math.min(this.world.dueAt, this.deadline);
  }

  get recording(): Recording {
    const keys: TimedInput[] = [];
    for (let entry = this.log; entry; entry = entry.earlier) {
      keys.push(entry.seat === 0 ? [entry.time, entry.input] : [entry.time, entry.input, entry.seat]);
    }
    return { setup: this.setup, keys: keys.reverse(), result: this.result };
  }

  /** As the player in a seat keeps it. */
  recordingFor(seat: number): Recording {
    return seat === 0 ? this.recording : { ...this.recording, seat };
  }

  /** It has no listeners. */
  clone(): Match {
    const { time, steppedAt, isOver, waiting, log, forcedOutcome } = this;
    return Object.assign(new Match(this.setup, copyWorld(this.world)), {
      time,
      steppedAt,
      isOver,
      waiting,
      log,
      forcedOutcome,
    });
  }

  /** For a match whose world has been laid out as it stood at a later time. */
  startAt(time: number): void {
    this.time = this.steppedAt = time;
    this.world.dueAt += time;
    this.checkEnd();
  }

  /** The listener is called while the world is as the event left it. Returns what stops that. */
  watch(listener: Emit): () => void {
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  /** Runs every step that is due up to and including `to`, in ms of play. */
  advance(to: number): void {
    for (let due = this.dueAt; due <= to; due = this.dueAt) {
      this.time = this.steppedAt = due;
      const isOutOfTime = due !== this.world.dueAt;
      if (!isOutOfTime) this.game.step(this.world, this.emit);
      this.checkEnd(isOutOfTime ? 'lost' : this.goalOutcome());
    }
    if (!this.isOver && !this.waiting) this.time = Math.max(this.time, to);
  }

  input(input: Input, seat = 0): void {
    if (this.outcomeOf(seat) !== 'unfinished' || !this.apply(input, seat)) return;
    const count = (this.log?.count ?? 0) + 1;
    this.log = { time: this.time, input, seat, count, earlier: this.log };
    if (count === MAX_KEYS && !this.isOver) this.checkEnd(this.world.snakes.length > 1 ? 'drawn' : 'lost');
  }

  /** As `input`, except that a snake of one cell, which has no back, may also set off the way that it is not facing. */
  steer(direction: Direction, seat = 0): void {
    this.input(
      this.mayReverse(seat) && direction === opposite(this.world.snakes[seat].steering.heading) ? 'reverse' : direction,
      seat,
    );
  }

  draw(lcd: Lcd, snakeShown = true, view: View = {}): void {
    const { time, waiting, setup, world } = this;
    const { ownSeats = keyboardSeatsIn(setup), names = seatNamesIn(setup), skin, lengths } = view;
    this.game.draw(lcd, world, { time, waiting, snakeShown, names, ownSeats, skin, lengths, goal: setup.goal });
  }

  soundOf(event: WorldEvent, ownSeats: readonly number[] = keyboardSeatsIn(this.setup)): Melody | undefined {
    const isHeard = !this.game.contest?.hearsOnlyOwnSnake || ('seat' in event && ownSeats.includes(event.seat ?? 0));
    return isHeard ? this.game.sounds[event.type] : undefined;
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
        // It is an input of its own, because released recordings hold reversed directions that must stay ignored.
        if (!this.mayReverse(seat)) return false;
        const { steering } = world.snakes[seat];
        face(steering, opposite(steering.heading));
        this.waiting = false;
        return true;
      }
      case 'resign':
        game.resign?.(world, seat);
        this.checkEnd();
        return game.resign !== undefined;
      case 'join':
      case 'leave':
        return game[input]?.(world, seat) ?? false;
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

  /** Only the first seat plays for the goal. */
  private goalOutcome(): Outcome | undefined {
    const { goal } = this.setup;
    const snake = this.world.snakes[0];
    if (!goal || snake.outcome === 'lost') return undefined;
    if (snake.tally.contacts > (goal.maxContacts ?? Infinity)) return 'lost';
    return goalProgress(goal, snake) >= goal.target ? 'won' : undefined;
  }

  private checkEnd(forcedOutcome?: Outcome): void {
    this.forcedOutcome = forcedOutcome;
    this.isOver = forcedOutcome !== undefined || this.world.snakes.every(({ outcome }) => outcome !== 'unfinished');
  }
}
