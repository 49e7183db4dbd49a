// A host: its data directory, its SSH listener, and the owner's commands, whether or not it is serving.
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findChoice, type GameId, GAMES, initialChoices } from '../games/catalogue';
import { FileError, reasonOf } from '../storage/errors';
import { makeDirectory } from '../storage/write';
import { Boards } from './boards';
import { askServer, type Control, takeControl } from './control';
import { Disk } from './disk';
import type { Limits } from './limits';
import { Lobby } from './lobby';
import { Players } from './players';
import { Ratings } from './ratings';
import { type ReadCommand, Router } from './router';
import type { IsAllowed } from './ssh/authentication';
import { Listener } from './ssh/listener';
import type { Services } from './visit';

const CLOSING = 'the host is closing. Your own games are saved';
/** How long terminals get to take their last bytes. */
const CLOSING_MS = 3000;

export interface HostOptions {
  readonly data: string;
  /** What is played in its rooms. */
  readonly game: GameId;
  readonly limits: Limits;
  readonly readCommand: ReadCommand;
  readonly log: (line: string) => void;
}

export type OwnerRequest = { readonly do: 'list' } | { readonly do: 'remove'; readonly name: string };

export interface OwnerAnswer {
  /** All of them, or the one that was removed. */
  readonly players: readonly {
    name: string;
    fingerprint: string;
    joined: string;
    entries: number;
    bytes: number;
    isHere: boolean;
  }[];
  readonly problem?: string;
}

export class Host {
  private readonly router: Router;
  private listener: Listener | undefined;

  private constructor(
    readonly services: Services,
    private readonly control: Control,
    readCommand: ReadCommand,
  ) {
    this.router = new Router(services, readCommand);
    control.answerWith(async (request) => JSON.stringify(await this.runCommand(JSON.parse(request) as OwnerRequest)));
  }

  /** Rejects if another server has the directory. */
  static async open({ data, game, limits, readCommand, log }: HostOptions): Promise<Host> {
    await makeDirectory(data);
    const control = await takeControl(data);
    if (!control) throw new FileError('another server is running on it');
    try {
      const players = await Players.open(data, new Disk(limits), (message) => log(`trouble ${message}`));
      const onError = (error: unknown): void => log(`error in a live match: ${reasonOf(error)}`);
      const ratings = new Ratings(players, onError);
      const lobby = new Lobby(game, { returnMs: limits.returnMs, onResult: (result) => ratings.rate(result), onError });
      return new Host({ players, boards: new Boards(players), ratings, lobby, limits, log }, control, readCommand);
    } catch (error) {
      await control.release();
      throw error;
    }
  }

  /** Through the server, if one is running. */
  static async ask(options: HostOptions, request: OwnerRequest): Promise<OwnerAnswer> {
    const answer = await askServer(options.data, JSON.stringify(request));
    if (answer !== undefined) return JSON.parse(answer) as OwnerAnswer;
    const host = await Host.open(options);
    return host.runCommand(request).finally(() => host.close());
  }

  listen(address: string, port: number, hostKey: string, isAllowed: IsAllowed): Promise<AddressInfo> {
    const { limits, log, lobby } = this.services;
    const { game } = lobby;
    // Finding the starting places in a maze for the first time would hold up everyone's step.
    for (const maze of findChoice(game, 'maze')?.values ?? [])
      GAMES[game].start({ choices: { ...initialChoices(game), maze }, seed: 1, turnQueue: false });
    this.listener = new Listener(hostKey, { limits, log, isAllowed, handle: (request) => this.router.handle(request) });
    return this.listener.open(address, port);
  }

  /** Live matches are called off first, so that nobody loses one by being sent away. */
  async close(): Promise<void> {
    const { lobby, players } = this.services;
    const gone = this.listener?.close(CLOSING);
    lobby.close();
    await this.router.close(CLOSING);
    await players.flush();
    await Promise.race([gone, sleep(CLOSING_MS, undefined, { ref: false })]);
    await this.control.release();
  }

  private async runCommand(request: OwnerRequest): Promise<OwnerAnswer> {
    const { players } = this.services;
    const chosen = request.do === 'list' ? players.all : [players.named(request.name) ?? []].flat();
    const answer = {
      players: chosen.map(({ id, name, fingerprint, joined, entries }) => ({
        name,
        fingerprint,
        joined,
        entries: Object.keys(entries).length,
        bytes: players.disk.sizeOf(players.homeOf(id)),
        isHere: this.router.isHere(id),
      })),
    };
    try {
      if (request.do === 'remove') for (const player of chosen) await this.router.remove(player);
      return answer;
    } catch (error) {
      return { ...answer, problem: reasonOf(error) };
    }
  }
}
