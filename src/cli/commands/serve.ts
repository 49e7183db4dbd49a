// snake3310 serve, and the owner's commands under it
import { Argument, type Command } from 'commander';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { type AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { errorCode } from '../../core/error-code';
import { printable } from '../../core/text';
import { Host, type HostOptions } from '../../host/host';
import { LIMITS } from '../../host/limits';
import type { OwnerAnswer } from '../../host/owner/answers';
import { askServer } from '../../host/owner/control';
import type { IsAllowed } from '../../host/ssh/authentication';
import { type AllowList, keepHostKey, readAllowList } from '../../host/ssh/keys';
import { MIB } from '../../storage/document-format';
import { reasonOf } from '../../storage/errors';
import { ENDING_SIGNALS } from '../../terminal/local/signals';
import { cannot, FAILURE, UserError, usingPath } from '../errors';
import { configDirectory } from '../home';
import type { OwnerRequest } from '../owner-commands';
import { answerOwner, OWNER_COMMANDS } from '../owner-commands';
import { print, printError, printJson, printLine } from '../print';
import { printTable } from '../table';
import { readVisitorCommand } from '../visitor-commands';

export interface ServeFlags {
  readonly data?: string;
  readonly host: string;
  readonly port: number;
  readonly allow?: string;
  readonly maxPlayers?: number;
  readonly maxPerAddress?: number;
  readonly maxIdle?: number;
  readonly maxDisk?: number;
  readonly maxDiskPerPlayer?: number;
}

const LISTENING_FAULTS: Readonly<Partial<Record<string, string>>> = {
  EADDRINUSE: 'the port is in use; choose another with --port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'no such name is known',
  EAI_AGAIN: 'the name cannot be looked up',
};
/** A log that nobody reads must not fill the memory. */
const MOST_UNREAD_LOG_BYTES = MIB;
const STOP_LOOK_MS = 250;

function log(line: string): void {
  if (process.stdout.writableLength < MOST_UNREAD_LOG_BYTES)
    printLine(`${new Date().toISOString()} ${printable(line)}`);
}

function optionsFrom(flags: Partial<ServeFlags>, write: (line: string) => void): HostOptions {
  if (flags.data === '') throw new UserError('--data must name a directory');
  const scaled = (value: number | undefined, unit: number, otherwise: number): number =>
    value === undefined ? otherwise : value * unit;
  return {
    data: flags.data === undefined ? join(configDirectory(), 'host') : resolve(flags.data),
    limits: {
      ...LIMITS,
      maxPlayers: flags.maxPlayers ?? LIMITS.maxPlayers,
      maxPerAddress: flags.maxPerAddress ?? LIMITS.maxPerAddress,
      idleMs: scaled(flags.maxIdle, 60_000, LIMITS.idleMs),
      diskBytes: scaled(flags.maxDisk, MIB, LIMITS.diskBytes),
      playerDiskBytes: scaled(flags.maxDiskPerPlayer, MIB, LIMITS.playerDiskBytes),
    },
    isPrivate: flags.allow !== undefined,
    readCommand: readVisitorCommand,
    answerOwner,
    log: write,
  };
}

/** The file is read again whenever it has changed. While it cannot be read, nobody comes in and nobody is sent away. */
function allowListCheck(path: string | undefined): IsAllowed {
  if (path === undefined) return () => true;
  const stampOf = (): string => {
    const { ino, size, mtimeMs } = statSync(path);
    return [ino, size, mtimeMs].join();
  };
  const read = (): AllowList & { stamp: string } => ({ stamp: stampOf(), ...readAllowList(path) });
  let list = usingPath(path, read);
  if (list.ids.size === 0) throw new UserError(`cannot use ${path}: ${list.problems.at(0) ?? 'it lists no key'}`);
  for (const problem of list.problems) printError(`${path}: ${problem}, and lets nobody in`);
  let trouble: string | undefined;
  return (id) => {
    if (id === undefined) return false;
    try {
      if (stampOf() !== list.stamp) {
        list = read();
        for (const problem of list.problems) log(`trouble ${path}: ${problem}`);
      }
      trouble = undefined;
      return list.ids.has(id);
    } catch (error) {
      if (trouble !== reasonOf(error)) log(`trouble ${path}: ${(trouble = reasonOf(error))}`);
      return undefined;
    }
  };
}

function announce({ address, port }: AddressInfo, fingerprint: string, data: string): void {
  const isEverywhere = address === '0.0.0.0' || address === '::';
  printLine(`listening on ${address.includes(':') ? `[${address}]` : address}:${port}`);
  printLine(`host key: ED25519 ${fingerprint}`);
  printLine(`to play: ssh -p ${port} NAME@${isEverywhere ? hostname() : address}`);
  printLine(`data: ${printable(data)}`);
  if (/^(127\.|::1$)/.test(address)) printLine('Only this machine can connect. --host 0.0.0.0 lets others in.');
}

/**
 * While visitors sit in menus, V8 learns that a frame's objects last, and makes them in its old space from then on. Play
 * then fills that every few seconds, and every step waits for the collection.
 */
function keepCollectionsShort(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/** Resolves after a signal or `serve stop`, once all is saved. */
export async function serve(flags: ServeFlags): Promise<void> {
  // To Node, an empty address means every address.
  if (flags.host.trim() === '') throw new UserError('--host must be an address, such as 127.0.0.1 or 0.0.0.0');
  keepCollectionsShort();
  const options = optionsFrom(flags, log);
  const isAllowed = allowListCheck(flags.allow);
  // Node undoes nohup's ignoring of a hang-up. What is left to tell by is that nohup sends the output elsewhere.
  const isEnding = (signal: string): boolean => signal !== 'SIGHUP' || process.stdout.isTTY;
  const signalled = new Promise<string>((stop) => {
    for (const signal of ENDING_SIGNALS) process.on(signal, () => isEnding(signal) && stop(signal));
  });
  const host = await Host.open(options).catch(cannot('use', options.data));
  try {
    const keyPath = join(options.data, 'host_key');
    const key = await keepHostKey(keyPath).catch(cannot('use', keyPath));
    const address = await host.listen(flags.host, flags.port, key.text, isAllowed).catch((error) => {
      throw new UserError(
        `cannot listen on ${flags.host}:${flags.port}: ${LISTENING_FAULTS[errorCode(error)] ?? reasonOf(error)}`,
        FAILURE,
      );
    });
    announce(address, key.fingerprint, options.data);
    // Each visit catches its own errors. One that slips through must not cost everyone else their game.
    process.on('uncaughtException', (error) => log(`error ${error?.stack ?? String(error)}`));
    log(`closing on ${await Promise.race([signalled, host.drained.then(() => "the owner's command")])}`);
  } finally {
    await host.close();
  }
}

async function isConfirmed(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return true;
  const lines = createInterface({ input: process.stdin, output: process.stdout, terminal: false });
  print(`${question} [y/N] `);
  const [answer] = (await Promise.race([once(lines, 'line'), once(lines, 'close')])) as [string?];
  lines.close();
  return /^y(es)?$/i.test(answer?.trim() ?? '');
}

/** Through the server if one is running, and else in this process. */
async function ask(options: HostOptions, request: OwnerRequest): Promise<OwnerAnswer> {
  const line = JSON.stringify(request);
  const answer = await askServer(options.data, line);
  if (answer) return JSON.parse(answer) as OwnerAnswer;
  if (OWNER_COMMANDS[request.do].server) return { failure: `no server is running on ${options.data}` };
  const host = await Host.open(options);
  return JSON.parse(await answerOwner(host, line).finally(() => host.close())) as OwnerAnswer;
}

async function manage(request: OwnerRequest, directory: string | undefined): Promise<void> {
  const options = optionsFrom({ data: directory }, (line) => line.startsWith('trouble') && printError(line));
  const { data } = options;
  if (!usingPath(data, () => statSync(join(data, 'host_key'), { throwIfNoEntry: false }), FAILURE))
    throw new UserError(`no host has its data in ${data}`, FAILURE);
  const answer = await ask(options, request).catch(cannot('use', data));
  if ('mistake' in answer) throw new UserError(answer.mistake);
  if ('failure' in answer) throw new UserError(answer.failure, FAILURE);
  if ('question' in answer) {
    if (await isConfirmed(answer.question)) return manage({ ...request, yes: true }, directory);
    throw new UserError('nothing was changed', FAILURE);
  }
  if ('message' in answer) printLine(answer.message.split('\n').map(printable).join('\n'));
  else if (request.json) printJson(answer.records);
  else if (answer.rows.length === 0) printLine(answer.ifEmpty);
  else
    printTable(
      answer.headings,
      answer.rows.map((cells) => ({ cells })),
    );
  if (OWNER_COMMANDS[request.do].server !== 'ends') return;
  // A server that is just closing may hang up without an answer.
  while (await askServer(data, '{"do":"welcome"}').catch(() => true)) await sleep(STOP_LOOK_MS);
  printLine('Stopped.');
}

/** Each also takes the `--data` of `serve` itself. */
export function addOwnerCommands(serving: Command): void {
  for (const [name, { about, takes }] of Object.entries(OWNER_COMMANDS)) {
    const command = serving.command(name).description(about);
    for (const each of [...takes, ...serving.options.filter(({ long }) => long === '--data')]) {
      if (each instanceof Argument) command.addArgument(each);
      else command.addOption(each);
    }
    command.action(() => {
      const args = command.registeredArguments.map((each, i): unknown[] => [each.name(), command.processedArgs[i]]);
      const request = { ...command.opts(), ...Object.fromEntries(args), data: undefined, do: name } as OwnerRequest;
      return manage(request, command.optsWithGlobals<ServeFlags>().data);
    });
  }
}
