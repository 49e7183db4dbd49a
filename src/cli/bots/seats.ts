// Fills seats with the bots that the command line names. No visitor to a host can reach this.
import { existsSync, realpathSync } from 'node:fs';
import { parse } from 'node:path';
import { capitalise } from '../../core/format';
import { firstFree } from '../../core/free-name';
import { hash } from '../../core/hash';
import { printable } from '../../core/text';
import type { GameId } from '../../games/catalogue';
import { botIn, type BotName } from '../../games/opponents';
import { botSeat, type Seat } from '../../match/seats';
import { BAD_USAGE, UserError } from '../errors';
import { openBattlesnake } from './battlesnake';
import { startChild } from './child';
import { type Failure, failurePrinter } from './failures';
import { checkModuleFile, openModule } from './module';
import { blame, BotFault, type BotOptions, MAX_BOT_NAME, type OutsideBot } from './outside-bot';
import { type OutsideSeat, outsideSeat, type SeatOptions } from './outside-seat';
import { Program } from './program';

/** In live play a late answer is only straight on, so this long must pass before a bot has failed. */
const LIVE_HANG_MS = 5000;

const ownBot = (source: string): BotName | undefined => botIn({ against: source.toLowerCase() });
const isCommand = (source: string): boolean => source.startsWith('run:');
export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

const wordsOf = (source: string): string[] => source.slice('run:'.length).match(/[^\s"']+/g) ?? [];

function openProgram(source: string, options: BotOptions): OutsideBot {
  const command = source.slice('run:'.length).trim();
  if (command === '') throw new UserError('"run:" needs a command, as in "run:python3 bot.py"');
  const words = wordsOf(source);
  const name = parse(words.findLast((word) => /\w\.\w+$/.test(word)) ?? words[0] ?? '').name;
  return new Program(source, printable(name), startChild(command), options);
}

async function openBot(source: string, options: BotOptions): Promise<OutsideBot> {
  try {
    if (isCommand(source)) return openProgram(source, options);
    return await (isUrl(source) ? openBattlesnake : openModule)(source, options);
  } catch (error) {
    throw error instanceof BotFault ? blame(source, error, undefined, BAD_USAGE) : error;
  }
}

/** Finds a mistyped name before any match is played. `names` are those that the message offers. */
export function checkSources(sources: readonly string[], names?: readonly string[]): void {
  for (const source of sources)
    if (!ownBot(source) && !isCommand(source) && !isUrl(source)) checkModuleFile(source, names);
}

/** The same for one bot, wherever its files are named from. It is a hash, since a URL may hold a token. */
export function identityOf(source: string): string {
  const words = isCommand(source) ? wordsOf(source) : [source];
  return hash(words.map((word) => (existsSync(word) ? realpathSync(word) : word)).join(' ')).toString(36);
}

/** A second of the same name is numbered, so that the screen can tell them apart. */
function freeName(wanted: string, seats: readonly Seat[]): string {
  const stem = wanted.slice(0, MAX_BOT_NAME);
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
  const outside: OutsideSeat[] = [];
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
      const seat = outsideSeat(freeName(bot.name, seats), bot, () => openBot(source, options), options);
      outside.push(seat);
      seats.push(seat);
    }
    result = await work(seats);
  } finally {
    stopped = await Promise.allSettled(outside.map(({ stop }) => stop()));
  }
  for (const each of stopped) if (each.status === 'rejected') throw each.reason;
  return result;
}

/** For live play that outlasts its bots' failures. They are told of afterwards, when the screen is free. */
export async function withLastingSeats(
  game: GameId,
  sources: readonly string[],
  work: (seats: Seat[]) => Promise<void>,
): Promise<void> {
  const failures: Failure[] = [];
  try {
    await withSeats(game, sources, work, {
      moveMs: LIVE_HANG_MS,
      onFailure: (_, { message, details }, isForfeit) => failures.push({ message, details, isForfeit }),
    });
  } finally {
    failures.forEach(failurePrinter());
  }
}
