// The commands under "snake3310 serve": how each is spelt, and what it runs.
import { Argument, Option } from 'commander';
import { isIPv6 } from 'node:net';
import { quote } from '../core/format';
import { printable } from '../core/text';
import type { Host } from '../host/host';
import type { OwnerAnswer } from '../host/owner/answers';
import { ban, kick, unban } from '../host/owner/bans';
import { address, forPlayer, relink, remove, rename, say, stop, strike, welcome } from '../host/owner/commands';
import { listBans, listPlayers, listVisitors } from '../host/owner/lists';
import type { BoardName } from '../phone/network';
import { reasonOf } from '../storage/errors';
import { UserError, isUserError } from './errors';
import type { ScoresFlags } from './host-scores';
import { boardArgument, hostScores, scoresOptions } from './host-scores';
import { wholeNumberOption } from './options';

const MAX_MESSAGE = 200;
const MAX_TYPED_NAME = 100;

/** A command's name, with its own arguments and options under their names. */
export interface OwnerRequest extends ScoresFlags {
  readonly do: string;
  readonly name: string;
  readonly new: string;
  readonly id: string;
  readonly text?: string;
  readonly board?: BoardName;
  readonly port?: number;
  readonly within: number;
  readonly reason?: string;
  readonly yes?: boolean;
}

export interface OwnerCommand {
  readonly about: string;
  readonly takes: readonly (Argument | Option)[];
  /** Whether it needs a running server, and whether it then waits until that has gone. */
  readonly server?: 'needed' | 'ends';
  run(host: Host, request: OwnerRequest): OwnerAnswer | Promise<OwnerAnswer>;
}

function asMessage(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= MAX_MESSAGE && printable(line) === line) return line;
  throw new UserError(`the message must be up to ${MAX_MESSAGE} characters of plain text, not ${quote(line)}`);
}

function asHostName(name: string): string {
  if (/^[a-z\d][a-z\d.-]{0,252}$/i.test(name) || isIPv6(name)) return name;
  throw new UserError(
    `the address must be a host's name or an IP address, with any port in --port, not ${quote(name)}`,
  );
}

const word = (usage: string): Argument => new Argument(usage).argParser((text) => text.slice(0, MAX_TYPED_NAME));
const NAME = word('<name>');
const HOST_NAME = new Argument('[name]').argParser(asHostName);
const JSON_FLAG = new Option('--json', 'print JSON');
const YES = new Option('--yes', 'do not ask first');
const PORT = wholeNumberOption('--port <n>', 'the port that they use (default the one that it listens on)', 1, 65_535);
const REASON = new Option('--reason <text>', 'what visitors are told').argParser(asMessage);
const WITHIN = wholeNumberOption('--within <seconds>', 'how long live games have to finish', 0, 3600).default(300);
const text = (usage: string): Argument => new Argument(usage).argParser(asMessage);

const scores: OwnerCommand['run'] = ({ services }, request) => ({
  message: hostScores(services.boards, request.board, request).trimEnd(),
});

export const OWNER_COMMANDS: Readonly<Record<string, OwnerCommand>> = {
  players: { about: "list the host's players", takes: [JSON_FLAG], run: listPlayers },
  who: { about: 'list who is here now, with their addresses', takes: [JSON_FLAG], run: listVisitors, server: 'needed' },
  bans: { about: 'list who is banned', takes: [JSON_FLAG], run: listBans },
  scores: { about: "print the boards, with each game's id", takes: [boardArgument(), ...scoresOptions()], run: scores },
  strike: { about: 'take one game off the boards, by its id', takes: [word('<id>')], run: strike },
  kick: { about: 'end the visit of a player or a guest', takes: [NAME], run: kick, server: 'needed' },
  ban: { about: 'keep a player, a guest or an address out', takes: [NAME], run: ban },
  unban: { about: 'lift the ban on a name or an address', takes: [NAME], run: unban },
  relink: { about: 'print a code for a player who has lost their key', takes: [NAME], run: forPlayer(relink) },
  rename: {
    about: 'change a name, and bar the old one',
    takes: [NAME, word('<new>')],
    run: forPlayer<OwnerRequest>(rename),
  },
  remove: { about: 'delete a player, with their saves', takes: [NAME, YES], run: forPlayer<OwnerRequest>(remove) },
  welcome: { about: 'print the welcome message, or set it; "" removes it', takes: [text('[text]')], run: welcome },
  say: { about: 'tell everyone who is here', takes: [text('<text>')], run: say, server: 'needed' },
  address: { about: 'print or set where friends reach this host', takes: [HOST_NAME, PORT], run: address },
  stop: { about: 'warn everyone, let live games finish, and stop', takes: [REASON, WITHIN], run: stop, server: 'ends' },
};

async function run(host: Host, request: OwnerRequest): Promise<OwnerAnswer> {
  if (Object.hasOwn(OWNER_COMMANDS, request.do)) return OWNER_COMMANDS[request.do].run(host, request);
  return { failure: `the running server has no command ${quote(String(request.do))}; restart it after an upgrade` };
}

/** Takes and gives one line of JSON. */
export async function answerOwner(host: Host, line: string): Promise<string> {
  const request = JSON.parse(line) as OwnerRequest;
  const explain = (error: unknown): OwnerAnswer =>
    isUserError(error)
      ? { mistake: error.message }
      : { failure: `cannot ${[request.do, request.name ?? request.id].join(' ').trim()}: ${reasonOf(error)}` };
  return JSON.stringify(await run(host, request).catch(explain));
}
