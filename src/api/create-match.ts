// The public face of a match, for bots: no menus, no key travel and no clock, only steps.
import { type Direction, DIRECTIONS, isDirection } from '../core/direction';
import { checkFields } from '../core/fields';
import { listAlternatives } from '../core/format';
import { POWER_ON_SEED } from '../core/random';
import { FormatError } from '../core/schema';
import { botOf, initialChoices } from '../games/catalogue';
import type { Outcome } from '../games/world';
import { boardOf, type MatchBoard } from '../match/board';
import { matchFrom } from '../match/from-board';
import { Match } from '../match/match';
import { withLatestRules } from '../match/recording';
import { toDocument } from '../match/recording-format';
import { Runner } from '../match/runner';
import { matchEvent } from './events';
import { checkCloneOptions, checkSeatIsFree, MATCH_OPTIONS, readBots, readMatchOptions, refuse } from './options';
import type { CloneOptions, MatchEvent, MatchOptions, PublicMatch, PublicRecording, SeatBots } from './types';

class SteppedMatch implements PublicMatch {
  readonly #match: Match;
  readonly #runner: Runner;
  readonly #bots: SeatBots;
  /** Why it has no recording, if it has none. */
  readonly #unrecorded: string | undefined;
  #haveBotsSteered = false;
  #events: MatchEvent[] = [];
  #endReported: boolean;

  constructor(match: Match, bots: SeatBots = [], unrecorded?: string) {
    this.#bots = readBots(bots, match.setup.game, match.world.snakes.length);
    this.#unrecorded = unrecorded;
    this.#match = match;
    this.#runner = new Runner(match);
    this.#endReported = match.isOver;
    match.watch((event) => this.#events.push(matchEvent(event, match, match.time)));
  }

  get outcome(): Outcome {
    return this.#match.outcome;
  }

  get winner(): number | null | undefined {
    return this.#match.winner;
  }

  get board(): MatchBoard {
    return boardOf(this.#match);
  }

  get bots(): SeatBots {
    return this.#bots;
  }

  steer(direction: Direction, seat = 0): void {
    const { snakes } = this.#match.world;
    if (!isDirection(direction)) refuse('direction', listAlternatives(DIRECTIONS), direction);
    if (!Number.isInteger(seat) || seat < 0 || seat >= snakes.length)
      refuse('seat', listAlternatives([...snakes.keys()]), seat);
    checkSeatIsFree(this.#bots, seat);
    this.#letBotsSteer();
    this.#runner.send(seat, direction);
  }

  halt(): void {
    if (!this.#match.game.halt) return;
    this.#setOff();
    this.#runner.send(0, 'halt');
  }

  step(): MatchEvent[] {
    const match = this.#match;
    const events: MatchEvent[] = (this.#events = []);
    this.#letBotsSteer();
    this.#setOff();
    this.#runner.step();
    this.#haveBotsSteered = false;
    if (match.isOver && !this.#endReported) events.push(matchEvent({ type: 'over' }, match, match.time));
    this.#endReported = match.isOver;
    return events;
  }

  frame(): Uint8Array {
    return this.#match.frame().map(Math.sign);
  }

  clone(options: CloneOptions = {}): PublicMatch {
    checkCloneOptions(options);
    const { seed, bots = this.#bots } = options;
    const match = this.#match.clone();
    if (seed !== undefined) match.world.random.state = seed;
    const copy = new SteppedMatch(match, bots, seed === undefined ? this.#unrecorded : 'was given a new seed');
    copy.#haveBotsSteered = this.#haveBotsSteered && bots === this.#bots;
    return copy;
  }

  recording(): PublicRecording {
    if (this.#unrecorded) throw new RangeError(`a match that ${this.#unrecorded} has no recording`);
    return structuredClone(toDocument(this.#match.recording));
  }

  /** Once a step, and before the caller steers, so that no bot sees the caller's turn. */
  #letBotsSteer(): void {
    if (this.#haveBotsSteered || this.#match.isOver || !this.#bots.some(Boolean)) return;
    this.#haveBotsSteered = true;
    const { board } = this;
    this.#bots.forEach((name, seat) => {
      if (name && board.snakes?.[seat].cells.length) this.#runner.send(seat, botOf(board.game, name)(board, seat));
    });
  }

  /** A game that waits for its first direction goes straight on, or a loop of steps would never end. */
  #setOff(): void {
    const match = this.#match;
    if (match.waiting) this.#runner.send(0, match.world.snakes[0].steering.heading);
  }
}

function fromBoard({ board, bots, ...others }: MatchOptions): PublicMatch {
  checkFields(others, MATCH_OPTIONS, 'an option of a match');
  const clash = Object.entries(others).find(
    ([name, value]) => value !== undefined && name !== 'seed' && name !== 'turnQueue',
  );
  if (clash) throw new RangeError(`${clash[0]} does not go with board, which says what is played`);
  const { seed = POWER_ON_SEED, turnQueue } = readMatchOptions(others);
  try {
    return new SteppedMatch(matchFrom(board, seed, turnQueue), bots, 'was made from a board');
  } catch (error) {
    throw error instanceof FormatError ? new RangeError(error.message) : error;
  }
}

/** With no options, the first game of Snake II on a phone just switched on. */
export function createMatch(options: MatchOptions = {}): PublicMatch {
  if (options?.board !== undefined) return fromBoard(options);
  const { game, seed = POWER_ON_SEED, turnQueue, rules, picks } = readMatchOptions(options);
  if (picks.against) throw new RangeError('against applies only to a phone; in a match, give "bots": [null, "hard"]');
  const setup = { game, choices: { ...initialChoices(game), ...picks }, seed, turnQueue };
  return new SteppedMatch(Match.start(withLatestRules(setup, rules)), options.bots);
}
