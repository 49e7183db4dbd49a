// A bot that is a program. It reads a line of JSON for each move, and prints a direction. docs/bots.md describes the lines.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Direction, DIRECTIONS } from '../../core/direction';
import { listAlternatives, quote } from '../../core/format';
import { WorkQueue } from '../../core/work-queue';
import type { Board } from '../../games/board';
import { Lines } from '../lines';
import { BotLog } from './bot-log';
import { kill } from './child';
import { FAULT_MARK } from './fault-mark';
import { BotFault, type BotOptions, LOAD_MS, noAnswer, type OutsideBot, type Reply } from './outside-bot';

const MAX_LINE = 64 * 1024;
/** The most that a bot may log between two answers. */
const MAX_LOG = 1024 * 1024;
/** A late answer has at least this long before the bot counts as hung. */
const LATE_MS = 2000;
const MARGIN_MS = 5;
/** How long it has to act on the last `end`, or its last output has to arrive. */
const EXIT_MS = 2000;
const OUT_OF_MEMORY = /out of memory|MemoryError|bad_alloc|memory allocation .*failed/i;

const directionIn = (line: string): Direction | undefined =>
  DIRECTIONS.find((direction) => [direction, `"${direction}"`].includes(line.toLowerCase()));

const tooSlow = (tookMs: number, ms: number): string => `took ${Math.round(tookMs)} ms, with a limit of ${ms}`;

export class Program implements OutsideBot {
  private waiting: { resolve(line: string): void; reject(fault: BotFault): void } | undefined;
  private fault: BotFault | undefined;
  private readonly log: BotLog;
  private logSinceAnswer = 0;
  private hasAnswered = false;
  private hasLackedMemory = false;
  /** The fault, if it is a line that should not have been printed. */
  private strayLine: BotFault | undefined;
  private readonly queue = new WorkQueue();
  private readonly closed: Promise<void>;

  constructor(
    readonly source: string,
    readonly name: string,
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly options: BotOptions,
    /** A module's wrapper answers on a fourth pipe, to `start` and `end` too, and reports faults. */
    private readonly isWrapper = false,
  ) {
    this.log = new BotLog(options.log);
    const lines = new Lines(MAX_LINE);
    const answers = isWrapper ? (child.stdio[3] as Readable) : child.stdout;
    const logs = isWrapper ? [child.stdout, child.stderr] : [child.stderr];
    answers.setEncoding('utf8').on('data', (text: string) => {
      for (const line of lines.feed(text)) this.heard(line.trim());
      if (lines.isOverlong) this.fail(`floods its output with a line of over ${MAX_LINE} characters`);
    });
    for (const log of logs) log.setEncoding('utf8').on('data', (text: string) => this.logged(text));
    // A broken pipe is ignored, since the program's exit that follows says more.
    child.stdin.on('error', () => undefined);
    child.on('error', (error) => this.fail(`cannot be started: ${error.message}`));
    // What it has started may hold its pipes open.
    child.on('exit', () => kill(child));
    this.closed = new Promise((resolve) => {
      child.on('close', (code, signal) => resolve(this.exited(code, signal)));
    });
  }

  get hasStarted(): boolean {
    return this.hasAnswered;
  }

  start(board: Board, seat: number): Promise<void> {
    return this.tell({ type: 'start', board, seat });
  }

  /** A late answer is waited for all the same, or it would pass for the next one. */
  move(board: Board, seat: number): Promise<Reply> {
    return this.queue.add(async () => {
      const isFirst = !this.hasAnswered;
      const limit = this.options.moveMs + (isFirst ? LOAD_MS : 0);
      this.send({ type: 'move', board, seat });
      const { line, ms, isLate } = await this.nextLine(limit);
      const reply = isLate ? { miss: tooSlow(ms, limit) } : { direction: directionIn(line) };
      return isFirst ? reply : { ...reply, ms };
    });
  }

  end(board: Board, seat: number): Promise<void> {
    return this.tell({ type: 'end', board, seat });
  }

  async stop(): Promise<void> {
    const { child } = this;
    const closedOrLate = (): Promise<void> => Promise.race([this.closed, sleep(EXIT_MS, undefined, { ref: false })]);
    child.stdin.end();
    if (!this.waiting) await closedOrLate();
    kill(child);
    await closedOrLate();
    for (const pipe of child.stdio) pipe?.destroy();
    this.log.release();
    // One that answers `start` is a move behind, and may get to the end with only this to show for it.
    if (this.strayLine) throw this.strayLine;
  }

  /** Waits for a module's wrapper to say that it is ready. */
  async ready(limit: number): Promise<void> {
    const { ms, isLate } = await this.nextLine(limit);
    if (isLate) throw this.fail(tooSlow(ms, limit));
  }

  private async nextLine(ms: number): Promise<{ line: string; ms: number; isLate: boolean }> {
    const askedAt = performance.now();
    let lateSince: number | undefined;
    const hangMs = Math.max(ms, this.options.hangMs ?? 0);
    const advice = this.hasAnswered || this.isWrapper ? '' : ', nor any before; is its output flushed?';
    const timers = [
      setTimeout(() => (lateSince = performance.now()), ms),
      setTimeout(() => this.fail(`hangs: it ${noAnswer(hangMs)}${advice}`), Math.max(hangMs, ms + LATE_MS)),
    ];
    const line = await this.answer().finally(() => timers.forEach(clearTimeout));
    // If this process was itself held up, the timer fires just before an answer that has long been waiting.
    const now = performance.now();
    return { line, ms: now - askedAt, isLate: now - (lateSince ?? Infinity) > MARGIN_MS };
  }

  /** A fault with no stack of its own gets the last of the log. */
  private async answer(): Promise<string> {
    try {
      if (this.fault) throw this.fault;
      return await new Promise<string>((resolve, reject) => (this.waiting = { resolve, reject }));
    } catch (fault) {
      const { message, details } = fault as BotFault;
      throw new BotFault(message, details || this.log.takeLast());
    } finally {
      this.log.release();
    }
  }

  private tell(message: object): Promise<void> {
    return this.queue.add(async () => {
      this.send(message);
      if (this.isWrapper) await this.ready(Math.max(LOAD_MS, this.options.moveMs));
    });
  }

  private send(message: object): void {
    if (!this.fault) this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  private heard(line: string): void {
    const { waiting } = this;
    if (this.isWrapper && line.startsWith(FAULT_MARK)) {
      const { message, stack } = JSON.parse(line.slice(FAULT_MARK.length)) as { message: string; stack: string };
      this.fail(message, stack);
    } else if (!this.isWrapper && !directionIn(line)) {
      this.failForStrayLine(
        `printed ${quote(line)}, not ${listAlternatives(DIRECTIONS)}; a log goes to standard error`,
      );
    } else if (!waiting) {
      this.failForStrayLine(
        `floods its output: it printed ${quote(line)}, which answers no move (start and end get no answer)`,
      );
    } else {
      this.waiting = undefined;
      this.hasAnswered = true;
      this.logSinceAnswer = 0;
      this.hasLackedMemory = false;
      waiting.resolve(line);
    }
  }

  private logged(text: string): void {
    if (this.fault) return;
    this.log.add(text);
    this.logSinceAnswer += text.length;
    if (this.logSinceAnswer > MAX_LOG) this.fail(`floods its log with over ${MAX_LOG} characters in one move`);
    if (OUT_OF_MEMORY.test(text)) this.hasLackedMemory = true;
  }

  private exited(code: number | null, signal: string | null): void {
    if (this.hasLackedMemory) this.fail('ran out of memory');
    else if (signal === 'SIGKILL' || code === 137) this.fail('was killed, as a program is that runs out of memory');
    else this.fail(signal ? `was ended by ${signal}` : `exited with code ${code}`);
  }

  private failForStrayLine(message: string): void {
    if (!this.fault) this.strayLine = this.fail(message);
  }

  /** Only the first fault is reported. */
  private fail(message: string, stack = ''): BotFault {
    this.fault ??= new BotFault(message, stack);
    this.waiting?.reject(this.fault);
    this.waiting = undefined;
    kill(this.child);
    return this.fault;
  }
}
