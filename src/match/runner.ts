// The one loop that drives a match: on a phone, on a host, between bots and through the API.
import { isDirection } from '../core/direction';
import { boardOf } from './board';
import type { Match } from './match';
import type { Input } from './recording';
import type { Seat } from './seats';

export class Runner {
  /** What the outside clock read at time 0 of play, once the match runs with one. */
  private origin: number | undefined;
  /** The time of the move that the programs were last asked for. */
  private askedFor: number | undefined;

  constructor(
    readonly match: Match,
    private readonly seats: readonly Seat[] = [],
  ) {}

  /** When the next step falls, on the outside clock. */
  get nextChangeAt(): number {
    return this.origin === undefined ? Infinity : this.origin + this.match.dueAt;
  }

  /** Lets play go on from the moment `now` of an outside clock. */
  runFrom(now: number): void {
    this.origin = now - this.match.time;
  }

  /** The time of play at a moment of the outside clock. */
  timeAt(now: number): number {
    return this.origin === undefined ? this.match.time : now - this.origin;
  }

  /** Brings the match up to the outside clock. Time spent waiting for the first direction is not play. */
  advance(now: number): void {
    if (this.match.waiting) this.runFrom(now);
    this.playTo(this.timeAt(now));
  }

  /** With no clock: plays the next move, and stops when the seats again have something to decide. */
  step(): void {
    const { match } = this;
    this.playTo(match.nextMoveAt);
    if (match.isInInterval) this.playTo(match.world.dueAt);
  }

  /**
   * `at` is the time of play that the input was meant for. The steps before that run first. A step that has run is
   * settled, so an input that comes too late for it acts now.
   */
  send(seat: number, input: Input, at = this.match.time): void {
    if (at > this.match.time) this.playTo(at);
    if (isDirection(input)) this.match.steer(input, seat);
    else this.match.input(input, seat);
  }

  private playTo(time: number): void {
    const { match } = this;
    for (this.askPrograms(); match.dueAt <= time; this.askPrograms()) match.advance(match.dueAt);
    match.advance(time);
  }

  private askPrograms(): void {
    const { match, seats } = this;
    if (seats.length === 0 || match.isInInterval || match.nextMoveAt === this.askedFor) return;
    const move = (this.askedFor = match.nextMoveAt);
    seats.forEach(({ ask }, seat) => {
      if (match.outcomeOf(seat) !== 'unfinished') return;
      ask?.(boardOf(match), seat, (direction) => {
        // An answer for a move that has been made would steer on a board that the program has not seen.
        if (match.nextMoveAt === move) this.send(seat, direction);
      });
    });
  }
}
