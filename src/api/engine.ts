// `createMatch` for other languages: requests and answers that JSON can hold, many matches to each. docs/bots.md describes them.
import { DIRECTIONS, isDirection } from '../core/direction';
import { listAlternatives } from '../core/format';
import { isObject } from '../core/schema';
import { CHOICE_KEYS } from '../games/catalogue';
import { createMatch } from './create-match';
import { refuse } from './options';
import type { PublicMatch } from './types';

const MAX_MATCHES = 100_000;

/** A field that was ignored would leave a program training on something else than it meant. */
const FIELDS: Partial<Record<string, readonly string[]>> = {
  create: ['game', 'seed', 'rules', 'turnQueue', 'board', ...CHOICE_KEYS],
  step: ['id', 'steer', 'halt'],
};

type Item = Record<string, unknown>;
/** Checks one item of a request, and returns what carries it out. */
type Handler = (item: Item) => () => object;

export class Engine {
  private readonly matches = new Map<unknown, PublicMatch>();
  private lastId = 0;

  private readonly handlers: Readonly<Record<string, Handler>> = {
    create: (options) => this.adding(createMatch(options)),
    clone: ({ id }) => this.adding(this.find(id).clone()),
    step: (item) => this.stepping(item),
    frame: ({ id }) => this.reading(id, (match) => ({ frame: match.frame().join('') })),
    recording: ({ id }) => this.reading(id, (match) => ({ recording: match.recording() })),
    close: ({ id }) => {
      this.find(id);
      return () => (this.matches.delete(id), { id });
    },
  };

  /** Throws a RangeError for a bad request, none of which has then been carried out. */
  answer(request: unknown): { matches: object[] } {
    if (!isObject(request)) refuse('a request', 'an object', request);
    const { type, matches } = request;
    if (typeof type !== 'string' || !Object.hasOwn(this.handlers, type))
      refuse('type', listAlternatives(Object.keys(this.handlers)), type);
    if (!Array.isArray(matches)) refuse('matches', 'a list', matches);
    const kept = type === 'create' || type === 'clone' ? this.matches.size : 0;
    if (kept + matches.length > MAX_MATCHES)
      throw new RangeError(`the limit is ${MAX_MATCHES} matches at once; close some`);
    const actions = matches.map((item: unknown, i) => {
      try {
        if (!isObject(item)) refuse('it', 'an object', item);
        const fields = FIELDS[type] ?? ['id'];
        for (const name in item) if (!fields.includes(name)) refuse('a field', listAlternatives(fields), name);
        return this.handlers[type](item);
      } catch (error) {
        throw error instanceof RangeError ? new RangeError(`matches.${i}: ${error.message}`) : error;
      }
    });
    return { matches: actions.map((act) => act()) };
  }

  private find(id: unknown): PublicMatch {
    return this.matches.get(id) ?? refuse('id', 'that of an open match', id);
  }

  private adding(match: PublicMatch): () => object {
    return () => {
      this.matches.set(++this.lastId, match);
      return { id: this.lastId, board: match.board };
    };
  }

  private reading(id: unknown, read: (match: PublicMatch) => object): () => object {
    const answer = { id, ...read(this.find(id)) };
    return () => answer;
  }

  /** `steer` is a direction, or a list of them by seat. Null goes straight on. */
  private stepping({ id, steer = null, halt = false }: Item): () => object {
    const match = this.find(id);
    const turns: unknown[] = Array.isArray(steer) ? steer : [steer];
    const seats = turns.length > 1 ? (match.board.snakes?.length ?? 1) : 1;
    if (turns.length > seats)
      throw new RangeError(`steer has ${turns.length} directions, and the match has ${seats} seats`);
    for (const turn of turns)
      if (turn !== null && !isDirection(turn)) refuse('steer', listAlternatives([...DIRECTIONS, 'null']), turn);
    if (typeof halt !== 'boolean') refuse('halt', 'true or false', halt);
    return () => {
      turns.forEach((turn, seat) => isDirection(turn) && match.steer(turn, seat));
      if (halt) match.halt();
      return { id, events: match.step(), board: match.board };
    };
  }
}
