// snake3310 serve, and the owner's commands under it
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { type AddressInfo, isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { errorCode } from '../../core/error-code';
import { quote } from '../../core/format';
import { printable } from '../../core/text';
import { Host, type HostOptions } from '../../host/host';
import { LIMITS } from '../../host/limits';
import type { OwnerAnswer, OwnerRequest } from '../../host/owner/requests';
import type { IsAllowed } from '../../host/ssh/authentication';
import { type AllowList, keepHostKey, readAllowList } from '../../host/ssh/keys';
import { MIB } from '../../storage/document-format';
import { reasonOf } from '../../storage/errors';
import { ENDING_SIGNALS } from '../../terminal/local/signals';
import { cannot, FAILURE, UserError, usingPath } from '../errors';
import { configDirectory } from '../home';
import { print, printError, printJson, printLine } from '../print';
import { printTable } from '../table';
import { readVisitorCommand } from '../visitor-commands';

interface DataFlag {
  readonly data?: string;
  readonly json?: boolean;
}

export interface ServeFlags extends DataFlag {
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
const MAX_MESSAGE = 200;
const NEED_A_SERVER: readonly OwnerRequest['do'][] = ['who', 'kick', 'say', 'relink', 'stop'];
const MAX_TYPED_NAME = 100;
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

function printAnswer(answer: OwnerAnswer, { json }: DataFlag): void {
  if ('mistake' in answer) throw new UserError(answer.mistake);
  if ('failure' in answer) throw new UserError(answer.failure, FAILURE);
  if ('message' in answer) return printLine(answer.message.split('\n').map(printable).join('\n'));
  if (json) return printJson(answer.records);
  if (answer.rows.length === 0) return printLine(answer.ifEmpty);
  printTable(
    answer.headings,
    answer.rows.map((cells) => ({ cells })),
  );
}

/** Runs an owner's command, through the server if one is running. Resolves to the data directory. */
export async function manage(request: OwnerRequest, flags: DataFlag): Promise<string> {
  const options = optionsFrom(flags, (line) => line.startsWith('trouble') && printError(line));
  const { data } = options;
  if (!usingPath(data, () => statSync(join(data, 'host_key'), { throwIfNoEntry: false }), FAILURE))
    throw new UserError(`no host has its data in ${data}`, FAILURE);
  const bounded = 'name' in request ? { ...request, name: request.name.slice(0, MAX_TYPED_NAME) } : request;
  const answer = await Host.askServer(data, bounded).catch(cannot('use', data));
  if (!answer && NEED_A_SERVER.includes(request.do)) throw new UserError(`no server is running on ${data}`, FAILURE);
  printAnswer(answer ?? (await Host.runAlone(options, bounded).catch(cannot('use', data))), flags);
  return data;
}

function asMessage(text: string | undefined): string | undefined {
  const line = text?.replace(/\s+/g, ' ').trim();
  if (line && (line.length > MAX_MESSAGE || printable(line) !== line))
    throw new UserError(`the message must be up to ${MAX_MESSAGE} characters of plain text, not ${quote(line)}`);
  return line;
}

export async function tell(what: 'welcome' | 'say', text: string | undefined, flags: DataFlag): Promise<void> {
  if (what === 'say' && !asMessage(text)) throw new UserError('there is nothing to say');
  await manage({ do: what, text: asMessage(text) }, flags);
}

export async function setAddress(name: string | undefined, port: number, flags: DataFlag): Promise<void> {
  if (name !== undefined && !(/^[a-z\d][a-z\d.-]{0,252}$/i.test(name) || isIPv6(name)))
    throw new UserError(
      `the address must be a host's name or an IP address, with any port in --port, not ${quote(name)}`,
    );
  await manage({ do: 'address', address: name === undefined ? undefined : { name, port } }, flags);
}

export async function rename(name: string, to: string, flags: DataFlag): Promise<void> {
  await manage({ do: 'rename', name, to: to.slice(0, MAX_TYPED_NAME) }, flags);
}

export async function remove(name: string, flags: DataFlag & { readonly yes?: boolean }): Promise<void> {
  if (process.stdin.isTTY && process.stdout.isTTY && !flags.yes) {
    await manage({ do: 'describe', name }, flags);
    const lines = createInterface({ input: process.stdin, output: process.stdout, terminal: false });
    print('Remove them? [y/N] ');
    const [answer] = (await Promise.race([once(lines, 'line'), once(lines, 'close')])) as [string?];
    lines.close();
    if (!/^y(es)?$/i.test(answer?.trim() ?? '')) throw new UserError('nothing was removed', FAILURE);
  }
  await manage({ do: 'remove', name }, flags);
}

/** Resolves once the server has gone. */
export async function stop(flags: DataFlag & { readonly within: number; readonly reason?: string }): Promise<void> {
  const data = await manage({ do: 'stop', withinMs: 1000 * flags.within, reason: asMessage(flags.reason) }, flags);
  // A server that is just closing may hang up without an answer.
  while (await Host.askServer(data, { do: 'welcome' }).catch(() => true)) await sleep(STOP_LOOK_MS);
  printLine('Stopped.');
}
