// A bot that is a Battlesnake server.
import { randomUUID } from 'node:crypto';
import { isDirection } from '../../core/direction';
import { quote } from '../../core/format';
import { isObject } from '../../core/schema';
import { WorkQueue } from '../../core/work-queue';
import type { Board } from '../../games/board';
import { BattlesnakeGame } from './battlesnake-state';
import {
  BotFault,
  type BotOptions,
  LOAD_MS,
  MAX_BOT_NAME,
  noAnswer,
  type OutsideBot,
  type Reply,
  USUAL_THINK_MS,
} from './outside-bot';

const MAX_BYTES = 64 * 1024;

/** A request that got no answer in time, or lost its connection. */
class NoAnswer extends BotFault {}

interface Answer {
  readonly status: number;
  readonly text: string;
}

async function request(url: URL, ms: number, state?: object): Promise<Answer> {
  const post = state && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(state),
  };
  try {
    const { status, body } = await fetch(url, { ...post, redirect: 'manual', signal: AbortSignal.timeout(ms) });
    let bytes = Buffer.alloc(0);
    for await (const piece of (body ?? []) as AsyncIterable<Uint8Array>) {
      bytes = Buffer.concat([bytes, piece]);
      if (bytes.length > MAX_BYTES) throw new BotFault(`floods its answer with over ${MAX_BYTES} bytes`);
    }
    return { status, text: bytes.toString() };
  } catch (error) {
    if (error instanceof BotFault) throw error;
    const { name, message, cause } = error as Error & { cause?: { message?: string; code?: string } };
    throw new NoAnswer(
      name === 'TimeoutError' ? noAnswer(ms) : `cannot be reached: ${cause?.message || cause?.code || message}`,
    );
  }
}

/** Battlesnake's own engine reads keys in any case. */
function fieldOf({ status, text }: Answer, name: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    if (status !== 200 || !isObject(value)) return undefined;
    return value[name] ?? Object.entries(value).find(([key]) => key.toLowerCase() === name)?.[1];
  } catch {
    return undefined;
  }
}

class Battlesnake implements OutsideBot {
  readonly name: string;
  readonly hasStarted = true;
  private game: BattlesnakeGame | undefined;
  private lastBoard: Board | undefined;
  private timeoutMs = USUAL_THINK_MS;
  private seat = 0;
  /** Requests go in order. Answers to `start` and `end` are ignored, as are their failures. */
  private readonly queue = new WorkQueue();

  constructor(
    readonly source: string,
    private readonly base: URL,
    private readonly options: BotOptions,
  ) {
    const port = base.port && `:${base.port}`;
    // Servers on this machine may differ only in their ports, and the LCD has room for little else.
    const isLocal = /^(127\.0\.0\.1|localhost|\[::1])$/.test(base.hostname);
    const place = base.pathname.split('/').findLast(Boolean) ?? (isLocal && port ? '' : base.hostname);
    this.name = place.slice(0, MAX_BOT_NAME - port.length) + port;
  }

  async start(board: Board, seat: number, thinkMs: number): Promise<void> {
    this.timeoutMs = thinkMs;
    this.beginGame(board, seat);
    await this.queue.drain();
  }

  async move(board: Board, seat: number): Promise<Reply> {
    const game = this.game?.round === board.round && this.game ? this.game : this.beginGame(board, seat);
    const state = game.stateOf(board, seat);
    game.nextTurn();
    this.lastBoard = board;
    await this.queue.drain();
    const askedAt = performance.now();
    const reply = await this.askForMove(state);
    game.latencyMs = performance.now() - askedAt;
    return { ...reply, ms: game.latencyMs };
  }

  async end(board: Board, seat: number): Promise<void> {
    this.endGame(board, seat, board.winner);
    await this.queue.drain();
  }

  async stop(): Promise<void> {
    if (this.lastBoard) this.endGame(this.lastBoard, this.seat, null);
    await this.queue.drain();
  }

  private async askForMove(state: object): Promise<Reply> {
    try {
      const answer = await request(this.urlOf('move'), this.options.moveMs, state);
      const direction = fieldOf(answer, 'move');
      if (isDirection(direction)) return { direction };
      return { miss: `answered with status ${answer.status} and ${quote(answer.text)}, which holds no move` };
    } catch (error) {
      if (error instanceof NoAnswer) return { miss: error.message };
      throw error;
    }
  }

  /** A server reads the result from who is left on the board. */
  private endGame(board: Board, seat: number, winner: number | null | undefined): void {
    if (this.game)
      this.announce(
        'end',
        this.game.stateOf(board, seat, (each) => each === winner),
      );
    this.game = undefined;
  }

  private beginGame(board: Board, seat: number): BattlesnakeGame {
    const { lastBoard = board } = this;
    const winner = board.snakes?.findIndex(({ score }, each) => score > (lastBoard.snakes?.[each].score ?? Infinity));
    this.endGame(lastBoard, seat, winner);
    this.seat = seat;
    this.game = new BattlesnakeGame(randomUUID(), board.round, this.timeoutMs);
    this.announce('start', this.game.stateOf(board, seat));
    return this.game;
  }

  /** It keeps any query, which may hold a token. */
  private urlOf(path: string): URL {
    return new URL(path + this.base.search, this.base);
  }

  private announce(path: string, state: object): void {
    const ms = Math.min(this.options.moveMs, 2 * USUAL_THINK_MS);
    void this.queue.add(() => request(this.urlOf(path), ms, state));
  }
}

export async function openBattlesnake(source: string, options: BotOptions): Promise<OutsideBot> {
  if (!URL.canParse(source)) throw new BotFault('is not a valid URL');
  const base = new URL(source);
  base.pathname = base.pathname.replace(/\/?$/, '/');
  // It is opened many times in a tournament, which one lost connection must not end.
  const answer = await request(base, LOAD_MS).catch(() => request(base, LOAD_MS));
  if (fieldOf(answer, 'apiversion') !== '1')
    throw new BotFault(
      `is no Battlesnake of version 1: it answered with status ${answer.status} and ${quote(answer.text)}`,
    );
  return new Battlesnake(source, base, options);
}
