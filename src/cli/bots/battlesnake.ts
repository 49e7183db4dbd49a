// A bot that is a Battlesnake server.
import { randomUUID } from 'node:crypto';
import { type Direction, isDirection } from '../../core/direction';
import { quote } from '../../core/format';
import { isObject } from '../../core/schema';
import { WorkQueue } from '../../core/work-queue';
import type { Board } from '../../games/board';
import { BattlesnakeGame } from './battlesnake-state';
import { BotFault, type BotOptions, hangs, LOAD_MS, type OutsideBot } from './outside-bot';

const MAX_BYTES = 64 * 1024;
/** Their own rules go straight on after a bad answer, and bots that have no safe move rely on it. */
const BAD_ANSWERS_IN_A_ROW = 5;
/** What their engine usually allows. */
const USUAL_TIMEOUT_MS = 500;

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
    throw new BotFault(
      name === 'TimeoutError' ? hangs(ms) : `cannot be reached: ${cause?.message || cause?.code || message}`,
    );
  }
}

function fieldOf({ status, text }: Answer, name: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return status === 200 && isObject(value) ? value[name] : undefined;
  } catch {
    return undefined;
  }
}

class Battlesnake implements OutsideBot {
  readonly name: string;
  private game: BattlesnakeGame | undefined;
  private lastBoard: Board | undefined;
  private timeoutMs = USUAL_TIMEOUT_MS;
  private badAnswers = 0;
  /** Requests go in order. Answers to `start` and `end` are ignored, as are their failures. */
  private readonly queue = new WorkQueue();

  constructor(
    readonly source: string,
    private readonly base: URL,
    private readonly options: BotOptions,
  ) {
    this.name = base.pathname.split('/').findLast(Boolean) ?? base.hostname;
  }

  async start(board: Board, seat: number, stepMs: number): Promise<void> {
    this.timeoutMs = Math.min(USUAL_TIMEOUT_MS, stepMs);
    this.beginGame(board, seat);
    await this.queue.drain();
  }

  async move(board: Board, seat: number): Promise<Direction> {
    const game = this.game?.round === board.round && this.game ? this.game : this.beginGame(board, seat);
    const state = game.stateOf(board, seat);
    game.nextTurn();
    this.lastBoard = board;
    await this.queue.drain();
    const answer = await request(this.urlOf('move'), this.options.moveMs, state);
    const move = fieldOf(answer, 'move');
    this.badAnswers = isDirection(move) ? 0 : this.badAnswers + 1;
    if (isDirection(move)) return move;
    const what = `status ${answer.status} and ${quote(answer.text)}`;
    if (this.badAnswers === BAD_ANSWERS_IN_A_ROW)
      throw new BotFault(
        `gave ${BAD_ANSWERS_IN_A_ROW} answers in a row with no move, the last with ${what}`,
        answer.text.slice(0, 1000),
      );
    this.options.log?.(`The bot ${this.source} answered with ${what}, so its snake goes straight on.\n`);
    return (board.snakes ?? [])[seat].heading;
  }

  async end(board: Board, seat: number): Promise<void> {
    this.endGame(board, seat, board.winner);
    await this.queue.drain();
  }

  async stop(): Promise<void> {
    await this.queue.drain();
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
    this.game = new BattlesnakeGame(randomUUID(), board.round, this.timeoutMs);
    this.announce('start', this.game.stateOf(board, seat));
    return this.game;
  }

  /** It keeps any query, which may hold a token. */
  private urlOf(path: string): URL {
    return new URL(path + this.base.search, this.base);
  }

  private announce(path: string, state: object): void {
    const ms = Math.min(this.options.moveMs, 2 * USUAL_TIMEOUT_MS);
    void this.queue.add(() => request(this.urlOf(path), ms, state));
  }
}

export async function openBattlesnake(source: string, options: BotOptions): Promise<OutsideBot> {
  if (!URL.canParse(source)) throw new BotFault('is not a valid URL');
  const base = new URL(source);
  base.pathname = base.pathname.replace(/\/?$/, '/');
  const answer = await request(base, LOAD_MS);
  if (fieldOf(answer, 'apiversion') !== '1')
    throw new BotFault(
      `is no Battlesnake of version 1: it answered with status ${answer.status} and ${quote(answer.text)}`,
    );
  return new Battlesnake(source, base, options);
}
