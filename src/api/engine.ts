// `createMatch` for other languages: requests and answers that JSON can hold, many matches to each. docs/bots.md describes them.
import { DIRECTIONS, isDirection } from '../core/direction';
import { checkFields } from '../core/fields';
import { listAlternatives } from '../core/format';
import { isObject } from '../core/schema';
import { createMatch } from './create-match';
import { checkSeatIsFree, CLONE_OPTIONS, MATCH_OPTIONS, refuse } from './options';
import type { CloneOptions, PublicMatch } from './types';

/** In all the matches that are open. Each takes about 2 kB, in any game. */
const MAX_SNAKES = 50_000;

/** Each frame takes 4 kB of the answer. */
const MAX_FRAMES = 10_000;
/** The most keys in all the recordings of one answer. Each key takes about 15 bytes. */
const MAX_ANSWER_KEYS = 1_000_000;

const STEP_FIELDS = ['id', 'steer', 'halt'];
const MATCH_FIELDS = [...MATCH_OPTIONS, ...STEP_FIELDS];

type Item = Record<string, unknown>;
/** Checks one item of a request, and returns what carries it out. An unknown field is a mistake in any item. */
type Handler = (item: Item) => () => object;

function* carryOut(actions: readonly (() => object)[]): Generator<object> {
  for (const act of actions) yield act();
}

export class Engine {
  private readonly matches = new Map<unknown, PublicMatch>();
  private lastId = 0;
  private snakes = 0;
  /** The snakes in all the matches that the present request would add. */
  private snakesAsked = 0;
  /** The keys in all the recordings that the present request has asked for. */
  private keysAsked = 0;

  private readonly handlers: Readonly<Record<string, Handler>> = {
    create: (options) => this.adding(createMatch(options)),
    clone: (item) => {
      const options = { seed: item.seed, bots: item.bots } as CloneOptions;
      return this.adding(this.find(item, ['id', ...CLONE_OPTIONS]).clone(options));
    },
    step: (item) => this.stepping(item),
    frame: (item) => {
      const match = this.find(item);
      return () => ({ id: item.id, frame: match.frame().join('') });
    },
    recording: (item) => {
      const recording = this.find(item).recording();
      this.keysAsked += recording.keys.length;
      if (this.keysAsked > MAX_ANSWER_KEYS)
        throw new RangeError(`the limit is ${MAX_ANSWER_KEYS} keys in the recordings of one answer; ask for fewer`);
      return () => ({ id: item.id, recording });
    },
    close: (item) => {
      const seats = this.find(item).bots.length;
      return () => {
        if (this.matches.delete(item.id)) this.snakes -= seats;
        return { id: item.id };
      };
    },
  };

  /**
   * Yields the answer for each match. Each is worked out as it is taken, so that they need not all be in memory.
   * Throws a RangeError for a bad request, none of which has then been carried out.
   */
  answer(request: unknown): Iterable<object> {
    if (!isObject(request)) refuse('a request', 'an object', request);
    const misplaced = MATCH_FIELDS.find((name) => name in request);
    if (misplaced) throw new RangeError(`"${misplaced}" is not a field of a request; it goes inside "matches"`);
    checkFields(request, ['type', 'matches'], 'a field of a request');
    const { type, matches } = request;
    if (typeof type !== 'string' || !Object.hasOwn(this.handlers, type))
      refuse('type', listAlternatives(Object.keys(this.handlers)), type);
    if (!Array.isArray(matches)) refuse('matches', 'a list', matches);
    if (matches.length > MAX_SNAKES) throw new RangeError(`the limit is ${MAX_SNAKES} matches in one request`);
    if (type === 'frame' && matches.length > MAX_FRAMES)
      throw new RangeError(`the limit is ${MAX_FRAMES} frames in one answer; ask for fewer`);
    this.keysAsked = this.snakesAsked = 0;
    const actions = matches.map((item: unknown, i) => {
      try {
        if (!isObject(item)) refuse('it', 'an object', item);
        return this.handlers[type](item);
      } catch (error) {
        throw error instanceof RangeError ? new RangeError(`matches.${i}: ${error.message}`) : error;
      }
    });
    return carryOut(actions);
  }

  private find(item: Item, fields: readonly string[] = ['id']): PublicMatch {
    checkFields(item, fields, 'a field here');
    return this.matches.get(item.id) ?? refuse('id', 'that of an open match', item.id);
  }

  private adding(match: PublicMatch): () => object {
    const seats = match.bots.length;
    this.snakesAsked += seats;
    if (this.snakes + this.snakesAsked > MAX_SNAKES)
      throw new RangeError(`the limit is ${MAX_SNAKES} snakes in all open matches; close some`);
    return () => {
      this.snakes += seats;
      this.matches.set(++this.lastId, match);
      return { id: this.lastId, board: match.board };
    };
  }

  /** `steer` is a direction, or a list of them by seat. Null goes straight on. */
  private stepping(item: Item): () => object {
    const { id, steer = null, halt = false } = item;
    const match = this.find(item, STEP_FIELDS);
    const turns: unknown[] = Array.isArray(steer) ? steer : [steer];
    const seats = match.bots.length;
    if (turns.length > seats)
      throw new RangeError(`steer has ${turns.length} directions, and the match has ${seats} seats`);
    turns.forEach((turn, seat) => {
      if (turn === null) return;
      if (!isDirection(turn)) refuse('steer', listAlternatives([...DIRECTIONS, 'null']), turn);
      checkSeatIsFree(match.bots, seat);
    });
    if (typeof halt !== 'boolean') refuse('halt', 'true or false', halt);
    return () => {
      turns.forEach((turn, seat) => isDirection(turn) && match.steer(turn, seat));
      if (halt) match.halt();
      return { id, events: match.step(), board: match.board };
    };
  }
}
