// Fills seats with the bots that the command line names. No visitor to a host can reach this.
import { parse } from 'node:path';
import type { Direction } from '../../core/direction';
import { capitalise } from '../../core/format';
import { firstFree } from '../../core/free-name';
import { printable } from '../../core/text';
import type { Board } from '../../games/board';
import type { GameId } from '../../games/catalogue';
import { stepMsAt } from '../../games/levels';
import { botIn, type BotName } from '../../games/opponents';
import { MAX_SEAT_NAME } from '../../match/recording';
import { botSeat, type Seat } from '../../match/seats';
import { BAD_USAGE, UserError } from '../errors';
import { openBattlesnake } from './battlesnake';
import { startChild } from './child';
import { checkModuleFile, openModule } from './module';
import { blame, type BotOptions, type OutsideBot } from './outside-bot';
import { Program } from './program';

/** In live play a late answer is only straight on, so this long must pass before a bot has failed. */
const LIVE_HANG_MS = 5000;
/** For how many moves the screen says that a bot was late. */
const LATE_SHOWN = 8;

export interface SeatOptions extends BotOptions {
  /** Is given all that a bot is asked to do, by a match that waits for it. Live play has none. */
  readonly waitFor?: (work: Promise<void>) => void;
}

/** A move that a bot has been asked for. */
interface Turn {
  readonly board: Board;
  readonly seat: number;
  readonly answer: (direction: Direction) => void;
}

const ownBot = (source: string): BotName | undefined => botIn({ against: source.toLowerCase() });
const isCommand = (source: string): boolean => source.startsWith('run:');
export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

function openProgram(source: string, options: BotOptions): OutsideBot {
  const command = source.slice('run:'.length).trim();
  if (command === '') throw new UserError('"run:" needs a command, as in "run:python3 bot.py"');
  const words = command.split(/[\s"']+/).filter(Boolean);
  const name = parse(words.findLast((word) => /\w\.\w+$/.test(word)) ?? words[0] ?? '').name;
  return new Program(source, printable(name), startChild(command), options);
}

async function openBot(source: string, options: BotOptions): Promise<OutsideBot> {
  try {
    if (isCommand(source)) return openProgram(source, options);
    return await (isUrl(source) ? openBattlesnake : openModule)(source, options);
  } catch (error) {
    throw blame(source, error, undefined, BAD_USAGE);
  }
}

/** A bot that is still thinking is not asked again. When it has answered, it gets the newest board. */
function seatOf(name: string, bot: OutsideBot, { moveMs, waitFor }: SeatOptions): Seat {
  let [seed, lateFor] = [0, 0];
  let isThinking = false;
  let newest: Turn | undefined;
  let failure: unknown;
  const blaming = <T>(work: Promise<T>, { round = 1, step = 1 }: Board): Promise<T> => {
    const when = `seed ${seed}, ${round > 1 ? `round ${round}, ` : ''}step ${step}`;
    return work.catch((error: unknown) => Promise.reject(blame(bot.source, error, when) as Error));
  };
  /** In live play, a fault is thrown at the next move. */
  const follow = waitFor ?? ((work: Promise<void>): void => void work.catch((error: unknown) => (failure = error)));
  const think = async (): Promise<void> => {
    isThinking = true;
    for (let turn; (turn = newest);) {
      newest = undefined;
      turn.answer(await blaming(bot.move(turn.board, turn.seat), turn.board));
    }
    isThinking = false;
  };
  return {
    name,
    status: () => (lateFor > 0 ? `${name} was late` : undefined),
    onStart(board, seat, setup) {
      const msPerMove = stepMsAt(Number(setup.choices.level)) ?? moveMs;
      seed = setup.seed;
      follow(blaming(bot.start(board, seat, waitFor ? moveMs : msPerMove), board));
    },
    ask(board, seat, answer) {
      if (failure) throw failure as Error;
      lateFor = isThinking ? LATE_SHOWN : Math.max(0, lateFor - 1);
      newest = { board, seat, answer };
      if (!isThinking) follow(think());
    },
    onEnd(board, seat) {
      [newest, lateFor] = [undefined, 0];
      follow(blaming(bot.end(board, seat), board));
    },
  };
}

/** Finds a mistyped name before any match is played. `names` are those that the message offers. */
export function checkSources(sources: readonly string[], names?: readonly string[]): void {
  for (const source of sources)
    if (!ownBot(source) && !isCommand(source) && !isUrl(source)) checkModuleFile(source, names);
}

/** A second of the same name is numbered, so that the screen can tell them apart. */
function freeName(wanted: string, seats: readonly Seat[]): string {
  const stem = wanted.slice(0, MAX_SEAT_NAME - '(64)'.length);
  const isTaken = (name: string): boolean => seats.some((seat) => seat.name === name);
  return firstFree(stem, (number) => `${stem}(${number})`, isTaken);
}

/** Every bot is stopped afterwards, whatever happens. */
export async function withSeats<T>(
  game: GameId,
  sources: readonly string[],
  work: (seats: Seat[]) => Promise<T>,
  options: SeatOptions = { moveMs: LIVE_HANG_MS },
): Promise<T> {
  const bots: OutsideBot[] = [];
  let result: T;
  let stopped: PromiseSettledResult<void>[];
  try {
    const seats: Seat[] = [];
    for (const source of sources) {
      const own = ownBot(source);
      if (own) {
        seats.push(botSeat(game, own, freeName(capitalise(own), seats)));
        continue;
      }
      const bot = await openBot(source, options);
      bots.push(bot);
      seats.push(seatOf(freeName(bot.name, seats), bot, options));
    }
    result = await work(seats);
  } finally {
    stopped = await Promise.allSettled(bots.map((bot) => bot.stop()));
  }
  for (const [i, each] of stopped.entries()) if (each.status === 'rejected') throw blame(bots[i].source, each.reason);
  return result;
}
