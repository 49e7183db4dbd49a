// The seat of an outside bot: it asks the bot, bears with its misses, and starts it again after it has failed.
import type { Board } from '../../games/board';
import { GAMES } from '../../games/catalogue';
import { stepMsAt } from '../../games/levels';
import type { Answer, Seat } from '../../match/seats';
import type { UserError } from '../errors';
import {
  blame,
  BotFault,
  type BotOptions,
  MISSES_IN_A_ROW,
  type OutsideBot,
  type Reply,
  USUAL_THINK_MS,
} from './outside-bot';

/** For how many moves the screen says that a bot was late. */
const LATE_SHOWN = 8;

export interface SeatOptions extends BotOptions {
  /** The time for a move that a server is told. By default it follows the game's speed. */
  readonly thinkMs?: number;
  /** Is given all that a bot is asked to do, by a match that waits for it. Live play has none. */
  readonly waitFor?: (work: Promise<void>) => void;
  readonly onReply?: (seat: number, reply: Reply) => void;
  /** With this, a bot that fails forfeits any match that is under way, and is started again for the next. */
  readonly onFailure?: (seat: number, failure: UserError, isForfeit: boolean) => void;
  /** The bots that have played before, so that an early failure does not mean that they cannot start. */
  readonly proven?: readonly string[];
}

export interface OutsideSeat extends Seat {
  /** Rejects with a fault that shows only now. */
  readonly stop: () => Promise<void>;
}

/** A move that a bot has been asked for. */
interface Turn {
  readonly board: Board;
  readonly seat: number;
  readonly answer: (move: Answer) => void;
}

/** A bot that is still thinking is not asked again. When it has answered, it gets the newest board. */
export function outsideSeat(
  name: string,
  first: OutsideBot,
  reopen: () => Promise<OutsideBot>,
  options: SeatOptions,
): OutsideSeat {
  const { source } = first;
  const { thinkMs, waitFor, onReply, onFailure, proven, log } = options;
  let running = Promise.resolve(first);
  let [seed, lateFor, misses] = [0, 0, 0];
  let [isThinking, hasFailed] = [false, false];
  let givingUp: Answer = 'resign';
  let newest: Turn | undefined;
  let error: unknown;

  const when = ({ round = 1, step = 1 }: Board): string =>
    `seed ${seed}, ${round > 1 ? `round ${round}, ` : ''}step ${step}`;
  /** In live play, an error is thrown at the next move. */
  const follow = waitFor ?? ((work: Promise<void>): void => void work.catch((thrown: unknown) => (error = thrown)));

  async function attempt(board: Board, seat: number, work: (bot: OutsideBot) => Promise<void>): Promise<void> {
    const asked = running;
    const bot = await asked;
    try {
      if (!hasFailed) await work(bot);
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      if (hasFailed || asked !== running) return;
      const failure = blame(source, fault, when(board));
      if (!onFailure || !(first.hasStarted || proven?.includes(source))) throw failure;
      hasFailed = true;
      onFailure(seat, failure, board.winner === undefined);
    }
  }

  async function move(bot: OutsideBot, { board, seat, answer }: Turn): Promise<void> {
    const reply = await bot.move(board, seat);
    onReply?.(seat, reply);
    misses = reply.direction ? 0 : misses + 1;
    if (reply.direction) return answer(reply.direction);
    if (misses >= MISSES_IN_A_ROW)
      throw new BotFault(`missed ${misses} moves in a row; the last time, it ${reply.miss}`);
    lateFor = LATE_SHOWN;
    log?.(`The bot ${source} ${reply.miss} (${when(board)}), so its snake goes straight on.\n`);
  }

  async function think(): Promise<void> {
    isThinking = true;
    while (newest) {
      const turn = newest;
      newest = undefined;
      await attempt(turn.board, turn.seat, (bot) => move(bot, turn));
      // Live play is told at its next question, since it does not look for an end between steps.
      if (hasFailed && waitFor) turn.answer(givingUp);
    }
    isThinking = false;
  }

  async function stop(): Promise<void> {
    // A failure, or a failure to start again, has been reported already.
    const isReported = hasFailed;
    const bot = await running.catch(() => undefined);
    await bot?.stop().catch((fault: BotFault) => {
      if (!isReported) throw blame(source, fault);
    });
  }

  return {
    name,
    stop,
    status: () => (hasFailed ? `${name} has failed` : lateFor > 0 ? `${name} was late` : undefined),
    onStart(board, seat, setup) {
      const toldMs = thinkMs ?? Math.min(USUAL_THINK_MS, stepMsAt(Number(setup.choices.level)) ?? Infinity);
      if (hasFailed) running = stop().then(reopen);
      [seed, misses, hasFailed] = [setup.seed, 0, false];
      givingUp = GAMES[setup.game].resign ? 'resign' : 'leave';
      follow(attempt(board, seat, (bot) => bot.start(board, seat, toldMs)));
    },
    ask(board, seat, answer) {
      if (error) throw error as Error;
      if (hasFailed) return answer(givingUp);
      lateFor = isThinking ? LATE_SHOWN : Math.max(0, lateFor - 1);
      newest = { board, seat, answer };
      if (!isThinking) follow(think());
    },
    onEnd(board, seat) {
      [newest, lateFor] = [undefined, 0];
      follow(attempt(board, seat, (bot) => bot.end(board, seat)));
    },
  };
}
