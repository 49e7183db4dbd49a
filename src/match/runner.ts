// The one loop that drives a match: on a phone, on a host, between bots and through the API.
// Inputs from far away come late. So `match` goes only as far as no input can change it, and `shown` runs ahead of it.
import { type Direction, isDirection } from '../core/direction';
import type { Lcd } from '../lcd/lcd';
import { boardOf } from './board';
import type { Match, View } from './match';
import type { Input } from './recording';
import type { Seat } from './seats';

/** A function is for a key such as "turn left", whose direction depends on the match at the key's time. */
export type Move = Input | ((match: Match) => Direction | undefined);

/** The programs were shown the board of the time `at`, and asked for the move that falls at `moveAt`. */
interface Question {
  readonly at: number;
  readonly moveAt: number;
}

interface Pending {
  readonly at: number;
  readonly seat: number;
  readonly move: Move;
  /** What it answers, if it is a program's. */
  readonly question?: Question;
}

function apply(match: Match, seat: number, move: Move): void {
  const input = typeof move === 'function' ? move(match) : move;
  if (!input) return;
  if (isDirection(input)) match.steer(input, seat);
  else match.input(input, seat);
}

const nextEventAt = (match: Match, input: Pending | undefined): number => Math.min(match.dueAt, input?.at ?? Infinity);

/** Plays the input or the next step, whichever is first, and returns whether it was the input. A step wins a tie. */
function playNextEvent(match: Match, input: Pending | undefined): boolean {
  const isInput = input !== undefined && input.at < match.dueAt;
  match.advance(isInput ? input.at : match.dueAt);
  if (isInput) apply(match, input.seat, input.move);
  return isInput;
}

/** Whether a round has ended, or a seat has won or lost, between the two. */
function hasDecided(before: Match, after: Match): boolean {
  if (after.isInInterval && !before.isInInterval) return true;
  return after.world.snakes.some((_, seat) => after.outcomeOf(seat) !== before.outcomeOf(seat));
}

/** A snake may be seen to change course, but a score that has been shown is never taken back. */
function withFiguresOf(settled: Match, predicted: Match): Match {
  predicted.world.snakes.forEach(({ tally }, seat) =>
    Object.assign(tally, { ...settled.world.snakes[seat].tally, steps: tally.steps }),
  );
  return predicted;
}

/** What a screen needs of a runner. */
export type RunnerView = Pick<Runner, 'shown' | 'isHolding' | 'draw'>;

export class Runner {
  /** What the outside clock read at time 0 of play, once the match runs with one. */
  private origin: number | undefined;
  /** The time of play at the last `advance`, and how far behind it the match was to be settled. */
  private present = 0;
  private lagMs = 0;
  /** Inputs for times that are not settled yet, in order. */
  private pending: Pending[] = [];
  /** The questions to programs whose move is not settled yet. */
  private questions: Question[] = [];
  /** What the seats have been told. */
  private told: 'nothing' | 'start' | 'end' = 'nothing';
  private prediction: Match | undefined;

  /** `match` is settled: nothing in it is ever taken back, and only it has listeners. */
  constructor(
    readonly match: Match,
    private readonly seats: readonly Seat[] = [],
  ) {}

  /** The match as it is now, unless more inputs are on their way. It stops short of a crash or any other result. */
  get shown(): Match {
    const { match, present } = this;
    return present <= match.time || match.isOver ? match : (this.prediction ??= withFiguresOf(match, this.predict()));
  }

  draw(lcd: Lcd, snakeShown: boolean | undefined, view: View): void {
    this.shown.draw(lcd, snakeShown, { ...view, lengths: this.match.world.snakes.map(({ body }) => body.length) });
  }

  /** Whether a step is due that `shown` has stopped short of. */
  get isHolding(): boolean {
    return this.shown.dueAt <= this.present;
  }

  /** When the next step is shown or settled, on the outside clock. */
  get nextChangeAt(): number {
    if (this.origin === undefined) return Infinity;
    return this.origin + Math.min(this.isHolding ? Infinity : this.shown.dueAt, this.match.dueAt + this.lagMs);
  }

  /** Lets play go on from the moment `now` of an outside clock. */
  runFrom(now: number): void {
    this.origin = now - this.match.time;
  }

  /** The time of play at a moment of the outside clock. */
  timeAt(now: number): number {
    return this.origin === undefined ? this.match.time : now - this.origin;
  }

  /**
   * Brings the match up to the outside clock, and settles all but the last `lagMs`, for which inputs may still come.
   * Time spent waiting for the first direction is not play.
   */
  advance(now: number, lagMs = 0): void {
    if (this.match.waiting) this.runFrom(now);
    this.present = this.timeAt(now);
    this.lagMs = lagMs;
    this.settle(this.present - lagMs);
  }

  /** With no clock: plays the next move, and stops when the seats again have something to decide. */
  step(): void {
    const { match } = this;
    this.settle(match.nextMoveAt);
    if (match.isInInterval) this.settle(match.world.dueAt);
  }

  /** `at` is the time of play that the input was meant for. If that is settled already, it acts at once. */
  send(seat: number, move: Move, at = this.match.time): void {
    // One seat's inputs keep their order, whatever their times.
    const actsAt = Math.max(at, this.pending.findLast((each) => each.seat === seat)?.at ?? this.match.time);
    if (this.questions.length > 0) this.withdrawQuestionsAfter(actsAt);
    this.add({ at: actsAt, seat, move });
  }

  private add(input: Pending): void {
    this.prediction = undefined;
    if (input.at <= this.match.time) apply(this.match, input.seat, input.move);
    else this.pending.splice(this.pending.findLastIndex(({ at }) => at <= input.at) + 1, 0, input);
  }

  /** A late input changes the boards that later questions showed, so their answers no longer count. */
  private withdrawQuestionsAfter(time: number): void {
    this.questions = this.questions.filter(({ at }) => at <= time);
    this.pending = this.pending.filter(({ question }) => !question || question.at <= time);
  }

  private settle(time: number): void {
    const { match, pending, questions } = this;
    this.prediction = undefined;
    if (this.told === 'nothing') this.tell('start');
    this.askPrograms(match);
    while (nextEventAt(match, pending.at(0)) <= time) {
      if (playNextEvent(match, pending.at(0))) pending.shift();
      this.askPrograms(match);
    }
    match.advance(time);
    while (questions.length > 0 && questions[0].moveAt < match.nextMoveAt) questions.shift();
    if (match.isOver && this.told === 'start') this.tell('end');
  }

  private tell(news: 'start' | 'end'): void {
    const { match } = this;
    this.told = news;
    this.seats.forEach(({ onStart, onEnd }, seat) =>
      (news === 'start' ? onStart : onEnd)?.(boardOf(match), seat, match.setup),
    );
  }

  private predict(): Match {
    const { pending, present } = this;
    const match = this.match.clone();
    for (let next = 0; nextEventAt(match, pending.at(next)) <= present;) {
      const before = match.clone();
      if (playNextEvent(match, pending.at(next))) next++;
      if (hasDecided(before, match)) return before;
      this.askPrograms(match);
    }
    match.advance(present);
    return match;
  }

  /** Each program is asked once for each move. An answer about a predicted board waits among the pending inputs. */
  private askPrograms(match: Match): void {
    const { seats, questions } = this;
    if (seats.length === 0 || match.isInInterval || questions.some(({ moveAt }) => moveAt === match.nextMoveAt)) return;
    const question = { at: match.time, moveAt: match.nextMoveAt };
    questions.push(question);
    seats.forEach(({ ask }, seat) => {
      if (match.outcomeOf(seat) !== 'unfinished' || match.world.snakes[seat].body.length === 0) return;
      ask?.(boardOf(match), seat, (move) => {
        // An answer for a move that has been made would steer on a board that the program has not seen.
        if (this.questions.includes(question)) this.add({ at: question.at, seat, move, question });
      });
    });
  }
}
